board-place = { $place }.
board-worth = Wert
board-rounds-left = { $rounds ->
        [1] LETZTE RUNDE
       *[other] noch { $rounds } Runden
    }
alt-score = { $player } steht an { $place } Stelle, mit { MONEY($worth) } Vermögen.
alt-rounds-left = { $rounds ->
        [1] Es ist die letzte Runde.
       *[other] Noch { $rounds } Runden.
    }

goal-line = 🏆 { $goal } · { $length }
goal-last-standing = Wer nicht pleitegeht, gewinnt
goal-round-limit = Größtes Vermögen nach { $rounds } Runden gewinnt
goal-first-bankruptcy = Größtes Vermögen bei der ersten Pleite gewinnt
goal-limit-or-bankruptcy = Größtes Vermögen nach { $rounds } Runden oder der ersten Pleite gewinnt
length-minutes = ca. { $minutes }{"\u00A0"}min
length-turns = je ca. { $turns } Züge
preset-with-length = { $preset } · { $length }
best-preset = Ideal für { $players }. { $about }
last-round = Letzte Runde!
last-round-call = 🔔 **Letzte Runde!** Das größte Vermögen gewinnt.
rules-goal-any = 🏆 **Wer nicht pleitegeht, gewinnt.** Bei Blitz, Duell und im Tagesspiel gewinnt das größte Vermögen nach der letzten Runde.
rules-goal-here = 🏆 Dieses Spiel: **{ $goal }.**{ $worth ->
        [0] {""}
       *[other] {" "}Vermögen ist dein Bargeld plus dein Besitz zum Listenpreis.
    }

do-house-rules = Hausregeln…
do-other-settings = Tempo und mehr…
form-rules = Hausregeln
form-settings = Servereinstellungen
field-round_limit = Runden
field-starting_cash = Startgeld
field-claims = Gehalt und Miete
field-hotels = Hotelwahl
field-switches = Weitere Regeln
field-pace = Tempo einer neuen Lobby
field-language = Sprache einer neuen Lobby
field-threads = Threads
rule-by_hand = Selbst kassieren
about-rule-by_hand = Kassiere vor dem nächsten Wurf, sonst verfällt das Geld
rule-hotels = { $count ->
        [0] Keine Hotelwahl: Alles ist unbebaut
        [one] Je 1 Hotel
       *[other] Je { $count } Hotels
    }
about-threads = Dann können in einem Kanal mehrere Spiele starten
claimed-at-this-pace = Bei diesem Tempo kommen Gehalt und Miete von selbst.

topic-daily = Das Tagesspiel
topic-seasons = Saisons
page-daily =
    ### Das Tagesspiel
    `/hotels daily` ist ein privates Blitzspiel gegen zwei Computer und geht überall.
    - Alle haben die **gleichen Würfe**, nur deine Entscheidungen machen den Unterschied.
    - Dein **Ergebnis** ist dein Vermögen am Ende. Aufgeben oder Pleite zählt { MONEY(0) }.
    - Du hast **einen Versuch** pro Tag, ohne Uhr und Tipps. Der Tag wechselt um Mitternacht UTC.
    - **Par** ist, was der Computer als Experte mit denselben Würfen schafft.
    - Spiel es Tag für Tag zu Ende, dann wächst deine 🔥 **Serie**.
page-seasons =
    ### Saisons
    Jeder Kalendermonat ist eine Saison, nach der Zeitzone deines Servers.
    - Die Saisonwertung beginnt für alle wieder bei { NUMBER(1000) }. Die Gesamtwertung läuft weiter.
    - Ein gewertetes Spiel zählt für den Monat, in dem es endet.
    - Wer am Monatsende führt, ist **Champion**. Bei Gleichstand wird der Titel geteilt.

    Siehe **Dieser Monat** und **Champions** in `/hotels leaderboard`.
