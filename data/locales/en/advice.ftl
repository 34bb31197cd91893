## Odds

odds-chance = { $times ->
        [0] none
       *[other] { $times } in { $of } ({ $percent }%)
    }
odds-roll-title = ### Your next roll
odds-landing = 🎲 **{ $roll }** → { $space } { $kind }{ $bumps ->
        [0] {""}
        [one] , past a car
       *[other] , past { $bumps } cars
    }
odds-salary = +${ $amount }
odds-charge = **${ $rate } a night** to { $player } at { $hotel }
odds-no-bill = **No roll brings a bill.**
odds-bill = **A bill: { $chance }.** From ${ $smallest } to ${ $largest }, ${ $average } on average.
odds-no-debt = You have the cash for any of them.
odds-debt =
    More than your cash: **{ $debt }**.
    Bankrupt, if your hotels fetch only their lowest price: **{ $ruin }**.
odds-build-title =
    ### The planning die
    🎁 Free, { $free }: you keep ${ $cash }
    ⛔ Denied, { $denied }: you keep ${ $cash }
    ✅ Approved, { $approved }, or 💸 double, { $double }, leaves you:
odds-build = **{ $hotel } ×{ $count }** ✅ { $approved } 💸 { $double }
odds-in-debt = **${ $amount } in debt**

## Hints

hint = 💡 **{ $move }**
hint-chance = Your chance of winning: **{ $chance }%**
hint-next-clear = Next best is “{ $move }”: { $chance }%
hint-next-likely = “{ $move }” is probably worse: { $chance }%
hint-next-close = “{ $move }” is close: { $chance }%
hint-nothing = There is nothing that you need to do just now.
hint-roll = There is nothing better to do first.
hint-roll-nights = The die decides how many nights you pay ${ $rate } for.
hint-claim-salary = The ${ $amount } is yours only if you ask.
hint-claim-rent = Your guest pays ${ $rate } a night, but only if you ask.
