told-first = { $player } tirou o maior número, { $roll }, e começa.
told-moved = { $player } tirou { $die }{ $roll }{ $bumps ->
        [0] {""}
        [1] , pulou um carro
       *[other] , pulou { $bumps } carros
    } e parou na casa { $space } ({ $kind }).
told-end-turn = { $player } encerrou a vez.
told-land-bought = { $player } comprou { $hotel } por { MONEY($amount) }.
told-land-taken = { $player } tomou de { $other } o terreno { $hotel } por { MONEY($amount) }.
buildings = { $count ->
        [1] um prédio
       *[other] { $count } prédios
    }
told-planning-denied = { $player } teve o alvará { $die }**negado** em { $hotel }.
told-planning-approved = { $player } conseguiu o { $die }alvará e ergueu { buildings } em { $hotel } por { MONEY($cost) }.
told-planning-double = { $player } teve que pagar { $die }**o dobro** por { buildings } em { $hotel }: { MONEY($cost) }.
told-planning-free = { $player } conseguiu o { $die }alvará e ergueu { buildings } em { $hotel } **de graça**.
told-free-building = { $player } ganhou um prédio em { $hotel }, e a diária fica em { MONEY($rate) }.
told-facilities = { $player } fez a área de lazer de { $hotel } por { MONEY($amount) }.
told-new-rent = { $told } A diária agora é { MONEY($rate) }.
told-entrance = { $player } comprou uma entrada para { $hotel } na casa { $space } por { MONEY($price) }.
told-free-entrance = { $player } ganhou uma entrada para { $hotel } na casa { $space }.
told-salary = { $other } sacou { MONEY($amount) } no Banco.
told-rent-claimed = { $player } cobrou o aluguel.
told-nights = { $player } ficou { $die }{ $nights ->
        [1] 1 noite
       *[other] { $nights } noites
    } em { $hotel }: a conta deu **{ MONEY($amount) }**.
told-lost-salary = { $player } não sacou o salário e perdeu { MONEY($worth) }.
told-lost-rent = { $player } não cobrou o aluguel em { $hotels } e perdeu { MONEY($worth) } por noite.
told-lost-entrances = { $player } saiu da Prefeitura sem entrada nova para { $hotels }.
told-bid = { $player } deu lance de { MONEY($amount) }.
told-pass = { $player } passou.
told-sold = { $player } arrematou { $hotel }, de { $other }, por { MONEY($amount) }.
told-sold-to-bank = Ninguém deu lance: o banco pagou { MONEY($amount) } a { $other } e demoliu { $hotel }.
told-auction-void = O leilão de { $hotel } foi cancelado.
told-bankrupt = { $player } **faliu**.
told-resigned = { $player } desistiu.
told-stopped = A partida foi interrompida.
told-picked = { $player } escolheu { $hotel } por { MONEY($price) }.
told-stay = { $player } pagou { MONEY($amount) } a { $other } por { $die }{ $nights ->
        [1] 1 noite
       *[other] { $nights } noites
    } em { $hotel }.
told-rent = { $player } pagou { MONEY($amount) } a { $other } pela estadia em { $hotel }.
told-building = { $player } pagou { MONEY($amount) } ao banco pela obra em { $hotel }.
told-turn = Turno { $turn }
nameless = Sem nome

noted-timed-out = ⏰ O tempo de { $player } acabou, então o robô jogou.
noted-away = ⏰ O tempo de { $player } acabou de novo. O robô guarda o lugar até a pessoa voltar.
noted-back = { $player } voltou.
noted-reminder = ⏰ O tempo está acabando.
noted-undone = { $player } desfez “{ $move }”.
noted-paused = { $player } pausou a partida.
noted-resumed = { $player } retomou a partida.
noted-offered = { $player } ofereceu o lugar a { $friend }.
noted-offer-declined = { $friend } recusou o lugar de { $player }.
noted-offer-withdrawn = { $player } retirou a oferta do lugar a { $friend }.
noted-handed-over = { $player } entrou no lugar de { $former }.
noted-stop-proposed = { $player } propôs interromper a partida.
noted-stop-agreed = { $player } topou interromper.
noted-played-on = { $player } quer continuar, então a votação para interromper caiu.
noted-vote-lapsed = A mesa mudou, então a votação para interromper caiu.
noted-moderator-stopped = 🛑 { $player }, da moderação, interrompeu a partida.
noted-finish-asked = { $player } mandou os robôs terminarem a partida.
noted-set-aside = A partida foi arquivada.
noted-removed = { $player } removeu { $other } da sala.
noted-lobby-closed = { $player } fechou a sala.
noted-lobby-expired = Ninguém começou, então a sala fechou.
noted-abandoned = Faz 30 dias que ninguém joga.
noted-closing-soon = ⏰ Esta partida será interrompida em { $days ->
        [1] 1 dia
       *[other] { $days } dias
    } se ninguém voltar.
noted-pace-proposed = { $player } propôs outro ritmo: { $pace }.
noted-pace-kept = { $player } quer manter o ritmo como está.
noted-pace-changed = ⏳ O ritmo agora é { $pace }.

digest = { $player } { $deeds }.
digest-comma = {", "}
digest-and = { $others } e { $last }
digest-more = E mais { $count }: veja o histórico.
digest-much-more = Tem muito mais no histórico.
did-drive = foi até a casa { $space }
did-pick = escolheu { $hotel }
did-buy-land = comprou { $hotel }
did-take-land = tomou { $hotel } de { $other }
did-build = ergueu { $count ->
        [1] um prédio
       *[other] { $count } prédios
    } em { $hotel }{ $face ->
        [free] {" "}de graça
        [double] {" "}pelo dobro
       *[approved] {""}
    }
did-open = construiu { $hotel } (diária de { MONEY($rate) })
did-raise = subiu a diária de { $hotel } de { MONEY($before) } para { MONEY($rate) }
did-get-building = ganhou um prédio em { $hotel } (diária de { MONEY($rate) })
did-get-denied = teve o alvará negado em { $hotel }
did-add-entrance = abriu { $count ->
        [1] uma entrada para { $hotel } na casa { $space }
       *[other] { $count } entradas para { $hotel }
    }
did-pay-rent = pagou { MONEY($amount) } a { $other } { $count ->
        [1] em
       *[other] por { $count } estadias em
    } { $hotel }
did-draw-salary = sacou { MONEY($amount) } de salário
did-miss-rent = perdeu um aluguel de { MONEY($amount) } por noite
did-miss-salary = perdeu o salário de { MONEY($amount) }
did-owe = não conseguiu pagar { MONEY($amount) }
did-win-auction = arrematou { $hotel } de { $other } por { MONEY($amount) }
did-lose-to-bank = perdeu { $hotel } para o banco
did-leave-bankrupt = **faliu**
did-leave-resigned = desistiu
