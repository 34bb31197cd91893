reason-salary = Por quê: é só pedir, e os { MONEY($amount) } são seus.
reason-unclaimed-rent = Por quê: seu hóspede paga { MONEY($rate) } por noite, mas só se você cobrar.
reason-double = Por quê: na outra jogada, o dado pode dobrar o preço para { MONEY($double) }. Você só tem { MONEY($cash) }.
reason-gamble = Por quê: vale a aposta. Se o dado der grátis, sua chance é de { PERCENT($chance_if_free) }.
reason-no-gamble = Por quê: a outra jogada é um risco à toa. Se o dado dobrar o preço, sua chance é de { PERCENT($chance_if_double) }.
reason-covers-debt = Por quê: deve quitar sua dívida. Com a outra venda, faltariam uns { MONEY($shortfall) }.
reason-forced-sale = Por quê: as contas que vêm aí. Seu risco de venda forçada cai de { PERCENT($other_risk) } para { PERCENT($risk) }.
reason-shut-out = Por quê: bloqueia { $hotel } na casa { $space }.
reason-keeps-square = Por quê: deixa a casa { $space } para o seu hotel { $hotel }.
reason-denies-hotel = Por quê: não deixa { $hotel } cair na mão de um rival.
reason-cars-near = Por quê: tem rival chegando. São uns { MONEY($amount) } a mais de aluguel em dois turnos.
reason-worth = Por quê: seu patrimônio, entre dinheiro e hotéis, fica uns { MONEY($amount) } maior.
reason-rent = Por quê: deve render uns { MONEY($amount) } a mais de aluguel.
reason-prospect = Por quê: o potencial de { $hotel }. Pronto, ele cobra { MONEY($top_rate) } por noite em cada entrada.
reason-price = Por quê: sobram uns { MONEY($amount) } a mais em dinheiro, e aqui isso vale mais do que aquilo de que você abre mão.
reason-none = Nenhum motivo se destaca.
reason-none-close = A diferença é pequena, e nenhum motivo se destaca.

compare-nothing = Não pegar nada
compare-ahead = Você está { MONEY($amount) } à frente em patrimônio, { $rounds ->
        [1] na última rodada
       *[other] faltando { $rounds } rodadas
    }.
compare-behind = Você está { MONEY($amount) } atrás em patrimônio, { $rounds ->
        [1] na última rodada
       *[other] faltando { $rounds } rodadas
    }.
compare-level = Você empata em patrimônio, { $rounds ->
        [1] na última rodada
       *[other] faltando { $rounds } rodadas
    }.
compare-title = Previsão para “{ $better }” vs. “{ $other }”:
compare-sale = • Quem leva: { $better } vs. { $other }
compare-buyer-you = você por { MONEY($amount) }
compare-buyer-rival = um rival por { MONEY($amount) }
compare-buyer-bank = o banco por { MONEY($amount) }
compare-cash = • Dinheiro que sobra: { $better } vs. { $other }
compare-rent-to-end = • Aluguel recebido até o fim: { $better } vs. { $other }
compare-rent-ahead = • Aluguel recebido em { $rounds } rodadas: { $better } vs. { $other }
compare-bills-to-end = • Aluguel pago até o fim: { $better } vs. { $other }
compare-bills-ahead = • Aluguel pago em { $rounds } rodadas: { $better } vs. { $other }
compare-lead = • Vantagem em patrimônio no fim: { $better } vs. { $other }
compare-risk = • Venda forçada em até { $rolls } rolagens: { PERCENT($better) } vs. { PERCENT($other) }
compare-risk-with-die = • Venda forçada, pelo dado ou em até { $rolls } rolagens: { PERCENT($better) } vs. { PERCENT($other) }
compare-luck = • Chance após o dado do alvará: { $better } vs. { $other }
compare-auction = O cálculo usa o preço a que os lances devem chegar.
compare-approved = Os valores supõem que o dado aprove pelo preço normal.
compare-open-claims = Os valores incluem o salário ou aluguel a receber agora.
compare-range = { $worst }–{ PERCENT($best) }
compare-certain = { PERCENT($chance) }
compare-below-zero = −{ MONEY($amount) }

swing-roll = { $player } tirou { $roll } e parou na casa { $space } ({ $kind }).
swing-missed = { $player } tirou { $roll } e escapou das entradas, na casa { $space }.
swing-bill = { $player } ficou { $nights ->
        [1] 1 noite
       *[other] { $nights } noites
    } em { $hotel }, por { MONEY($amount) }.
swing-bill-and-sale = { $player } devia { MONEY($amount) } em { $hotel } e leiloou um hotel.
swing-ruin = { $player } devia { MONEY($amount) } em { $hotel } e faliu.
swing-lapse = { $player } não cobrou o aluguel em { $hotel }.
swing-bought = { $player } arrematou { $hotel } por { MONEY($amount) }.
swing-unsold = { $hotel } sem lances: o banco deu { MONEY($amount) } a { $player }.
swing-denied = { $player } teve o alvará negado em { $hotel }.
swing-approved = { $player } construiu em { $hotel }, por { MONEY($amount) }.
swing-double = { $player } construiu em { $hotel } pelo dobro: { MONEY($amount) }.
swing-free = { $player } tirou grátis no dado e construiu em { $hotel }.
swing-land = { $player } comprou o terreno { $hotel }.
swing-gift = { $player } ganhou um prédio em { $hotel }.
swing-facilities = { $player } fez a área de lazer de { $hotel }.
swing-entrance = { $player } abriu entrada em { $hotel }, na casa { $space }.
swing-declined = { $player } recusou a oferta.
swing-resigned = { $player } desistiu.
swing-unclear = Nenhuma jogada se destaca neste turno.
