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
hint-next-best = Next best is “{ $move }”: { $chance }%
hint-nothing = There is nothing that you need to do just now.
hint-pick = It earns ${ $rate } a night from the first roll, and you keep ${ $cash_left }.
hint-roll = There is nothing better to do first.
hint-roll-nights = The die decides how many nights you pay ${ $rate } for.
hint-claim-salary = The ${ $amount } is yours only if you ask.
hint-claim-rent = Your guest pays ${ $rate } a night, but only if you ask.
hint-buy-land = For ${ $price } you get land that can earn ${ $top_rate } a night.
hint-take-land = For ${ $price } you take from a rival land that can earn ${ $top_rate } a night.
hint-build = The rent rises to ${ $rate } a night, and at the deed’s price you keep ${ $cash_left }.
hint-build-towards = It is a step towards ${ $top_rate } a night, and at the deed’s price you keep ${ $cash_left }.
hint-free-building = It saves you ${ $saved }, and the rent is then ${ $rate } a night.
hint-facilities = The rent rises to ${ $rate } a night, and you keep ${ $cash_left }.
hint-entrance = Every rival who stops there pays you ${ $rate } a night.
hint-shut-out = It earns ${ $rate } a night, and shuts out the hotel opposite.
hint-keep-reserve = Keep your ${ $cash }: your next roll could cost ${ $largest_bill }.
hint-save-cash = Nothing on offer is worth its price to you now. Keep your ${ $cash }.
hint-sell = You are ${ $shortfall } short. This is the sale that hurts least, and it fetches ${ $floor } or more.
hint-bid = The hotel is worth up to ${ $limit } to you.
hint-pass = Bids start at ${ $lowest } now, and it is worth at most ${ $limit } to you.
