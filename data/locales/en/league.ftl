log-title = ### The game so far · page { $page } of { $pages }
do-first = First
do-earlier = Earlier
do-later = Later
do-latest = Latest

export-ready = The game’s record, move by move. It names players only by colour.

history-title = ### Finished games
history-empty = No game has been finished in this server yet. `/hotels start` opens one.
history-game = `{ $number }` { $when } · 🏆 { $player }, ahead of { $others }
history-option = Game { $number } · { $winner }
history-stopped = `{ $number }` { $when } · 🏁 Stopped, with no winner: { $players }
history-option-stopped = Game { $number } · stopped
about-game = { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
choose-game = See a game’s results…

leaderboard-title = ### Leaderboard
leaderboard-empty = Nobody is rated yet. A game counts when two or more people play it to its end.
leaderboard-line = { $place } **{ $name }** · { $rating } · won { $wins } of { $games }

stats-title = ### 🏨 { $name }
stats-none = {"**"}{ $name }** has not finished a game in this server.
stats-games = Won **{ $wins }** of **{ $games }** { $games ->
        [one] game
       *[other] games
    }
stats-league = { $games ->
        [0] Not rated yet: that takes a finished game against another person
       *[other] Rating **{ $rating }** · won { $wins } of { $games } rated
    }
stats-favourite = Favourite hotel: **{ $hotel }**, which has earned ${ $earned }
stats-best-night = Best night: **${ $amount }** from one guest
stats-forgotten = Forgotten rent: { $count ->
        [0] none
        [one] once, at ${ $nightly } a night
       *[other] { $count } times, at ${ $nightly } a night in all
    }
