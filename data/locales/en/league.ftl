log-title = ### The game so far · page { $page } of { $pages }
do-first = First
do-earlier = Earlier
do-later = Later
do-latest = Latest

export-ready = The game’s record, move by move. It names players only by colour.

history-title = ### Finished games
history-empty = No game has been finished in this server yet. `/hotels start` opens one.
history-game = `{ $number }` { $when } · 🏆 { $player }, ahead of { $others }
history-game-unrated = `{ $number }` { $when } · 🏆 { $player }, ahead of { $others } · not rated
history-handed-over = { $player } (handed over)
history-option = Game { $number } · { $winner }
history-stopped = `{ $number }` { $when } · 🏁 Stopped, with no winner: { $players }
history-option-stopped = Game { $number } · stopped
about-game = { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
choose-game = See a game’s results…

do-span-all = All time
do-span-month = This month
do-span-champions = Champions
do-previous = Previous
do-next = Next
do-post = Post for all
refused-may-not-speak = You cannot send messages in this channel, so I cannot post it for you.
leaderboard-title-all = ### Leaderboard · all time
leaderboard-title-month = ### Leaderboard · { $month }
leaderboard-title-champions = ### Past champions
leaderboard-empty-month = Nobody is rated this month yet. Everyone starts each month at { NUMBER(1000) }.
leaderboard-empty-champions = None yet. Whoever leads when a month ends is its champion.
leaderboard-season = 🏆 { $month } · { $champions } · { $rating }
leaderboard-others = { $count } more
leaderboard-own = -# Your place: { $place }, with a rating of { $rating }
leaderboard-unplaced = -# You have no place here yet. Finish a game against another person, without hints.
leaderboard-empty-all = Nobody is rated yet. A game counts when two or more people play it to its end, without hints.
leaderboard-line = { $place } { $name } · { $rating } · won { $wins } of { $games }
league-with-leads = { $line } · beat every rated rival in { $leads }
leaderboard-explained = -# Your rating rises when you finish ahead of other people, even if a computer wins the game.
leaderboard-forgotten = someone who asked to be forgotten
leaderboard-forgotten-lead = { $place } { leaderboard-forgotten } · { $rating }

stats-title = ### 🏨 { $name }
stats-none = {"**"}{ $name }** has not finished a game in this server.
stats-games = Won **{ $wins }** of **{ $games }** { $games ->
        [one] game
       *[other] games
    }
stats-league = { $games ->
        [0] Not rated yet: that takes a finished game against another person, without hints
       *[other] Rating **{ $rating }** · won { $wins } of { $games } rated
    }
stats-computers = Against { $level } computers: finished ahead of **{ $ahead }** of { $met }
stats-favourite = Favourite hotel: **{ $hotel }**, which has earned { MONEY($earned) }
# The most that one stay has paid them.
stats-best-night = Best night: **{ MONEY($amount) }** from one guest
stats-forgotten = Forgotten rent: { $count ->
        [0] none
        [one] once, at { MONEY($nightly) } a night
       *[other] { $count } times, at { MONEY($nightly) } a night in all
    }
