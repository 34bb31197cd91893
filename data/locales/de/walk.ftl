do-walk = Spiel durchgehen
do-walk-back = Zurück
do-walk-on = Weiter
do-walk-earlier = Wendepunkt
do-walk-later = Wendepunkt
choose-moment = Zu einem Wendepunkt…
choose-retry = Ab hier neu versuchen…
walk-title = { $turn ->
        [0] ### Der Start
       *[other] ### Zug { $turn } von { $turns }
    }
walk-turn = { $turn ->
        [0] Der Start
       *[other] Zug { $turn }
    }
walk-chances = -# Siegchance
walk-chance = { $player } { PERCENT($chance) }
walk-chance-rose = { $player } { PERCENT($chance) } · ▲ { $change }
walk-chance-fell = { $player } { PERCENT($chance) } · ▼ { $change }
about-the-end = Das Ende
about-best-choice = Deine Entscheidung war die beste
about-close-choice = Deine Entscheidung war fast die beste
about-costly-choice = Deine Entscheidung kostete { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }

retry-title = ### Neuer Versuch · Zug { $turn }
retry-in-the-game = Im Spiel hast du „{ $move }“ gewählt: { PERCENT($chance) } Siegchance.
retry-best = ✅ „{ $move }“ gewinnt zu **{ PERCENT($chance) }**. **Das ist der beste Zug.**
retry-close = 👍 „{ $move }“ gewinnt zu **{ PERCENT($chance) }**. Das ist nah am besten Zug mit { PERCENT($best) }.
retry-worse = ❌ „{ $move }“ gewinnt zu **{ PERCENT($chance) }**. Ein anderer Zug schafft { PERCENT($best) }: Findest du ihn?
do-back-to-the-turn = Zurück zum Zug
refused-not-your-choice = Neu versuchen kannst du es nur ab einer eigenen Entscheidung.

ask-bid-with = { $who }, **bieten oder passen?** Du hast { MONEY($cash) }.
ask-claim = { $who }, **Anspruch nutzen?** Du hast { MONEY($cash) }.
exercise-round = Runde { $round } von { $limit }. Nach der letzten gewinnt das größte Vermögen.
exercise-first-bankruptcy = Bei der ersten Pleite gewinnt das größte Vermögen.
refused-not-an-answer = Dieser Zug steht hier nicht mehr zur Wahl. Bitte öffne die Aufgabe neu.

recent-play = { $games ->
        [one] In deinem einzigen analysierten Spiel kosteten deine Entscheidungen
       *[other] In deinen letzten { $games } analysierten Spielen kosteten deine Entscheidungen im Schnitt
    } **{ $points }** { $points ->
        [one] Punkt
       *[other] Punkte
    }
recent-each = Spiel für Spiel, das neueste zuletzt: { $each }
recent-reviewing = Deine letzten Spiele werden analysiert…
recent-costliest = Am meisten verlierst du hier: **{ $kind }**, { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    } pro Spiel
choice-kind-land = Landkauf
choice-kind-building = Zahl der Gebäude
choice-kind-entrance = Eingänge
choice-kind-sale = was du versteigerst
choice-kind-bid = Gebote
choice-kind-pick = Hotelwahl
choice-kind-claim = Gehalt und Miete verpasst
