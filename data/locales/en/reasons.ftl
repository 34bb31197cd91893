## Why the better of two moves is better

reason-salary = Why: the { MONEY($amount) } is yours just for asking.
reason-unclaimed-rent = Why: your guest pays { MONEY($rate) } a night, but only if you ask.
reason-double = Why: with the other move, the die could double the price to { MONEY($double) }. You have only { MONEY($cash) }.
reason-gamble = Why: it is a gamble worth taking. If the die makes it free, your chance is { PERCENT($chance_if_free) }.
reason-no-gamble = Why: the other move is a needless gamble. If the die doubles its price, your chance is { PERCENT($chance_if_double) }.
reason-covers-debt = Why: it should clear your debt. The other sale would leave you about { MONEY($shortfall) } short.
reason-forced-sale = Why: the bills ahead. It cuts your risk of a forced sale from { PERCENT($other_risk) } to { PERCENT($risk) }.
reason-shut-out = Why: it shuts { $hotel } out of space { $space }.
reason-keeps-square = Why: it leaves space { $space } for your { $hotel }.
reason-denies-hotel = Why: it keeps { $hotel } out of a rival’s hands.
reason-cars-near = Why: a rival is about to drive past. That is about { MONEY($amount) } more rent within two turns.
reason-worth = Why: it leaves your net worth, in cash and hotels, about { MONEY($amount) } higher.
reason-rent = Why: it should earn about { MONEY($amount) } more rent.
reason-prospect = Why: what { $hotel } can become. Finished, it charges { MONEY($top_rate) } a night at each entrance.
reason-price = Why: it leaves you about { MONEY($amount) } more cash, and that counts for more here than what you give up.
reason-none = No one reason stands out.
reason-none-close = It is close, and no one reason stands out.

## Two moves side by side, the better first

compare-nothing = Take nothing
compare-ahead = You are { MONEY($amount) } ahead in net worth, { $rounds ->
        [one] in the last round
       *[other] with { $rounds } rounds left
    }.
compare-behind = You are { MONEY($amount) } behind in net worth, { $rounds ->
        [one] in the last round
       *[other] with { $rounds } rounds left
    }.
compare-level = You are level in net worth, { $rounds ->
        [one] in the last round
       *[other] with { $rounds } rounds left
    }.
compare-title = “{ $better }” vs “{ $other }”, as a forecast:
compare-sale = • Sold to: { $better } vs { $other }
compare-buyer-you = you for { MONEY($amount) }
compare-buyer-rival = a rival for { MONEY($amount) }
compare-buyer-bank = the bank for { MONEY($amount) }
compare-cash = • Cash left: { $better } vs { $other }
compare-rent-to-end = • Rent earned by the end: { $better } vs { $other }
compare-rent-ahead = • Rent earned in { $rounds } rounds: { $better } vs { $other }
compare-bills-to-end = • Rent paid by the end: { $better } vs { $other }
compare-bills-ahead = • Rent paid in { $rounds } rounds: { $better } vs { $other }
compare-lead = • Lead in net worth at the end: { $better } vs { $other }
compare-risk = • Forced sale within { $rolls } rolls: { PERCENT($better) } vs { PERCENT($other) }
compare-risk-with-die = • Forced sale, by the die or within { $rolls } rolls: { PERCENT($better) } vs { PERCENT($other) }
compare-luck = • Chance after the planning die: { $better } vs { $other }
compare-auction = These assume the price that the bidding is expected to reach.
compare-approved = The sums assume plain approval from the die.
compare-open-claims = The sums count the salary or rent that is due now.
compare-range = { $worst }–{ PERCENT($best) }
compare-certain = { PERCENT($chance) }
compare-below-zero = −{ MONEY($amount) }

## What happened in a turn that changed the game

swing-roll = { $player } rolled a { $roll } and stopped on space { $space } ({ $kind }).
swing-missed = { $player } rolled a { $roll } and missed every entrance, on space { $space }.
swing-bill = { $player } stayed { $nights ->
        [one] 1 night
       *[other] { $nights } nights
    } at { $hotel }, for { MONEY($amount) }.
swing-bill-and-sale = { $player } owed { MONEY($amount) } at { $hotel }, and had to auction a hotel.
swing-ruin = { $player } owed { MONEY($amount) } at { $hotel }, and went bankrupt.
swing-lapse = { $player } did not claim the rent at { $hotel }.
swing-bought = { $player } won { $hotel } at auction, for { MONEY($amount) }.
swing-unsold = Nobody bid for { $hotel }, so { $player } got { MONEY($amount) } from the bank.
swing-denied = { $player } was denied permission to build at { $hotel }.
swing-approved = { $player } built at { $hotel }, for { MONEY($amount) }.
swing-double = { $player } had to pay double to build at { $hotel }: { MONEY($amount) }.
swing-free = The planning die let { $player } build free at { $hotel }.
swing-land = { $player } bought the land of { $hotel }.
swing-gift = { $player } took a free building at { $hotel }.
swing-facilities = { $player } added the facilities at { $hotel }.
swing-entrance = { $player } gave { $hotel } an entrance on space { $space }.
swing-declined = { $player } turned down what was on offer.
swing-resigned = { $player } resigned.
swing-unclear = No one move stands out in this turn.
