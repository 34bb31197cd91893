## Limits, votes, and the questions that come before something final.

limit-idle = Unless someone plays on, it is stopped { $when }.
limit-round-ends = 🏆 Scored as it stands { $when }, when the round ends.
limit-stands-still = 🏆 **Unless it is resumed, the tournament scores it as it stands { $when }.**
lobby-closes = Closes { $when } if nothing happens.
lobby-hints-off = 💡 Hints are off. They would make the game unrated.
lobby-hints-on = 💡 Hints are on, so the game is unrated.
unrated-hints = Not rated: hints were on.
review-had-hints = Hints were on. A move taken from one counts here as your own.

stop-if-agreed = { $rated ->
        [0] If all agree, nobody wins. If the others go away instead, net worth decides. It is not rated.
       *[other] If all agree, nobody wins and it is not rated. If the others go away instead, net worth decides and it is rated.
    }
stop-while-away = { $rated ->
        [0] Someone is away, so net worth would decide. It is not rated.
       *[other] Someone is away, so net worth would decide, and it would be rated.
    }
stop-in-tournament = The tournament scores it either way.
vote-lapses = The vote is off { $when }, or once someone moves without agreeing.

points-of = { $player } +{ $points }
round-points = 🏆 Points for round { $round }: { $points }
next-is-a-round = Round { $round } begins when every table has finished. Standings: { $standings }
next-is-the-final = The leaders play the final when every table has finished. Standings: { $standings }
after-the-final = 🏆 That was the final. The tournament’s result is in { $standings }

do-ask-resign = Resign…
resign-daily-question = **Resign the daily game?** You score { MONEY(0) } for its day, and cannot play that day again.
resign-try-question = **Resign this private game?** It ends at once. The game that it came from is not changed.
resign-alone-question = **Leave this game?** Resigning returns your hotels to the bank, or the computer can play on for you. Neither can be undone.
refused-friends-are-expected = **Begin without them?** { $count ->
        [one] Someone who was invited has not come yet, and would lose their seat.
       *[other] { $count } people who were invited have not come yet, and would lose their seats.
    }
do-friends-are-expected = Begin without them
begun-anyway = The game has begun.
refused-stop-as-moderator = You have played in this game, so it takes a vote to stop it. As a moderator you can **overrule the vote**: the game then ends at once with no winner and no rating, and everyone sees that you stopped it.
do-stop-as-moderator = Stop it as a moderator
overruled = You have stopped the game.
refused-cannot-overrule = Only someone with Manage Channels can stop a game with no vote.
