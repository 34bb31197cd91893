luck-and-play = { $luck } { $lost ->
        [0] Deine Entscheidungen haben dich nichts gekostet.
        [one] Deine Entscheidungen haben dich 1 Punkt gekostet.
       *[other] Deine Entscheidungen haben dich { $lost } Punkte gekostet.
    }
dice-lucky = Die Würfel haben dir { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    } gebracht.
dice-unlucky = Die Würfel haben dich { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    } gekostet.
dice-even = Die Würfel waren fair zu dir.
points-explained = Ein Punkt ist { PERCENT(1) } Siegchance.

mistake-none = Du hast keinen echten Fehler gemacht. Gut gespielt!
mistake-only-small = Kein großer Fehler, aber die kleinen haben sich summiert.
mistake = { $made } { $better } Deine Siegchance wäre { PERCENT($better_chance) } statt { PERCENT($chance) } gewesen.
mistake-same = { $made } { $better } Deine Siegchance liegt so oder so bei etwa { PERCENT($chance) }.
mistake-made = Du hast „{ $move }“ gewählt.
mistake-lapsed-salary = Du hast dein Gehalt nicht kassiert.
mistake-lapsed-rent = Du hast die Miete für { $hotel } nicht kassiert.
mistake-lapsed-entrances = Du hast am Rathaus einen Eingang ausgelassen.
mistake-better-clear = „{ $move }“ war besser.
mistake-better-likely = „{ $move }“ war wohl besser.
mistake-better-close = Es war knapp, aber „{ $move }“ war vielleicht besser.
mistake-nothing-clear = Verzichten war besser.
mistake-nothing-likely = Verzichten war wohl besser.
mistake-nothing-close = Es war knapp, aber Verzichten war vielleicht besser.

report-swings = Die größten Wendungen
report-swing = Zug { $turn }: { $colour } geht von { PERCENT($before) } auf { PERCENT($after) }.
report-choice = Zug { $turn }: { $sentence }
