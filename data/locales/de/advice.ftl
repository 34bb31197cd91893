odds-chance = { $times ->
        [0] nie
       *[other] { $times } von { $of } ({ PERCENT($percent) })
    }
odds-roll-title = ### Dein nächster Wurf
odds-landing = 🎲 **{ $roll }** → { $space } { $kind }{ $bumps ->
        [0] {""}
        [one] , an 1 Auto vorbei
       *[other] , an { $bumps } Autos vorbei
    }
odds-salary = +{ MONEY($amount) }
odds-charge = **{ MONEY($rate) }/Nacht** an { $player } für { $hotel }
odds-no-bill = **Kein Wurf bringt eine Rechnung.**
odds-bill = **Eine Rechnung: { $chance }.** { MONEY($smallest) } bis { MONEY($largest) }, im Schnitt { MONEY($average) }.
odds-no-debt = Dein Bargeld reicht für jede davon.
odds-debt =
    Mehr als dein Bargeld: **{ $debt }**.
    Pleite, falls deine Hotels nur das Mindestgebot bringen: **{ $ruin }**.
odds-build-title =
    ### Der Bauwürfel
    🎁 Gratis, { $free }: Du behältst { MONEY($cash) }
    ⛔ Abgelehnt, { $denied }: Du behältst { MONEY($cash) }
    ✅ Genehmigt, { $approved }, oder 💸 doppelt, { $double }: Dir bleiben
odds-build = **{ $hotel } ×{ $count }** ✅ { $approved } 💸 { $double }
odds-in-debt = **{ MONEY($amount) } Schulden**

hint = 💡 **{ $move }**
hint-chance = Deine Siegchance: **{ PERCENT($chance) }**
hint-next-clear = Am zweitbesten ist „{ $move }“: { PERCENT($chance) }
hint-next-likely = „{ $move }“ ist wohl schlechter: { PERCENT($chance) }
hint-next-close = „{ $move }“ ist fast so gut: { PERCENT($chance) }
hint-nothing = Du musst gerade nichts tun.
hint-roll = Vorher gibt es nichts Besseres zu tun.
hint-roll-nights = Der Würfel sagt, wie viele Nächte zu { MONEY($rate) } du zahlst.
hint-claim-salary = Die { MONEY($amount) } bekommst du nur, wenn du sie kassierst.
hint-claim-rent = Dein Gast zahlt { MONEY($rate) } pro Nacht, aber nur, wenn du kassierst.
