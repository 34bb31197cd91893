told-first = { $player } rolled highest, a { $roll }, and starts.
# Here and below, $die is a small picture of the die with a space after it, or nothing.
told-moved = { $player } rolled { $die }{ $roll }{ $bumps ->
        [0] {""}
        [one] , passed a parked car
       *[other] , passed { $bumps } parked cars
    } and stopped on space { $space } ({ $kind }).
told-end-turn = { $player } ended the turn.
told-land-bought = { $player } bought { $hotel } for { MONEY($amount) }.
told-land-taken = { $player } took the unbuilt { $hotel } from { $other } for { MONEY($amount) }.
buildings = { $count ->
        [one] a building
       *[other] { $count } buildings
    }
told-planning-denied = { $player } was { $die }**denied** permission to build at { $hotel }.
told-planning-approved = { $player } got { $die }permission and put up { buildings } at { $hotel } for { MONEY($cost) }.
told-planning-double = { $player } had to pay { $die }**double** for { buildings } at { $hotel }: { MONEY($cost) }.
told-planning-free = { $player } got { $die }permission and put up { buildings } at { $hotel } **free**.
told-free-building = { $player } got a free building at { $hotel }, now { MONEY($rate) } a night.
told-facilities = { $player } added facilities to { $hotel } for { MONEY($amount) }.
told-new-rent = { $told } It is now { MONEY($rate) } a night.
told-entrance = { $player } bought { $hotel } an entrance on { $space } for { MONEY($price) }.
told-free-entrance = { $player } gave { $hotel } a free entrance on { $space }.
told-salary = { $other } claimed { MONEY($amount) } at the Bank.
told-rent-claimed = { $player } claimed rent.
told-nights = { $player } stayed { $die }{ $nights ->
        [one] 1 night
       *[other] { $nights } nights
    } at { $hotel }: the bill is **{ MONEY($amount) }**.
told-lost-salary = { $player } did not claim the salary, and lost { MONEY($worth) }.
told-lost-rent = { $player } did not claim rent at { $hotels }, and lost { MONEY($worth) } a night.
told-lost-entrances = { $player } left the Town Hall with no new entrance for { $hotels }.
told-bid = { $player } bid { MONEY($amount) }.
told-pass = { $player } passed.
told-sold = { $player } won { $hotel } from { $other } for { MONEY($amount) }.
told-sold-to-bank = Nobody bid: the bank paid { $other } { MONEY($amount) } and cleared { $hotel }.
told-auction-void = The auction of { $hotel } is off.
told-bankrupt = { $player } is **bankrupt**.
told-resigned = { $player } resigned.
told-stopped = The game was stopped.
told-picked = { $player } picked { $hotel } for { MONEY($price) }.
told-stay = { $player } paid { $other } { MONEY($amount) } for { $die }{ $nights ->
        [one] 1 night
       *[other] { $nights } nights
    } at { $hotel }.
told-rent = { $player } paid { $other } { MONEY($amount) } for the stay at { $hotel }.
told-building = { $player } paid the bank { MONEY($amount) } for building at { $hotel }.
told-turn = Turn { $turn }
# Someone with no seat, whose name has nothing to see in it.
nameless = Unnamed player

noted-timed-out = ⏰ { $player } ran out of time, so the computer moved.
noted-away = ⏰ { $player } ran out of time again. The computer keeps the seat until they are back.
noted-back = { $player } is back.
noted-reminder = ⏰ Time is running out.
noted-undone = { $player } took back “{ $move }”.
noted-paused = { $player } paused the game.
noted-resumed = { $player } resumed the game.
noted-offered = { $player } offered their seat to { $friend }.
noted-offer-declined = { $friend } declined the seat of { $player }.
noted-offer-withdrawn = { $player } withdrew the offer of their seat to { $friend }.
noted-handed-over = { $player } took over from { $former }.
noted-stop-proposed = { $player } proposed to stop.
noted-stop-agreed = { $player } agreed to stop.
noted-played-on = { $player } wants to play on, so the vote to stop is off.
noted-vote-lapsed = The players have changed, so the vote to stop is off.
noted-moderator-stopped = 🛑 { $player } stopped the game, as a moderator.
noted-finish-asked = { $player } had the computers finish the game.
noted-set-aside = The game was set aside.
noted-removed = { $player } removed { $other } from the lobby.
noted-lobby-closed = { $player } closed the lobby.
noted-lobby-expired = Nobody began, so the lobby has closed.
noted-abandoned = Nobody has played for 30 days.
noted-closing-soon = ⏰ This game will be stopped in { $days } days unless a player comes back.
noted-pace-proposed = { $player } proposed another pace: { $pace }.
noted-pace-kept = { $player } wants to keep the pace as it is.
noted-pace-changed = ⏳ The pace is now { $pace }.

## One line for a player. Each `did-` is one thing that they did

digest = { $player } { $deeds }.
digest-comma = {", "}
digest-and = { $others } and { $last }
digest-more = And { $count } more: see the log.
digest-much-more = Much more is in the log.
did-drive = drove to space { $space }
did-pick = picked { $hotel }
did-buy-land = bought { $hotel }
did-take-land = took { $hotel } from { $other }
did-build = put up { $count ->
        [one] a building
       *[other] { $count } buildings
    } at { $hotel }{ $face ->
        [free] {" "}for free
        [double] {" "}at double price
       *[approved] {""}
    }
did-open = built { $hotel } ({ MONEY($rate) } a night)
did-raise = raised { $hotel } from { MONEY($before) } to { MONEY($rate) } a night
did-get-building = got a free building at { $hotel } (now { MONEY($rate) } a night)
did-get-denied = was denied permission at { $hotel }
did-add-entrance = gave { $hotel } { $count ->
        [one] an entrance on { $space }
       *[other] { $count } entrances
    }
did-pay-rent = paid { $other } { MONEY($amount) } { $count ->
        [one] at
       *[other] for { $count } stays at
    } { $hotel }
did-draw-salary = drew { MONEY($amount) } in salary
did-miss-rent = missed a rent of { MONEY($amount) } a night
did-miss-salary = missed the { MONEY($amount) } salary
did-owe = could not pay { MONEY($amount) }
did-win-auction = won { $hotel } from { $other } for { MONEY($amount) }
did-lose-to-bank = lost { $hotel } to the bank
did-leave-bankrupt = went **bankrupt**
did-leave-resigned = resigned
