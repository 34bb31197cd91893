## Names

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

space-buy = Buy land
space-build = Build
space-free_building = Free building
space-free_entrance = Free entrance

money = ${ $amount }
list-comma = { ", " }
list-and = { $others } and { $last }

## The picture

board-bank = Bank
board-town-hall = Town Hall
board-car-park = P
board-for-sale = Land ${ $price }
board-auction = Auction
board-first-entrance = First entrance
board-to-play = TO PLAY
board-winner = WINNER
board-out = Out

## The picture's alt text

alt-empty = The Hotels board: a road of { $spaces } spaces between { $lands } empty lands.
alt-turn = The Hotels board. Turn { $turn }, { $player } to play.
alt-over = The Hotels board at the end. { $player } has won.
alt-player = { $player } has ${ $cash } and is { $space ->
        [0] in the car park
       *[other] on space { $space }
    }.
alt-hotel = { $owner } owns { $hotel }, { $rate ->
        [0] not built
       *[other] ${ $rate } a night
    }.
