luck-and-play = { $luck } { $lost ->
        [0] Je keuzes kostten je niets.
        [one] Je keuzes kostten je 1 punt.
       *[other] Je keuzes kostten je { $lost } punten.
    }
dice-lucky = De dobbelstenen gaven je { $points ->
        [one] 1 punt
       *[other] { $points } punten
    }.
dice-unlucky = De dobbelstenen kostten je { $points ->
        [one] 1 punt
       *[other] { $points } punten
    }.
dice-even = Je had geen geluk en geen pech.
points-explained = Een punt is { PERCENT(1) } winstkans.

mistake-none = Je maakte geen echte fout. Goed gespeeld!
mistake-only-small = Je maakte geen grote fout, maar de kleintjes telden op.
mistake = { $made } { $better } Je winstkans was dan { PERCENT($better_chance) } geweest in plaats van { PERCENT($chance) }.
mistake-same = { $made } { $better } Je winstkans is in beide gevallen ongeveer { PERCENT($chance) }.
mistake-made = Je koos “{ $move }”.
mistake-lapsed-salary = Je hebt je salaris niet geïnd.
mistake-lapsed-rent = Je hebt de huur van { $hotel } niet geïnd.
mistake-lapsed-entrances = Je passeerde het Gemeentehuis en liet een entree liggen.
mistake-better-clear = “{ $move }” was beter.
mistake-better-likely = “{ $move }” was waarschijnlijk beter.
mistake-better-close = Het scheelde weinig, maar “{ $move }” was misschien beter.
mistake-nothing-clear = Niets nemen was beter.
mistake-nothing-likely = Niets nemen was waarschijnlijk beter.
mistake-nothing-close = Het scheelde weinig, maar niets nemen was misschien beter.

report-swings = Grootste keerpunten
report-swing = Beurt { $turn }: { $colour } ging van { PERCENT($before) } naar { PERCENT($after) }.
report-choice = Beurt { $turn }: { $sentence }
