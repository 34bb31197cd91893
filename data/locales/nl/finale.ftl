finale-winner = WINNAAR
finale-last-standing = Als laatste over { $turns ->
        [0] vóór de eerste worp
        [one] na 1 beurt
       *[other] na { $turns } beurten
    }
finale-richest = Rijkste van de stad { $turns ->
        [0] vóór de eerste worp
        [one] na 1 beurt
       *[other] na { $turns } beurten
    }
finale-stopped = Spel gestopt
finale-stopped-when = { $turns ->
        [0] Vóór de eerste worp
        [one] Na 1 beurt
       *[other] Na { $turns } beurten
    }
finale-stopped-order = Op volgorde van vermogen
finale-left-bankrupt = Failliet
finale-left-resigned = Opgegeven
finale-earned = Ontving { MONEY($amount) } huur
finale-earned-all = Ontving { MONEY($amount) } huur, vergat niets
finale-forgot = { $count ->
        [0] Vergat nooit de huur
        [one] Vergat 1× huur · { MONEY($amount) } per nacht
       *[other] Vergat { $count }× huur · samen { MONEY($amount) } per nacht
    }

finale-costliest = DUURSTE VERBLIJF
finale-stay-where = { $nights ->
        [one] 1 nacht
       *[other] { $nights } nachten
    } in { $hotel }
finale-stay-who = { $guest } betaalde { $owner }
finale-no-stay = Niemand checkte in
finale-top-earner = GOUDMIJN
finale-no-earner = Geen huur betaald

finale-chart = VERMOGEN
finale-thousands = ${"\u00A0"}{ $amount }k
finale-start = Start
finale-turn = Beurt { $turn }
finale-point-stay = { $guest } betaalt { MONEY($amount) } voor { $nights ->
        [one] 1 nacht
       *[other] { $nights } nachten
    } in { $hotel }
finale-point-takeover = { $buyer } koopt { $hotel } op de veiling voor { MONEY($amount) }
finale-point-cleared = { $seller } verliest { $hotel } aan de bank voor { MONEY($amount) }
finale-point-bankrupt = { $player } gaat failliet
finale-point-resigned = { $player } geeft op
finale-point-lead = { $player } neemt voorgoed de leiding
finale-no-points = Het spel was uit voordat de kansen keerden

finale-replay-turn = Beurt { $turn } van { $turns }

alt-finale = De uitslag van een potje Hotels. { $player } won { $turns ->
        [0] vóór de eerste worp
        [one] na 1 beurt
       *[other] na { $turns } beurten
    }.
alt-finale-stopped = Een potje Hotels is gestopt { $turns ->
        [0] vóór de eerste worp
        [one] na 1 beurt
       *[other] na { $turns } beurten
    }. Niemand won. De spelers staan op volgorde van vermogen.
alt-finale-stopped-board = Het bord van Hotels toen het spel werd gestopt. Niemand won.
alt-finale-worth = { $place }: { $player }, vermogen { MONEY($amount) }.
alt-finale-bankrupt = { $place }: { $player }, failliet in beurt { $turn }.
alt-finale-resigned = { $place }: { $player }, gaf op { $turn ->
        [0] vóór de eerste worp
       *[other] in beurt { $turn }
    }.
alt-finale-stay = Duurste verblijf: { $guest } betaalde { $owner } { MONEY($amount) } voor { $nights ->
        [one] 1 nacht
       *[other] { $nights } nachten
    } in { $hotel }.
alt-finale-earner = { $hotel } bracht het meest op: { MONEY($amount) }.
alt-finale-no-rent = Er is geen huur betaald.
alt-finale-forgot = { $player } vergat { $count ->
        [one] 1 keer de huur, { MONEY($amount) } per nacht
       *[other] { $count } keer de huur, samen { MONEY($amount) } per nacht
    }.
alt-finale-point = { $turn ->
        [0] Vóór de eerste worp
       *[other] Beurt { $turn }
    }: { $what }.
alt-replay = Een animatie van een potje Hotels, van het lege bord tot het einde.
