finale-winner = VICTORIA
finale-last-standing = Último negocio en pie { $turns ->
        [0] antes de la primera tirada
        [one] tras 1 turno
       *[other] tras { $turns } turnos
    }
finale-richest = La mayor fortuna { $turns ->
        [0] antes de la primera tirada
        [one] tras 1 turno
       *[other] tras { $turns } turnos
    }
finale-stopped = Partida detenida
finale-stopped-when = { $turns ->
        [0] Antes de la primera tirada
        [one] Tras 1 turno
       *[other] Tras { $turns } turnos
    }
finale-stopped-order = Por orden de patrimonio
finale-left-bankrupt = Quebró
finale-left-resigned = Abandonó
finale-earned = Cobró { MONEY($amount) } en alquileres
finale-earned-all = Cobró { MONEY($amount) } en alquileres, sin olvidos
finale-forgot = { $count ->
        [0] No olvidó ningún alquiler
        [one] Olvidó 1 alquiler · { MONEY($amount) } por noche
       *[other] Olvidó { $count } alquileres · suman { MONEY($amount) }/noche
    }

finale-costliest = MAYOR FACTURA
finale-stay-where = { $nights ->
        [one] 1 noche
       *[other] { $nights } noches
    } en { $hotel }
finale-stay-who = { $guest } pagó a { $owner }
finale-no-stay = Nadie se alojó
finale-top-earner = EL MÁS RENTABLE
finale-no-earner = Nadie pagó alquiler

finale-chart = PATRIMONIO
finale-thousands = { $amount } mil
finale-start = Inicio
finale-turn = Turno { $turn }
finale-point-stay = { $guest } paga { MONEY($amount) } por { $nights ->
        [one] 1 noche
       *[other] { $nights } noches
    } en { $hotel }
finale-point-takeover = { $buyer } gana { $hotel } en subasta por { MONEY($amount) }
finale-point-cleared = { $seller } entrega { $hotel } al banco por { MONEY($amount) }
finale-point-bankrupt = { $player } quiebra
finale-point-resigned = { $player } abandona
finale-point-lead = { $player } toma la delantera y no la suelta
finale-no-points = La partida acabó sin giros de fortuna

finale-replay-turn = Turno { $turn } de { $turns }

alt-finale = Resultados de una partida de Hotels. { $player } ganó { $turns ->
        [0] antes de la primera tirada
        [one] tras 1 turno
       *[other] tras { $turns } turnos
    }.
alt-finale-stopped = Una partida de Hotels se detuvo { $turns ->
        [0] antes de la primera tirada
        [one] tras 1 turno
       *[other] tras { $turns } turnos
    }. No ganó nadie. El orden es por patrimonio.
alt-finale-stopped-board = El tablero de Hotels al detenerse la partida. No ganó nadie.
alt-finale-worth = { $place }: { $player }, con un patrimonio de { MONEY($amount) }.
alt-finale-bankrupt = { $place }: { $player }, quebró en el turno { $turn }.
alt-finale-resigned = { $place }: { $player }, abandonó { $turn ->
        [0] antes de la primera tirada
       *[other] en el turno { $turn }
    }.
alt-finale-stay = La mayor factura: { $guest } pagó { MONEY($amount) } a { $owner } por { $nights ->
        [one] 1 noche
       *[other] { $nights } noches
    } en { $hotel }.
alt-finale-earner = { $hotel } fue el hotel que más ganó: { MONEY($amount) }.
alt-finale-no-rent = Nadie pagó alquiler.
alt-finale-forgot = { $player } olvidó { $count ->
        [one] 1 alquiler, de { MONEY($amount) } por noche
       *[other] { $count } alquileres, que suman { MONEY($amount) } por noche
    }.
alt-finale-point = { $turn ->
        [0] Antes de la primera tirada
       *[other] Turno { $turn }
    }: { $what }.
alt-replay = Animación de una partida de Hotels, desde el tablero vacío hasta el final.
