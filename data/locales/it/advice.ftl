odds-chance = { $times ->
        [0] mai
       *[other] { $times } su { $of } ({ PERCENT($percent) })
    }
odds-roll-title = ### Il tuo prossimo tiro
odds-landing = 🎲 **{ $roll }** → { $space } { $kind }{ $bumps ->
        [0] {""}
        [one] , oltre un’auto
       *[other] , oltre { $bumps } auto
    }
odds-salary = +{ MONEY($amount) }
odds-charge = **{ MONEY($rate) } a notte** a { $player }, hotel { $hotel }
odds-no-bill = **Nessun tiro porta un conto da pagare.**
odds-bill = **Un conto da pagare: { $chance }.** Da { MONEY($smallest) } a { MONEY($largest) }, in media { MONEY($average) }.
odds-no-debt = I contanti ti bastano in ogni caso.
odds-debt =
    Più dei tuoi contanti: **{ $debt }**.
    Bancarotta, se vendi gli hotel al prezzo minimo: **{ $ruin }**.
odds-build-title =
    ### Il dado dei permessi
    🎁 Gratis, { $free }: resti con { MONEY($cash) }
    ⛔ Negato, { $denied }: resti con { MONEY($cash) }
    ✅ Concesso, { $approved }, o 💸 doppio, { $double }, resti con:
odds-build = **{ $hotel } ×{ $count }** ✅ { $approved } 💸 { $double }
odds-in-debt = **{ MONEY($amount) } di debito**

hint = 💡 **{ $move }**
hint-chance = La tua probabilità di vittoria: **{ PERCENT($chance) }**
hint-next-clear = Al secondo posto «{ $move }»: { PERCENT($chance) }
hint-next-likely = «{ $move }» è probabilmente peggio: { PERCENT($chance) }
hint-next-close = «{ $move }» vale quasi altrettanto: { PERCENT($chance) }
hint-nothing = Per ora non devi fare niente.
hint-roll = Non c’è niente di meglio da fare prima.
hint-roll-nights = Il dado decide quante notti paghi, a { MONEY($rate) } l’una.
hint-claim-salary = Ti spettano { MONEY($amount) }, ma solo se li chiedi.
hint-claim-rent = Il tuo ospite paga { MONEY($rate) } a notte, ma solo se li chiedi.
