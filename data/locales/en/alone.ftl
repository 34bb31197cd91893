## The ladder, for someone who plays alone

ladder-top = three experts
ladder-beaten = 🪜 **Level { $rung } of { $rungs } beaten:** { $level }.
ladder-climbed = 🪜 **You have beaten three experts,** the last level.
do-next-level = Next: { $level }
do-easier-level = Easier: { $level }

## A person's own games, everywhere

career-none = You have not finished a game yet. `/hotels start` opens one against easy computers.
career-ladder = {"**"}Levels beaten alone**
career-rung = { $beaten ->
        [0] ⬜ { $level }
       *[other] ✅ { $level }
    }
career-bests = {"**"}Personal bests**
career-best-worth = { $preset }: net worth **{ MONEY($worth) }**
career-fastest-win = Classic: won in **{ $turns }** { $turns ->
        [one] turn
       *[other] turns
    }
career-run = Most wins in a row: **{ $count }**
career-dailies =
    {"**"}Daily games**
    Won **{ $wins }** of **{ $games }** · best **{ MONEY($worth) }** · longest streak **{ $streak }**
career-scope = -# Your games in every server and chat.
own-history-title = ### Your finished games, everywhere
own-history-empty = You have not finished a game yet. `/hotels start` opens one.
own-history-daily = { $line } · daily game
refused-only-your-own-stats = Outside a server you can see only your own. Ask in a server where they play.

## The daily game's par, its place on the host, and its reminder

daily-par-above = ⛳ **{ MONEY($gap) } better than par.** The expert scores { MONEY($par) } with these dice.
daily-par-level = ⛳ **Level with par.** The expert scores { MONEY($par) } with these dice too.
daily-par-below = ⛳ **{ MONEY($gap) } short of par.** The expert scores { MONEY($par) } with these dice.
daily-everywhere = { $count ->
        [one] 🌍 You are the only one to have finished it so far.
       *[other] 🌍 Place **{ $place }** of **{ $count }** who have finished it, in all servers and chats.
    }
do-play-daily = Play
refused-daily-was-shared = You have shared this result already.
daily-reminder = 🎲 **Today’s daily game is waiting for you.**
daily-reminder-hello = ⏰ I will remind you of the daily game here, at about this time each day, unless you have played it. `/hotels me` stops this.
me-daily-reminder-on = ⏰ **You are reminded of the daily game** by direct message, at the time of day when you asked. A week without playing stops it.
me-daily-reminder-off = 🎲 **You are not reminded of the daily game.**
do-daily-reminder-on = Remind me daily
do-daily-reminder-off = Stop reminding me
