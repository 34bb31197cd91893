reason-salary = Motivo: los { MONEY($amount) } son tuyos con solo pedirlos.
reason-unclaimed-rent = Motivo: tu huésped paga { MONEY($rate) } por noche, pero solo si le cobras.
reason-double = Motivo: con la otra jugada, el dado podría duplicar el precio a { MONEY($double) }. Solo tienes { MONEY($cash) }.
reason-gamble = Motivo: vale la pena arriesgarse. Si en el dado sale gratis, tu probabilidad es del { PERCENT($chance_if_free) }.
reason-no-gamble = Motivo: la otra jugada es un riesgo innecesario. Si el dado duplica su precio, tu probabilidad es del { PERCENT($chance_if_double) }.
reason-covers-debt = Motivo: debería saldar tu deuda. Con la otra venta te faltarían unos { MONEY($shortfall) }.
reason-forced-sale = Motivo: las facturas que vienen. Baja tu riesgo de venta forzosa del { PERCENT($other_risk) } al { PERCENT($risk) }.
reason-shut-out = Motivo: bloquea a { $hotel } en la casilla { $space }.
reason-keeps-square = Motivo: deja la casilla { $space } para tu hotel { $hotel }.
reason-denies-hotel = Motivo: evita que { $hotel } caiga en manos de un rival.
reason-cars-near = Motivo: un rival está a punto de pasar por delante. Son unos { MONEY($amount) } más de alquiler en dos turnos.
reason-worth = Motivo: te deja unos { MONEY($amount) } más de patrimonio, entre efectivo y hoteles.
reason-rent = Motivo: debería dar unos { MONEY($amount) } más de alquiler.
reason-prospect = Motivo: lo que { $hotel } puede llegar a ser. Terminado, cobra { MONEY($top_rate) } por noche en cada entrada.
reason-price = Motivo: te deja unos { MONEY($amount) } más de efectivo, y aquí eso pesa más que lo que pierdes.
reason-none = No hay un motivo que destaque.
reason-none-close = Hay poca diferencia, y ningún motivo destaca.

compare-nothing = Dejarlo pasar
compare-ahead = Llevas { MONEY($amount) } de ventaja en patrimonio, { $rounds ->
        [one] en la última ronda
       *[other] a falta de { $rounds } rondas
    }.
compare-behind = Llevas { MONEY($amount) } de desventaja en patrimonio, { $rounds ->
        [one] en la última ronda
       *[other] a falta de { $rounds } rondas
    }.
compare-level = Empatas en patrimonio, { $rounds ->
        [one] en la última ronda
       *[other] a falta de { $rounds } rondas
    }.
compare-title = Previsión de «{ $better }» vs. «{ $other }»:
compare-sale = • Quién compra: { $better } vs. { $other }
compare-buyer-you = tú por { MONEY($amount) }
compare-buyer-rival = un rival por { MONEY($amount) }
compare-buyer-bank = el banco por { MONEY($amount) }
compare-cash = • Efectivo restante: { $better } vs. { $other }
compare-rent-to-end = • Alquiler cobrado hasta el final: { $better } vs. { $other }
compare-rent-ahead = • Alquiler cobrado en { $rounds } rondas: { $better } vs. { $other }
compare-bills-to-end = • Alquiler pagado hasta el final: { $better } vs. { $other }
compare-bills-ahead = • Alquiler pagado en { $rounds } rondas: { $better } vs. { $other }
compare-lead = • Ventaja final en patrimonio: { $better } vs. { $other }
compare-risk = • Venta forzosa en { $rolls } tiradas: { PERCENT($better) } vs. { PERCENT($other) }
compare-risk-with-die = • Venta forzosa, por el dado o en { $rolls } tiradas: { PERCENT($better) } vs. { PERCENT($other) }
compare-luck = • Probabilidad tras el dado de permisos: { $better } vs. { $other }
compare-auction = Se calcula con el precio al que se espera que lleguen las pujas.
compare-approved = Las cantidades suponen que el dado aprueba al precio normal.
compare-open-claims = Las cantidades incluyen el sueldo o el alquiler pendiente ahora.
compare-range = { $worst }–{ PERCENT($best) }
compare-certain = { PERCENT($chance) }
compare-below-zero = −{ MONEY($amount) }

swing-roll = { $player } sacó { $roll } y cayó en la { $space } ({ $kind }).
swing-missed = { $player } sacó { $roll } y esquivó las entradas, en la { $space }.
swing-bill = { $player } pasó { $nights ->
        [one] 1 noche
       *[other] { $nights } noches
    } en { $hotel }, por { MONEY($amount) }.
swing-bill-and-sale = { $player } debía { MONEY($amount) } en { $hotel } y subastó un hotel.
swing-ruin = { $player } debía { MONEY($amount) } en { $hotel } y quebró.
swing-lapse = { $player } no cobró el alquiler de { $hotel }.
swing-bought = { $player } ganó { $hotel } en subasta, por { MONEY($amount) }.
swing-unsold = { $hotel }, sin pujas: el banco dio { MONEY($amount) } a { $player }.
swing-denied = A { $player } le denegaron el permiso en { $hotel }.
swing-approved = { $player } construyó en { $hotel }, por { MONEY($amount) }.
swing-double = { $player } construyó en { $hotel } por el doble: { MONEY($amount) }.
swing-free = { $player } construyó gratis en { $hotel } gracias al dado.
swing-land = { $player } compró el terreno de { $hotel }.
swing-gift = { $player } recibió un edificio gratis en { $hotel }.
swing-facilities = { $player } añadió el complejo a { $hotel }.
swing-entrance = { $player } puso una entrada de { $hotel } en la { $space }.
swing-declined = { $player } dejó pasar la oportunidad.
swing-resigned = { $player } abandonó.
swing-unclear = Ninguna jugada destaca en este turno.
