finale-winner = VITÓRIA
finale-last-standing = Único negócio de pé { $turns ->
        [0] antes da primeira rolagem
        [1] após 1 turno
       *[other] após { $turns } turnos
    }
finale-richest = Maior fortuna { $turns ->
        [0] antes da primeira rolagem
        [1] após 1 turno
       *[other] após { $turns } turnos
    }
finale-stopped = Partida interrompida
finale-stopped-when = { $turns ->
        [0] Antes da primeira rolagem
        [1] Após 1 turno
       *[other] Após { $turns } turnos
    }
finale-stopped-order = Em ordem de patrimônio
finale-left-bankrupt = Faliu
finale-left-resigned = Desistiu
finale-earned = Ganhou { MONEY($amount) } em aluguel
finale-earned-all = Ganhou { MONEY($amount) } em aluguel, cobrou todos
finale-forgot = { $count ->
        [0] Não esqueceu nenhum aluguel
        [1] Esqueceu 1 aluguel · { MONEY($amount) } por noite
       *[other] Esqueceu { $count } aluguéis · somam { MONEY($amount) }/noite
    }

finale-costliest = MAIOR CONTA
finale-stay-where = { $nights ->
        [1] 1 noite
       *[other] { $nights } noites
    } em { $hotel }
finale-stay-who = { $guest } pagou a { $owner }
finale-no-stay = Ninguém se hospedou
finale-top-earner = MAIS LUCRATIVO
finale-no-earner = Ninguém pagou aluguel

finale-chart = PATRIMÔNIO
finale-thousands = { $amount } mil
finale-start = Início
finale-turn = Turno { $turn }
finale-point-stay = { $guest } paga { MONEY($amount) } por { $nights ->
        [1] 1 noite
       *[other] { $nights } noites
    } em { $hotel }
finale-point-takeover = { $buyer } arremata { $hotel } por { MONEY($amount) }
finale-point-cleared = { $seller } perde { $hotel } para o banco por { MONEY($amount) }
finale-point-bankrupt = { $player } vai à falência
finale-point-resigned = { $player } desiste
finale-point-lead = { $player } assume a liderança de vez
finale-no-points = A partida acabou sem reviravoltas

finale-replay-turn = Turno { $turn } de { $turns }

alt-finale = O resultado de uma partida de Hotels. { $player } venceu { $turns ->
        [0] antes da primeira rolagem
        [1] após 1 turno
       *[other] após { $turns } turnos
    }.
alt-finale-stopped = Uma partida de Hotels foi interrompida { $turns ->
        [0] antes da primeira rolagem
        [1] após 1 turno
       *[other] após { $turns } turnos
    }. Ninguém venceu. A ordem é por patrimônio.
alt-finale-stopped-board = O tabuleiro de Hotels quando a partida foi interrompida. Ninguém venceu.
alt-finale-worth = { $place }: { $player }, com patrimônio de { MONEY($amount) }.
alt-finale-bankrupt = { $place }: { $player }, faliu no turno { $turn }.
alt-finale-resigned = { $place }: { $player }, desistiu { $turn ->
        [0] antes da primeira rolagem
       *[other] no turno { $turn }
    }.
alt-finale-stay = Estadia mais cara: { $guest } pagou { MONEY($amount) } a { $owner } por { $nights ->
        [1] 1 noite
       *[other] { $nights } noites
    } em { $hotel }.
alt-finale-earner = { $hotel } foi o que mais rendeu: { MONEY($amount) }.
alt-finale-no-rent = Ninguém pagou aluguel.
alt-finale-forgot = { $player } esqueceu { $count ->
        [1] 1 aluguel, de { MONEY($amount) } por noite
       *[other] { $count } aluguéis, que somam { MONEY($amount) } por noite
    }.
alt-finale-point = { $turn ->
        [0] Antes da primeira rolagem
       *[other] Turno { $turn }
    }: { $what }.
alt-replay = Uma animação de uma partida de Hotels, do tabuleiro vazio até o fim.
