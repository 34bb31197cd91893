about-pace-untimed = Lass dir so viel Zeit, wie du willst
lobby-group-paces = -# Hier kann ich nach einem Klick nur 15 Minuten lang schreiben, zu kurz für langsamere Uhren. Wähl für ein langsames Spiel **Ohne Uhr** oder spiel auf einem Server.
unrated-no-server = Nicht gewertet: Nur Spiele in Serverkanälen zählen.
games-private = 🔒 Privates Spiel · Zug { $turn }
do-try-again = Ab hier neu versuchen
do-continue-private = Weiter ab Zug { $turn }
refused-only-in-a-server = Das geht nur auf einem Server. Versuch es dort in einem Kanal.
refused-no-channel = Discord hat nicht gesagt, welcher Kanal das ist. Versuch es in einem Textkanal.
refused-nobody-else-here = Nur du siehst dieses Spiel. Mit Freunden spielst du per `/hotels start` auf einem Server oder im Gruppenchat.
refused-another-chat = Dieses Spiel lässt sich nur in dem Chat fortsetzen, in dem es begann.
refused-external-apps-denied = Dieser Server hat mich nicht hinzugefügt, und dir fehlt **Externe Apps verwenden**. Niemand sonst würde das Spiel sehen. Spiel im Gruppenchat oder per Direktnachricht mit mir.

command-daily = Das kurze Spiel des Tages: gleiche Würfe für alle, privat gespielt
games-daily = 📅 Tagesspiel · Zug { $turn }
do-continue-daily = Tagesspiel, Zug { $turn }
do-share-daily = Hier teilen
refused-daily-is-your-own = Das Tagesspiel spielst du selbst zu Ende. Unter **Mehr** kannst du aufgeben.
daily-title = ### Tagesspiel · { $day }
daily-summary = Platz **{ $place }** am Tisch mit **{ MONEY($worth) }** · 🔥 { $count ->
        [one] 1 Tag
       *[other] { $count } Tage in Folge
    }
daily-ranking = {"**"}Dieser Server** · { $count } im Ziel
daily-line = `{ $place }` { $who } · { MONEY($worth) }
daily-next = -# Nächstes Spiel: { $when }, mit `/hotels daily`.
daily-ready = -# Das heutige Spiel ist da: `/hotels daily`.
daily-shared =
    { $who } hat das Tagesspiel vom { $day } gespielt. { $summary }
    -# `/hotels daily` startet das heutige, mit gleichen Würfen für alle.
daily-card-title = Hotels · { $day }
daily-card-worth = { MONEY($worth) }
daily-card-out = RAUS
daily-card-streak = SERIE
daily-alt = Eine Karte zum Tagesspiel vom { $day }: Platz { $place }, { MONEY($worth) } Vermögen und eine Serie von { $count }.
refused-daily-over = Dieses Tagesspiel ist vorbei. `/hotels daily` zeigt dein Ergebnis oder das heutige Spiel.
refused-daily-was-played = Du hast heute schon gespielt, bevor deine Daten gelöscht wurden, und es gibt nur einen Versuch pro Tag. Das nächste Spiel kommt { $when }.
refused-private-game-waits = Ein privates Spiel hat keine Uhr und wartet von selbst auf dich. `/hotels board` holt es zurück.
refused-your-game-is-here = Du hast hier schon ein Spiel: { $link }
    `/hotels board` holt es zurück. `/hotels stop` bricht es ab, dann kannst du ein neues starten.
refused-pace-too-slow = Dieses Tempo ist für diesen Tisch zu langsam.
