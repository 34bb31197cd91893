## The results card. A player in a sentence is drawn as their badge and name.

finale-winner = WINNER
finale-last-standing = Last in business { $turns ->
        [0] before the first roll
        [one] after 1 turn
       *[other] after { $turns } turns
    }
finale-richest = Richest in town { $turns ->
        [0] before the first roll
        [one] after 1 turn
       *[other] after { $turns } turns
    }
finale-stopped = Game stopped
finale-stopped-when = { $turns ->
        [0] Before the first roll
        [one] After 1 turn
       *[other] After { $turns } turns
    }
finale-stopped-order = Players in order of net worth
finale-left-bankrupt = Bankrupt
finale-left-resigned = Resigned
finale-earned = Earned { MONEY($amount) } in rent
finale-earned-all = Earned { MONEY($amount) } in rent, forgot none
finale-forgot = { $count ->
        [0] Forgot no rent
        [one] Forgot 1 rent · { MONEY($amount) } a night
       *[other] Forgot { $count } rents · { MONEY($amount) } a night in all
    }

finale-costliest = COSTLIEST STAY
finale-stay-where = { $nights ->
        [one] 1 night
       *[other] { $nights } nights
    } at { $hotel }
finale-stay-who = { $guest } paid { $owner }
finale-no-stay = Nobody checked in
finale-top-earner = TOP EARNER
finale-no-earner = No rent was paid

finale-chart = NET WORTH
# A mark on a narrow axis: `$amount` thousands, which is `$dollars` in full.
finale-thousands = ${ $amount }k
finale-start = Start
finale-turn = Turn { $turn }
finale-point-stay = { $guest } pays { MONEY($amount) } for { $nights ->
        [one] 1 night
       *[other] { $nights } nights
    } at { $hotel }
finale-point-takeover = { $buyer } wins { $hotel } at auction for { MONEY($amount) }
finale-point-cleared = { $seller } loses { $hotel } to the bank for { MONEY($amount) }
finale-point-bankrupt = { $player } goes bankrupt
finale-point-resigned = { $player } resigns
finale-point-lead = { $player } takes the lead for good
finale-no-points = The game ended before fortunes turned

## The replay

finale-replay-turn = Turn { $turn } of { $turns }

## Alt text

alt-finale = The results of a game of Hotels. { $player } won { $turns ->
        [0] before the first roll
        [one] after 1 turn
       *[other] after { $turns } turns
    }.
alt-finale-stopped = A game of Hotels was stopped { $turns ->
        [0] before the first roll
        [one] after 1 turn
       *[other] after { $turns } turns
    }. Nobody won. The players are in order of net worth.
alt-finale-stopped-board = The Hotels board when the game was stopped. Nobody won.
alt-finale-worth = { $place }: { $player }, worth { MONEY($amount) }.
alt-finale-bankrupt = { $place }: { $player }, bankrupt on turn { $turn }.
alt-finale-resigned = { $place }: { $player }, resigned { $turn ->
        [0] before the first roll
       *[other] on turn { $turn }
    }.
alt-finale-stay = Costliest stay: { $guest } paid { $owner } { MONEY($amount) } for { $nights ->
        [one] 1 night
       *[other] { $nights } nights
    } at { $hotel }.
alt-finale-earner = { $hotel } earned most, { MONEY($amount) }.
alt-finale-no-rent = No rent was paid.
alt-finale-forgot = { $player } forgot { $count ->
        [one] 1 rent, { MONEY($amount) } a night
       *[other] { $count } rents, { MONEY($amount) } a night in all
    }.
alt-finale-point = { $turn ->
        [0] Before the first roll
       *[other] Turn { $turn }
    }: { $what }.
alt-replay = An animation of a game of Hotels, from the empty board to the end.
