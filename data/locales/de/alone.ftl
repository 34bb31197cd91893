ladder-top = drei Experten
ladder-beaten = 🪜 **Stufe { $rung } von { $rungs } geschafft:** { $level }.
ladder-climbed = 🪜 **Du hast drei Experten geschlagen,** die letzte Stufe.
do-next-level = Weiter: { $level }
do-easier-level = Leichter: { $level }

career-none = Du hast noch kein Spiel beendet. `/hotels start` eröffnet eins gegen leichte Computer.
career-ladder = {"**"}Allein geschaffte Stufen**
career-rung = { $beaten ->
        [0] ⬜ { $level }
       *[other] ✅ { $level }
    }
career-bests = {"**"}Deine Rekorde**
career-best-worth = { $preset }: **{ MONEY($worth) }** Vermögen
career-fastest-win = Klassisch: Sieg in **{ $turns }** { $turns ->
        [one] Zug
       *[other] Zügen
    }
career-run = Die meisten Siege in Folge: **{ $count }**
career-dailies =
    {"**"}Tagesspiele**
    {"**"}{ $wins }** von **{ $games }** gewonnen · Rekord **{ MONEY($worth) }** · längste Serie **{ $streak }**
career-scope = -# Deine Spiele auf allen Servern und in allen Chats.
own-history-title = ### Alle deine beendeten Spiele
own-history-empty = Du hast noch kein Spiel beendet. `/hotels start` eröffnet eins.
own-history-daily = { $line } · Tagesspiel
refused-only-your-own-stats = Außerhalb eines Servers siehst du nur deine eigene Statistik. Frag auf einem Server, auf dem die Person spielt.

daily-par-above = ⛳ **{ MONEY($gap) } besser als Par.** Der Experte schafft mit diesen Würfen { MONEY($par) }.
daily-par-level = ⛳ **Genau Par.** Auch der Experte schafft mit diesen Würfen { MONEY($par) }.
daily-par-below = ⛳ **{ MONEY($gap) } fehlen zum Par.** Der Experte schafft mit diesen Würfen { MONEY($par) }.
daily-everywhere = { $count ->
        [one] 🌍 Außer dir hat es noch niemand beendet.
       *[other] 🌍 Platz **{ $place }** von **{ $count }**, die es beendet haben, auf allen Servern und in allen Chats.
    }
do-play-daily = Spielen
refused-daily-was-shared = Dieses Ergebnis hast du schon geteilt.
daily-reminder = 🎲 **Das Tagesspiel wartet auf dich.**
daily-reminder-hello = ⏰ Ich erinnere dich hier jeden Tag etwa um diese Zeit ans Tagesspiel, wenn du es noch nicht gespielt hast. Mit `/hotels me` stellst du das ab.
me-daily-reminder-on = ⏰ **Ich erinnere dich ans Tagesspiel,** per Direktnachricht, zu der Uhrzeit, zu der du es eingeschaltet hast. Nach einer Woche ohne Spiel höre ich auf.
me-daily-reminder-off = 🎲 **Ich erinnere dich nicht ans Tagesspiel.**
do-daily-reminder-on = Täglich erinnern
do-daily-reminder-off = Nicht mehr erinnern
