finale-winner = VINCE
finale-last-standing = Senza più rivali { $turns ->
        [0] prima del primo tiro
        [one] dopo 1 turno
       *[other] dopo { $turns } turni
    }
finale-richest = Miglior patrimonio { $turns ->
        [0] prima del primo tiro
        [one] dopo 1 turno
       *[other] dopo { $turns } turni
    }
finale-stopped = Partita interrotta
finale-stopped-when = { $turns ->
        [0] Prima del primo tiro
        [one] Dopo 1 turno
       *[other] Dopo { $turns } turni
    }
finale-stopped-order = Giocatori in ordine di patrimonio
finale-left-bankrupt = Bancarotta
finale-left-resigned = Abbandono
finale-earned = Affitti incassati: { MONEY($amount) }
finale-earned-all = Affitti: { MONEY($amount) }, nessuno perso
finale-forgot = { $count ->
        [0] Nessun affitto perso
        [one] 1 affitto perso · { MONEY($amount) }/notte
       *[other] { $count } affitti persi · in tutto { MONEY($amount) }/notte
    }

finale-costliest = SOGGIORNO PIÙ CARO
finale-stay-where = { $hotel }, { $nights ->
        [one] 1 notte
       *[other] { $nights } notti
    }
finale-stay-who = { $guest } paga { $owner }
finale-no-stay = Nessun ospite
finale-top-earner = MIGLIOR INCASSO
finale-no-earner = Nessun affitto pagato

finale-chart = PATRIMONIO
finale-thousands = { $amount }k{"\u00A0"}$
finale-start = Inizio
finale-turn = Turno { $turn }
finale-point-stay = { $guest } paga { MONEY($amount) } per { $nights ->
        [one] 1 notte
       *[other] { $nights } notti
    } all’hotel { $hotel }
finale-point-takeover = { $buyer } si aggiudica { $hotel } per { MONEY($amount) }
finale-point-cleared = { $seller } cede { $hotel } alla banca per { MONEY($amount) }
finale-point-bankrupt = { $player } va in bancarotta
finale-point-resigned = { $player } abbandona
finale-point-lead = { $player } va in testa e ci resta
finale-no-points = La partita è finita senza colpi di scena

finale-replay-turn = Turno { $turn } di { $turns }

alt-finale = I risultati di una partita a Hotels. { $player } ha vinto { $turns ->
        [0] prima del primo tiro
        [one] dopo 1 turno
       *[other] dopo { $turns } turni
    }.
alt-finale-stopped = Una partita a Hotels è stata interrotta { $turns ->
        [0] prima del primo tiro
        [one] dopo 1 turno
       *[other] dopo { $turns } turni
    }. Non ha vinto nessuno. I giocatori sono in ordine di patrimonio.
alt-finale-stopped-board = Il tabellone di Hotels quando la partita è stata interrotta. Non ha vinto nessuno.
alt-finale-worth = { $place }: { $player }, patrimonio di { MONEY($amount) }.
alt-finale-bankrupt = { $place }: { $player }, in bancarotta al turno { $turn }.
alt-finale-resigned = { $place }: { $player }, ha abbandonato { $turn ->
        [0] prima del primo tiro
       *[other] al turno { $turn }
    }.
alt-finale-stay = Soggiorno più caro: { $guest } ha pagato { MONEY($amount) } a { $owner } per { $nights ->
        [one] 1 notte
       *[other] { $nights } notti
    } all’hotel { $hotel }.
alt-finale-earner = L’hotel { $hotel } ha incassato più di tutti, { MONEY($amount) }.
alt-finale-no-rent = Non è stato pagato nessun affitto.
alt-finale-forgot = { $player } ha dimenticato { $count ->
        [one] 1 affitto, { MONEY($amount) } a notte
       *[other] { $count } affitti, { MONEY($amount) } a notte in tutto
    }.
alt-finale-point = { $turn ->
        [0] Prima del primo tiro
       *[other] Turno { $turn }
    }: { $what }.
alt-replay = L’animazione di una partita a Hotels, dal tabellone vuoto alla fine.
