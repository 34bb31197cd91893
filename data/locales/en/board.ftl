## Names

language-name = English

hotel-boomerang = Boomerang
hotel-fujiyama = Fujiyama
hotel-grand = Grand
hotel-president = President
hotel-royal = Royal
hotel-waikiki = Waikiki
hotel-taj = Taj
hotel-safari = Safari

colour-red = Red
colour-yellow = Yellow
colour-blue = Blue
colour-green = Green

# Each player's mark, on their car and entrances. No two may be alike.
initial-red = R
initial-yellow = Y
initial-blue = B
initial-green = G

space-buy = Buy land
space-build = Build
space-free_building = Free building
space-free_entrance = Free entrance

money = { MONEY($amount) }
list-comma = { ", " }
list-and = { $others } and { $last }

## The picture. Room is short: `hotels check-language` says what does not fit.

board-title = HOTELS
board-bank = Bank
board-town-hall = Town Hall
# The one letter on the car park's sign.
board-car-park = P
board-a-night = /night
board-land = land
board-auction-open = AUCTION · { $hotel } · bids from { MONEY($amount) }
board-auction-led = AUCTION · { $hotel } · going for { MONEY($amount) }
board-owes = OWES { MONEY($amount) }
board-leads = BIDS { MONEY($amount) }
board-to-bid = TO BID
board-passed = PASSED
board-first-entrance = First entrance
board-to-play = TO PLAY
board-winner = WINNER
board-out = Out
board-new = NEW!
board-to-pick = TO PICK
board-draft = THE DRAFT · pick a hotel that is already built
board-gained = +{ $amount }
board-lost = −{ $amount }
board-die-drive = Drive
board-die-nights = Nights
board-die-denied = Denied
board-die-approved = Approved
board-die-double = Double
board-die-free = Free

## The title deed

deed-heading = TITLE DEED
deed-land = Land { MONEY($price) }
deed-entrance = Each entrance { MONEY($price) }
deed-nights = { $nights ->
        [one] 1 night
       *[other] { $nights } nights
    }
deed-building = { $number ->
        [0] Main building
       *[other] Extension { $number }
    }
deed-facilities = Facilities
deed-stage = { $name } · { MONEY($cost) }
deed-now = NOW

## The cards for big moments

moment-bill = HOTEL BILL
moment-parties = { $guest } owes { $owner }
moment-stay = { $nights ->
        [one] 1 night
       *[other] { $nights } nights
    } × { MONEY($rate) }
moment-total = TOTAL
moment-unpaid = CAN’T PAY
moment-opening = GRAND OPENING
moment-a-night = { MONEY($rate) } a night
moment-sold = SOLD
moment-sold-to = From { $seller } to { $bank ->
        [1] the bank
       *[0] { $buyer }
    }
moment-bankrupt = BANKRUPT
moment-owed = owed { MONEY($amount) } to { $bank ->
        [1] the bank
       *[0] { $creditor }
    }

## Alt text

alt-moment-bill = A bill from { $hotel }: { $stay }. { $guest } pays { $owner } { MONEY($total) }.
alt-moment-unpaid = A bill from { $hotel }: { $stay }. { $guest } owes { $owner } { MONEY($total) } and is short of cash.
alt-moment-opening = Grand opening: { $owner } opens { $hotel } at { MONEY($rate) } a night.
alt-moment-sale = Sold at auction: { $hotel } goes from { $seller } to { $bank ->
        [1] the bank
       *[0] { $buyer }
    } for { MONEY($price) }.
alt-moment-bankrupt = { $player } is bankrupt, and their car is towed away.
alt-moment-ruined = { $player } is bankrupt over a debt of { MONEY($amount) } to { $bank ->
        [1] the bank
       *[0] { $creditor }
    }, and their car is towed away.
alt-empty = The Hotels board: a road of { $spaces } spaces between { $lands } empty lands.
alt-turn = The Hotels board. Turn { $turn }, { $player } to play.
alt-auction = The Hotels board. { $hotel } is up for auction.
alt-draft = The Hotels board. { $player } is to pick a built hotel.
alt-over = The Hotels board at the end. { $player } has won.
alt-move = { $player } rolled { $roll }.
alt-player = { $player } has { MONEY($cash) } and is { $space ->
        [0] in the car park
       *[other] on space { $space }
    }.
alt-land = { $owner } owns { $hotel }, not built.
alt-hotel = { $owner } owns { $hotel }, { MONEY($rate) } a night, { $count ->
        [0] no entrance
        [one] entrance on { $spaces }
       *[other] entrances on { $spaces }
    }.
alt-deed = The title deed of { $hotel }. Land { MONEY($land) }, each entrance { MONEY($entrance) }.
alt-stage = { $name }: { MONEY($cost) }, then { MONEY($rate) } a night.
alt-stage-now = { $name }, the stage now: { MONEY($cost) }, then { MONEY($rate) } a night.
