told-first = { $player } rolled highest, a { $roll }, and starts.
told-moved = { $player } rolled { $roll }{ $bumps ->
        [0] {""}
        [one] , drove past a parked car
       *[other] , drove past { $bumps } parked cars
    } and stopped on space { $space } ({ $kind }).
told-drove = 🎲{ $roll } { $player } drove { $bumps ->
        [0] to
       *[other] past a taken space to
    } { $space }.
told-after-roll = 🎲{ $roll } { $what }
told-end-turn = { $player } ended the turn.
told-land-bought = { $player } bought { $hotel } for ${ $amount }.
told-land-taken = { $player } took the unbuilt { $hotel } from { $other } for ${ $amount }.
buildings = { $count ->
        [one] a building
       *[other] { $count } buildings
    }
told-planning-denied = { $player } was **denied** permission to build at { $hotel }.
told-planning-approved = { $player } got permission and put up { buildings } at { $hotel } for ${ $cost }.
told-planning-double = { $player } had to pay **double** for { buildings } at { $hotel }: ${ $cost }.
told-planning-free = { $player } got permission and put up { buildings } at { $hotel } **free**.
told-free-building = { $player } got a free building at { $hotel }, now ${ $rate } a night.
told-facilities = { $player } added facilities to { $hotel } for ${ $amount }.
told-entrance = { $player } bought { $hotel } an entrance on { $space } for ${ $price }.
told-free-entrance = { $player } gave { $hotel } a free entrance on { $space }.
told-salary = { $other } claimed ${ $amount } at the Bank.
told-rent-claimed = { $player } claimed rent.
told-nights = { $player } stayed { $nights ->
        [one] 1 night
       *[other] { $nights } nights
    } at { $hotel }: the bill is **${ $amount }**.
told-lost-salary = { $player } did not claim the salary, and lost ${ $worth }.
told-lost-rent = { $player } did not claim rent at { $hotels }, and lost ${ $worth } a night.
told-lost-entrances = { $player } left the Town Hall with no new entrance for { $hotels }.
told-bid = { $player } bid ${ $amount }.
told-pass = { $player } passed.
told-sold = { $player } won { $hotel } from { $other } for ${ $amount }.
told-sold-to-bank = Nobody bid: the bank paid { $other } ${ $amount } and cleared { $hotel }.
told-auction-void = The auction of { $hotel } is off.
told-bankrupt = { $player } is **bankrupt**.
told-resigned = { $player } resigned.
told-stopped = The game was stopped.
told-nothing = The game moved on.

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
