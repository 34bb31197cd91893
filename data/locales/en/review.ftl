## The Review panel

do-review = Review
do-see-choices = { $count ->
        [one] See your costliest choice
       *[other] See your { $count } costliest choices
    }
do-chart = Chart
do-previous-choice = Back
do-next-choice = Next
review-yours = ### Your luck and your play
review-no-choices = You had no choice to make.
review-took-over = Only your own choices count. The luck is the seat’s, from the start of the game.
review-handed-on = This counts the game until you handed your seat on.
review-everyone = ### Everyone
review-figures = { $player } · luck **{ $luck }** · play **{ $play }**
review-explained = A point is { PERCENT(1) } of the chance of winning, added up over the game. Luck is what the dice gave. Play is what choices gave up, so 0 is the best.
review-choice = ### Costly choice { $page } of { $pages } · turn { $turn }
review-close-choice = ### Choice { $page } of { $pages } · turn { $turn } · a close call
refused-reviews-busy = Several reviews are being made. Please try again in a minute.
refused-no-review = This game cannot be reviewed, because its record is not whole.

## Its chart

chances-title = CHANCE OF WINNING
chances-key = More colour, more chance
chances-rose = { $player } rose from { PERCENT($before) } to { PERCENT($after) }
chances-fell = { $player } fell from { PERCENT($before) } to { PERCENT($after) }
chances-no-swings = No single turn changed much.
alt-chances = A chart of each player’s chance of winning, from the start to turn { $turns }.
