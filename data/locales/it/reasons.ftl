reason-salary = Motivo: per avere { MONEY($amount) } basta chiederli.
reason-unclaimed-rent = Motivo: il tuo ospite paga { MONEY($rate) } a notte, ma solo se li chiedi.
reason-double = Motivo: con l’altra mossa il dado potrebbe raddoppiare il prezzo a { MONEY($double) }. Hai solo { MONEY($cash) }.
reason-gamble = Motivo: vale la pena rischiare. Se esce gratis, la tua probabilità va a { PERCENT($chance_if_free) }.
reason-no-gamble = Motivo: l’altra mossa è un rischio inutile. Se esce doppio, la tua probabilità va a { PERCENT($chance_if_double) }.
reason-covers-debt = Motivo: dovrebbe saldare il debito. Con l’altra vendita ti mancherebbero circa { MONEY($shortfall) }.
reason-forced-sale = Motivo: ci sono conti in arrivo. Il rischio di una vendita forzata scende da { PERCENT($other_risk) } a { PERCENT($risk) }.
reason-shut-out = Motivo: toglie la casella { $space } all’hotel { $hotel }.
reason-keeps-square = Motivo: lascia la casella { $space } al tuo hotel { $hotel }.
reason-denies-hotel = Motivo: non lascia { $hotel } in mano a un rivale.
reason-cars-near = Motivo: sta per passare un rivale. Sono circa { MONEY($amount) } di affitti in più entro due turni.
reason-worth = Motivo: ti lascia circa { MONEY($amount) } di patrimonio in più, tra contanti e hotel.
reason-rent = Motivo: dovrebbe rendere circa { MONEY($amount) } di affitti in più.
reason-prospect = Motivo: l’hotel { $hotel } promette bene. Una volta finito, fa pagare { MONEY($top_rate) } a notte a ogni ingresso.
reason-price = Motivo: ti lascia circa { MONEY($amount) } di contanti in più, che qui contano più di ciò a cui rinunci.
reason-none = Non c’è un motivo che spicca.
reason-none-close = La differenza è poca, e non c’è un motivo che spicca.

compare-nothing = Non prendere niente
compare-ahead = Nel patrimonio sei avanti di { MONEY($amount) }, { $rounds ->
        [one] all’ultimo round
       *[other] a { $rounds } round dalla fine
    }.
compare-behind = Nel patrimonio sei indietro di { MONEY($amount) }, { $rounds ->
        [one] all’ultimo round
       *[other] a { $rounds } round dalla fine
    }.
compare-level = Nel patrimonio sei alla pari, { $rounds ->
        [one] all’ultimo round
       *[other] a { $rounds } round dalla fine
    }.
compare-title = «{ $better }» contro «{ $other }», in previsione:
compare-sale = • Venduto: { $better } contro { $other }
compare-buyer-you = a te per { MONEY($amount) }
compare-buyer-rival = a un rivale per { MONEY($amount) }
compare-buyer-bank = alla banca per { MONEY($amount) }
compare-cash = • Contanti rimasti: { $better } contro { $other }
compare-rent-to-end = • Affitti incassati entro la fine: { $better } contro { $other }
compare-rent-ahead = • Affitti incassati in { $rounds } round: { $better } contro { $other }
compare-bills-to-end = • Affitti pagati entro la fine: { $better } contro { $other }
compare-bills-ahead = • Affitti pagati in { $rounds } round: { $better } contro { $other }
compare-lead = • Vantaggio finale nel patrimonio: { $better } contro { $other }
compare-risk = • Vendita forzata entro { $rolls } tiri: { PERCENT($better) } contro { PERCENT($other) }
compare-risk-with-die = • Vendita forzata, per il dado o entro { $rolls } tiri: { PERCENT($better) } contro { PERCENT($other) }
compare-luck = • Probabilità dopo il dado dei permessi: { $better } contro { $other }
compare-auction = Le cifre si basano sul prezzo a cui dovrebbe arrivare l’asta.
compare-approved = Le cifre presumono un permesso concesso a prezzo di listino.
compare-open-claims = Le cifre comprendono lo stipendio o l’affitto dovuti ora.
compare-range = { $worst }–{ PERCENT($best) }
compare-certain = { PERCENT($chance) }
compare-below-zero = −{ MONEY($amount) }

swing-roll = { $player } tira { $roll } e arriva alla casella { $space } ({ $kind }).
swing-missed = { $player } tira { $roll } ed evita gli ingressi (casella { $space }).
swing-bill = { $player } passa { $nights ->
        [one] 1 notte
       *[other] { $nights } notti
    } all’hotel { $hotel }, per { MONEY($amount) }.
swing-bill-and-sale = { $player } deve { MONEY($amount) } per { $hotel } e vende un hotel.
swing-ruin = { $player } deve { MONEY($amount) } all’hotel { $hotel } e va in bancarotta.
swing-lapse = { $player } non riscuote l’affitto di { $hotel }.
swing-bought = { $player } si aggiudica { $hotel } all’asta per { MONEY($amount) }.
swing-unsold = { $player } cede { $hotel } alla banca per { MONEY($amount) }.
swing-denied = { $player } non ottiene il permesso per { $hotel }.
swing-approved = { $player } costruisce su { $hotel } per { MONEY($amount) }.
swing-double = { $player } paga doppi i lavori su { $hotel }: { MONEY($amount) }.
swing-free = { $player } costruisce gratis su { $hotel } grazie al dado.
swing-land = { $player } compra il terreno { $hotel }.
swing-gift = { $player } prende un edificio gratis su { $hotel }.
swing-facilities = { $player } aggiunge le attrezzature a { $hotel }.
swing-entrance = { $player } apre un ingresso di { $hotel } (casella { $space }).
swing-declined = { $player } lascia perdere l’occasione.
swing-resigned = { $player } abbandona.
swing-unclear = In questo turno non c’è una mossa che spicca.
