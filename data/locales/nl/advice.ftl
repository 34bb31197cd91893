odds-chance = { $times ->
        [0] geen
       *[other] { $times } op { $of } ({ PERCENT($percent) })
    }
odds-roll-title = ### Je volgende worp
odds-landing = 🎲 **{ $roll }** → { $space } { $kind }{ $bumps ->
        [0] {""}
        [one] , langs een auto
       *[other] , langs { $bumps } auto’s
    }
odds-salary = +{ MONEY($amount) }
odds-charge = **{ MONEY($rate) } per nacht** aan { $player } in { $hotel }
odds-no-bill = **Geen enkele worp levert een rekening op.**
odds-bill = **Een rekening: { $chance }.** Van { MONEY($smallest) } tot { MONEY($largest) }, gemiddeld { MONEY($average) }.
odds-no-debt = Je hebt altijd genoeg geld.
odds-debt =
    Meer dan je hebt: **{ $debt }**.
    Failliet, als je hotels alleen hun laagste prijs opbrengen: **{ $ruin }**.
odds-build-title =
    ### De bouwdobbelsteen
    🎁 Gratis, { $free }: je houdt { MONEY($cash) }
    ⛔ Geweigerd, { $denied }: je houdt { MONEY($cash) }
    ✅ Akkoord, { $approved }, of 💸 dubbel, { $double }, dan houd je over:
odds-build = **{ $hotel } ×{ $count }** ✅ { $approved } 💸 { $double }
odds-in-debt = **{ MONEY($amount) } schuld**

hint = 💡 **{ $move }**
hint-chance = Je winstkans: **{ PERCENT($chance) }**
hint-next-clear = Daarna is “{ $move }” het best: { PERCENT($chance) }
hint-next-likely = “{ $move }” is waarschijnlijk slechter: { PERCENT($chance) }
hint-next-close = “{ $move }” scheelt weinig: { PERCENT($chance) }
hint-nothing = Je hoeft nu niets te doen.
hint-roll = Er is niets wat je beter eerst kunt doen.
hint-roll-nights = De dobbelsteen bepaalt hoeveel nachten van { MONEY($rate) } je betaalt.
hint-claim-salary = Je krijgt die { MONEY($amount) } alleen als je erom vraagt.
hint-claim-rent = Je gast betaalt { MONEY($rate) } per nacht, maar alleen als je erom vraagt.
