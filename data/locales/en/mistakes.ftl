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
points-explained = A point is { PERCENT(1) } of the chance of winning.

## A costly choice

mistake-none = You made no real mistake. Well played!
mistake-only-small = You made no big mistake, but small ones added up.
mistake = { $made } { $better } Your chance of winning would have been { PERCENT($better_chance) }, not { PERCENT($chance) }.
mistake-same = { $made } { $better } Your chance of winning is about { PERCENT($chance) } either way.
mistake-made = You chose “{ $move }”.
mistake-lapsed-salary = You did not claim your salary.
mistake-lapsed-rent = You did not claim the rent at { $hotel }.
mistake-lapsed-entrances = You passed the Town Hall and left an entrance unbought.
mistake-better-clear = “{ $move }” was better.
mistake-better-likely = “{ $move }” was probably better.
mistake-better-close = It was close, but “{ $move }” may have been better.
mistake-nothing-clear = It was better to take nothing.
mistake-nothing-likely = It was probably better to take nothing.
mistake-nothing-close = It was close, but it may have been better to take nothing.

## `hotels review`

report-swings = Biggest swings
report-swing = Turn { $turn }: { $colour } went from { PERCENT($before) } to { PERCENT($after) }.
report-choice = Turn { $turn }: { $sentence }
