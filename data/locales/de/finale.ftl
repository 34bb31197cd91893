finale-winner = SIEG
finale-last-standing = Konkurrenzlos { $turns ->
        [0] vor dem ersten Wurf
        [one] nach 1 Zug
       *[other] nach { $turns } Zügen
    }
finale-richest = Größtes Vermögen { $turns ->
        [0] vor dem ersten Wurf
        [one] nach 1 Zug
       *[other] nach { $turns } Zügen
    }
finale-stopped = Abgebrochen
finale-stopped-when = { $turns ->
        [0] Vor dem ersten Wurf
        [one] Nach 1 Zug
       *[other] Nach { $turns } Zügen
    }
finale-stopped-order = Rangfolge nach Vermögen
finale-left-bankrupt = Pleite
finale-left-resigned = Aufgegeben
finale-earned = { MONEY($amount) } Miete kassiert
finale-earned-all = { MONEY($amount) } Miete, keine vergessen
finale-forgot = { $count ->
        [0] Keine Miete vergessen
        [one] 1 Miete vergessen · { MONEY($amount) }/Nacht
       *[other] { $count } Mieten vergessen · { MONEY($amount) }/Nacht
    }

finale-costliest = TEUERSTER BESUCH
finale-stay-where = { $nights ->
        [one] 1 Nacht
       *[other] { $nights } Nächte
    } { $hotel }
finale-stay-who = { $guest } zahlt an { $owner }
finale-no-stay = Kein einziger Gast
finale-top-earner = BESTES HOTEL
finale-no-earner = Keine Miete gezahlt

finale-chart = VERMÖGEN
finale-thousands = { $amount }k $
finale-start = Start
finale-turn = Zug { $turn }
finale-point-stay = { $guest } zahlt { MONEY($amount) } für { $nights ->
        [one] 1 Nacht
       *[other] { $nights } Nächte
    } { $hotel }
finale-point-takeover = { $buyer } ersteigert { $hotel } für { MONEY($amount) }
finale-point-cleared = { $seller } verliert { $hotel } für { MONEY($amount) } an die Bank
finale-point-bankrupt = { $player } geht pleite
finale-point-resigned = { $player } gibt auf
finale-point-lead = { $player } geht endgültig in Führung
finale-no-points = Das Spiel endete, bevor sich das Blatt wendete

finale-replay-turn = Zug { $turn } von { $turns }

alt-finale = Das Ergebnis eines Hotels-Spiels. { $player } gewinnt { $turns ->
        [0] vor dem ersten Wurf
        [one] nach 1 Zug
       *[other] nach { $turns } Zügen
    }.
alt-finale-stopped = Ein Hotels-Spiel wurde { $turns ->
        [0] vor dem ersten Wurf
        [one] nach 1 Zug
       *[other] nach { $turns } Zügen
    } abgebrochen. Niemand gewinnt. Die Rangfolge geht nach Vermögen.
alt-finale-stopped-board = Der Spielplan von Hotels beim Abbruch. Niemand gewinnt.
alt-finale-worth = { $place }: { $player }, { MONEY($amount) } Vermögen.
alt-finale-bankrupt = { $place }: { $player }, pleite in Zug { $turn }.
alt-finale-resigned = { $place }: { $player }, { $turn ->
        [0] vor dem ersten Wurf
       *[other] in Zug { $turn }
    } aufgegeben.
alt-finale-stay = Teuerster Besuch: { $guest } zahlt { MONEY($amount) } an { $owner }, für { $nights ->
        [one] 1 Nacht
       *[other] { $nights } Nächte
    } { $hotel }.
alt-finale-earner = { $hotel } bringt am meisten ein: { MONEY($amount) }.
alt-finale-no-rent = Es wurde keine Miete gezahlt.
alt-finale-forgot = { $player } vergisst { $count ->
        [one] 1 Miete, { MONEY($amount) }/Nacht
       *[other] { $count } Mieten, zusammen { MONEY($amount) }/Nacht
    }.
alt-finale-point = { $turn ->
        [0] Vor dem ersten Wurf
       *[other] Zug { $turn }
    }: { $what }.
alt-replay = Eine Animation eines Hotels-Spiels, vom leeren Spielplan bis zum Ende.
