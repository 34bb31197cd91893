## Luck and play. A point is one in a hundred of the chance of winning.

luck-and-play = { $luck } { $lost ->
        [0] Your choices cost you nothing.
        [one] Your choices cost you 1 point.
       *[other] Your choices cost you { $lost } points.
    }
dice-lucky = The dice gave you { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
dice-unlucky = The dice cost you { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
dice-even = The dice were fair to you.
points-explained = A point is 1% of the chance of winning.

## A costly choice

mistake-none = You made no real mistake. Well played!
mistake-only-small = You made no big mistake, but small ones added up.
mistake = { $made } { $better } { $why } Your chance of winning would have been { $better_chance }%, not { $chance }%.
mistake-made = You chose “{ $move }”.
mistake-lapsed-salary = You did not claim your salary.
mistake-lapsed-rent = You did not claim the rent at { $hotel }.
mistake-lapsed-entrances = You passed the Town Hall and left an entrance unbought.
mistake-better = “{ $move }” was better.
mistake-buy-nothing = It was better to take nothing.
mistake-why-salary = The ${ $amount } was yours just for asking.
mistake-why-rent = Your guest would have paid you ${ $rate } a night.
mistake-why-entrance = Everyone who stopped there would have paid you ${ $rate } a night.
mistake-why-shut-out = It earns ${ $rate } a night, and keeps the hotel opposite off that space.
mistake-why-better-square = That space was more likely to earn you rent when it mattered.
mistake-why-double = The die could double the price to ${ $double }, and you had only ${ $cash }.
mistake-why-reserve = Paying left you ${ $cash_left }, and one stay at a rival’s hotel could cost ${ $largest_bill }.
mistake-why-save = You would have kept ${ $saved } for something more useful.
mistake-why-wait = Even for free, it did not help you just then.
mistake-why-land = A hotel on that land can earn ${ $top_rate } a night.
mistake-why-take-land = It takes from a rival land where a hotel can earn ${ $top_rate } a night.
mistake-why-higher-rent = That hotel could then charge ${ $rate } a night.
mistake-why-build-towards = It is a step towards a hotel that charges ${ $top_rate } a night.
mistake-why-free-building = That building costs ${ $saved }, and you could have had it free.
mistake-why-keep-earner = The hotel that you sold earned more, at ${ $rate } a night.
mistake-why-sell-dearer = You were ${ $shortfall } short, and that hotel was worth more to sell: ${ $worth }.
mistake-why-keep-hotel = The hotel that you sold could have earned you ${ $top_rate } a night once finished.
mistake-why-worth-a-bid = That hotel cost ${ $worth } to make, and the next bid was ${ $price }.
mistake-why-bid-too-high = The hotel was not worth ${ $amount } to you: paying that leaves you ${ $cash_left }.
mistake-why-smaller-bid = A smaller bid could have saved you up to ${ $saved }.
mistake-why-pick = That hotel earns ${ $rate } a night from the start, and leaves you ${ $cash_left }.

## `hotels review`

report-swings = Biggest swings
report-swing = Turn { $turn }: { $colour } went from { $before }% to { $after }%.
report-choice = Turn { $turn }: { $sentence }
