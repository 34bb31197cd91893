## Walking through a reviewed game

do-walk = Walk through the game
do-walk-back = Back
do-walk-on = Next
do-walk-earlier = Key moment
do-walk-later = Key moment
choose-moment = Jump to a key moment…
choose-retry = Try again from here…
walk-title = { $turn ->
        [0] ### The start
       *[other] ### Turn { $turn } of { $turns }
    }
walk-turn = { $turn ->
        [0] The start
       *[other] Turn { $turn }
    }
walk-chances = -# Chance of winning
walk-chance = { $player } { PERCENT($chance) }
walk-chance-rose = { $player } { PERCENT($chance) } · ▲ { $change }
walk-chance-fell = { $player } { PERCENT($chance) } · ▼ { $change }
about-the-end = The end
about-best-choice = Your choice was the best
about-close-choice = Your choice was close to the best
about-costly-choice = Your choice cost { $points ->
        [one] 1 point
       *[other] { $points } points
    }

## Trying a choice again

retry-title = ### Try again · turn { $turn }
retry-in-the-game = In the game you chose “{ $move }”: a { PERCENT($chance) } chance of winning.
retry-best = ✅ “{ $move }” wins **{ PERCENT($chance) }** of the time. **That is the best move.**
retry-close = 👍 “{ $move }” wins **{ PERCENT($chance) }** of the time. That is close to the best move’s { PERCENT($best) }.
retry-worse = ❌ “{ $move }” wins **{ PERCENT($chance) }** of the time. Another move wins { PERCENT($best) }: can you find it?
do-back-to-the-turn = Back to the turn
refused-not-your-choice = You can try again only from a choice that you made yourself.

## A position with one choice to make

ask-bid-with = { $who }, **bid or pass?** You have { MONEY($cash) }.
ask-claim = { $who }, **make your claim?** You have { MONEY($cash) }.
exercise-round = Round { $round } of { $limit }. After the last, the richest wins.
exercise-first-bankruptcy = The richest wins at the first bankruptcy.
refused-not-an-answer = That move is no longer one of this position’s answers. Please open it again.

## In a person's own statistics

recent-play = { $games ->
        [one] In your one reviewed game, your choices cost
       *[other] In your last { $games } reviewed games, your choices cost on average
    } **{ $points }** { $points ->
        [one] point
       *[other] points
    }
recent-each = Game by game, the latest last: { $each }
recent-reviewing = Reviewing your latest games…
recent-costliest = What costs you most: **{ $kind }**, at { $points ->
        [one] 1 point
       *[other] { $points } points
    } a game
choice-kind-land = buying land
choice-kind-building = how much to build
choice-kind-entrance = entrances
choice-kind-sale = what to auction
choice-kind-bid = bidding
choice-kind-pick = choosing a hotel to start with
choice-kind-claim = unclaimed salary and rent
