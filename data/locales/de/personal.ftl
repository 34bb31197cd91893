command-me = Deine Einstellungen, etwa Sprache, Pings und Direktnachrichten
me-title =
    {"###"} Deine Einstellungen
    -# Sie gelten auf jedem Server.
me-pings-on = 🔔 **Pings sind an.** Du erfährst, wenn ein Spiel auf dich wartet.
me-pings-off = 🔕 **Pings sind aus.** `/hotels games` zeigt, welche Spiele auf dich warten.
do-pings-on = Pings einschalten
do-pings-off = Pings ausschalten
me-inbox-on = 📬 **Deine langsameren Spiele kommen per Direktnachricht.**
me-inbox-off = 💬 **Deine Züge kommen in den Kanal des Spiels,** außer du änderst das unter **Mehr**.
do-inbox-on = Langsame Spiele per Direktnachricht
do-inbox-off = Alle Spiele im Kanal lassen

me-night-off = 🌙 **Keine Nachtruhe.** Stell sie ein, dann warten Pings bis zum Morgen.
me-night-on = 🌙 **Nachtruhe von { $starts } bis { $ends }** in `{ $zone }`. Pings warten bis zum Morgen, deine Uhr auch, außer in Live-Spielen.
do-set-night = Nachtruhe einstellen
do-change-night = Zeiten ändern
do-clear-night = Keine Nachtruhe
night-title = Nachtruhe
night-zone = Deine Zeitzone
night-zone-about = Dein Land oder seine Hauptstadt
night-zone-example = Berlin
night-starts = Deine Nacht beginnt um
night-ends = Deine Nacht endet um
refused-night-length = Eine Nacht dauert 1 bis { $most } Stunden. Prüf Anfang und Ende.
clock-waits-for-morning = 🌙 Nachtruhe: Die Uhr steht bis { $when }

me-holiday-off = { $count ->
        [0] 🏖️ **Keine Urlaubstage mehr.** Jeden genommenen Tag bekommst du nach einem Jahr zurück.
        [one] 🏖️ **Noch 1 Urlaubstag.** Er hält deine Uhren in Fernpartien an.
       *[other] 🏖️ **Noch { $count } Urlaubstage.** Urlaub hält deine Uhren in Fernpartien an.
    }
me-holiday-on = 🏖️ **Im Urlaub bis { $when }.** Deine Uhren in Fernpartien stehen still. Ziehen kannst du trotzdem.
me-holiday-round = ⚠️ Ein Turnier wartet nicht: Deine Runde endet trotzdem am { $when }.
choose-holiday = Jetzt Urlaub nehmen…
holiday-days = { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
do-end-holiday = Urlaub beenden
refused-on-holiday = Du bist schon im Urlaub. Er endet { $when }.
refused-holiday-too-long = So viel Urlaub hast du nicht. Übrige Tage: { $count }.
holiday-until = 🏖️ { $player }: im Urlaub bis { $when }.
holiday-in-a-round = 🏖️ { $player }: im Urlaub bis { $when }. Die Runde endet trotzdem pünktlich.

games-also-waiting = { $count ->
        [one] Noch ein Spiel wartet auf dich.
       *[other] Noch { $count } Spiele warten auf dich.
    }
do-next-game = Nächstes Spiel
