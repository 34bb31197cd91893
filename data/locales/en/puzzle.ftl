## A puzzle

command-puzzle = One position: find the best move
puzzle-title = ### 🧩 What is best?
puzzle-rating = Your rating is { $rating }, and this puzzle’s is { $difficulty }.
do-next-puzzle = Next puzzle
do-puzzles = Puzzles
refused-puzzle-gone = That puzzle is no longer in the set. `/hotels puzzle` gives another.

## Its solution

puzzle-best = ### ✅ That is the best move!
puzzle-good = ### ✅ That is about as good as the best move
puzzle-missed = ### ❌ There was a better move
puzzle-board = The board shows the best move.
puzzle-board-approved = The board shows the best move, if the planning die approves.
puzzle-option = {"**"}{ PERCENT($chance) }** { $move }
puzzle-your-option = {"**"}{ PERCENT($chance) } { $move }** ← you
puzzle-other-options = -# { $count ->
        [one] One more move wins { PERCENT($chance) }.
       *[other] { $count } more moves win { PERCENT($chance) } or less.
    }
puzzle-rating-rose = Your rating rises by { $change } to { $rating }.
puzzle-rating-fell = Your rating falls by { $change } to { $rating }.
puzzle-not-rated = You have answered this one before, so your rating stays at { $rating }.

## For a channel

do-ask-the-channel = Ask the channel
puzzle-for-all = ### 🧩 For everyone: what is best?
puzzle-tally = Only you see your answer. { $answered ->
        [0] Nobody has answered yet.
       *[other] Solved by { $solved } of { $answered } so far.
    }

## A person's own mistakes

do-my-mistakes = My mistakes
do-next-mistake = Next mistake
puzzle-mistake-title = ### 🧩 What was best here?
puzzle-from-your-game = This is turn { $turn } of one of your own games.
puzzle-in-the-game = In the game you chose “{ $move }”.
refused-no-mistakes = There is none to practise yet. Press **Review** when a game of yours ends, and its costly choices will come here.

## In a person's own statistics

recent-puzzles = Puzzle rating: **{ $rating }**
