odds-chance = { $times ->
        [0] ninguna
       *[other] { $times } de { $of } ({ PERCENT($percent) })
    }
odds-roll-title = ### Tu próxima tirada
odds-landing = 🎲 **{ $roll }** → { $space } { $kind }{ $bumps ->
        [0] {""}
        [one] , tras saltar un coche
       *[other] , tras saltar { $bumps } coches
    }
odds-salary = +{ MONEY($amount) }
odds-charge = **{ MONEY($rate) } por noche** a { $player } en { $hotel }
odds-no-bill = **Ninguna tirada trae factura.**
odds-bill = **Factura: { $chance }.** De { MONEY($smallest) } a { MONEY($largest) }, { MONEY($average) } en promedio.
odds-no-debt = Tu efectivo alcanza para cualquiera.
odds-debt =
    Más que tu efectivo: **{ $debt }**.
    Quiebra, si tus hoteles se venden al precio mínimo: **{ $ruin }**.
odds-build-title =
    ### El dado de permisos
    🎁 Gratis, { $free }: conservas { MONEY($cash) }
    ⛔ Denegado, { $denied }: conservas { MONEY($cash) }
    ✅ Aprobado, { $approved }, o 💸 doble, { $double }, te deja con:
odds-build = **{ $hotel } ×{ $count }** ✅ { $approved } 💸 { $double }
odds-in-debt = **{ MONEY($amount) } de deuda**

hint = 💡 **{ $move }**
hint-chance = Tu probabilidad de ganar: **{ PERCENT($chance) }**
hint-next-clear = Le sigue «{ $move }»: { PERCENT($chance) }
hint-next-likely = «{ $move }» parece peor: { PERCENT($chance) }
hint-next-close = «{ $move }» queda cerca: { PERCENT($chance) }
hint-nothing = Por ahora no tienes que hacer nada.
hint-roll = No hay nada mejor que hacer antes.
hint-roll-nights = El dado decide cuántas noches pagas, a { MONEY($rate) } cada una.
hint-claim-salary = Los { MONEY($amount) } solo son tuyos si los pides.
hint-claim-rent = Tu huésped paga { MONEY($rate) } por noche, pero solo si le cobras.
