## Odds

odds-chance = { $times ->
        [0] none
       *[other] { $times } in { $of } ({ PERCENT($percent) })
    }
odds-roll-title = ### Your next roll
odds-landing = 🎲 **{ $roll }** → { $space } { $kind }{ $bumps ->
        [0] {""}
        [one] , past a car
       *[other] , past { $bumps } cars
    }
odds-salary = +{ MONEY($amount) }
odds-charge = **{ MONEY($rate) } a night** to { $player } at { $hotel }
odds-no-bill = **No roll brings a bill.**
odds-bill = **A bill: { $chance }.** From { MONEY($smallest) } to { MONEY($largest) }, { MONEY($average) } on average.
odds-no-debt = You have the cash for any of them.
odds-debt =
    More than your cash: **{ $debt }**.
    Bankrupt, if your hotels fetch only their lowest price: **{ $ruin }**.
odds-build-title =
    ### The planning die
    🎁 Free, { $free }: you keep { MONEY($cash) }
    ⛔ Denied, { $denied }: you keep { MONEY($cash) }
    ✅ Approved, { $approved }, or 💸 double, { $double }, leaves you:
odds-build = **{ $hotel } ×{ $count }** ✅ { $approved } 💸 { $double }
odds-in-debt = **{ MONEY($amount) } in debt**

## Hints

hint = 💡 **{ $move }**
hint-chance = Your chance of winning: **{ PERCENT($chance) }**
hint-next-clear = Next best is “{ $move }”: { PERCENT($chance) }
hint-next-likely = “{ $move }” is probably worse: { PERCENT($chance) }
hint-next-close = “{ $move }” is close: { PERCENT($chance) }
hint-nothing = There is nothing that you need to do just now.
hint-roll = There is nothing better to do first.
hint-roll-nights = The die decides how many nights you pay { MONEY($rate) } for.
hint-claim-salary = The { MONEY($amount) } is yours only if you ask.
hint-claim-rent = Your guest pays { MONEY($rate) } a night, but only if you ask.
