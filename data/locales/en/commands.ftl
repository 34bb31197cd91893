command-hotels = Play Hotels, the board game
command-start = Open a game in this channel
command-board = Bring the board and its buttons back to the bottom
command-status = The whole position in words
command-deed = A hotel’s prices and rents
command-deed-hotel = The hotel’s name
command-log = What has happened in this game, turn by turn
command-history = This server’s finished games, or in a direct message your own
command-leaderboard = This server’s best players
command-stats = A player’s wins and rating here, or in a direct message your levels and bests
command-stats-player = Whose. Leave it out for your own
command-rules = How to play, and what the board shows
command-help = This list of commands
command-pings = Turn your turn pings on or off
command-pings-setting = Whether to be pinged when a game waits for you
command-settings = This server’s rules, pace, language and channels
command-forget-me = Remove your name and id from everything the bot has stored
switch-on = On
switch-off = Off
command-games = Your running games, those that wait for you first
command-pause = Stop the clock until any player resumes
command-resume = Go on with a paused game
command-resign = Leave the game, or hand your seat to the computer or a friend
command-stop = End the game early, ranked by net worth

help-title = ### Commands
pings-on = You will be pinged when a game waits for you.
pings-off = You will not be pinged. `/hotels games` shows which games wait for you.

settings =
    ### Hotels in this server
    A new lobby starts with the rules, pace and language below.
    Games are allowed in { $channels }.
    { $threads ->
        [0] A game is played where it is started.
       *[other] Each game opens its own thread.
    }
every-channel = every channel
starters-language = The starter’s language
choose-channels = Allow games only in…
do-threads-on = Open a thread for each game

forget-question =
    {"**"}Remove your name and id from everything the bot has stored?**
    Your ratings and statistics go for good, in every server. The computer takes your seat in any running game. Others keep their games, with only your colour in them. Messages already posted stay.
forget-done = You are forgotten.
forget-cancelled = Nothing was removed.
do-forget-me = Forget me
do-keep-me = Cancel

posted-below = The board is at the bottom of the channel.
pace-asked = The pace changes once everyone at the table has agreed.

resign-question =
    {"**"}Leave this game?** You cannot come back.
    If you resign, your cash and hotels go to the bank. Or let the computer or a friend play on with them.
resign-handed = The computer has your seat.
resign-offered = Your friend has been asked. The seat is yours until they accept.
resign-done = You have resigned.
resign-cancelled = You are still in the game.

games-title = ### Your games
games-none = You are in no game. `/hotels start` opens one.
games-due = 🔔 { $link } · **your move**, due { $when }
games-waiting = 🔔 { $link } · **your move**
games-away = 💤 { $link } · the computer is keeping your seat
games-paused = ⏸️ { $link } · paused
games-running = 🎲 { $link } · turn { $turn }
games-lobby = 🪑 { $link } · not yet begun
games-shelved = 🗄️ { $link } · set aside on turn { $turn }, and kept until { $until }
games-shelved-elsewhere = 🗄️ { $link } · set aside on turn { $turn }. Resume it in that server by { $until }
games-more = -# And { $count } more.

status-title = ### Turn { $turn }: { $player }
status-last-move = Last move: { $player } rolled { $roll } and stopped on space { $space }.
status-paused = The game is paused.
status-player = { $player } · { MONEY($cash) } cash · net worth **{ MONEY($worth) }** · { $space ->
        [0] in the car park
       *[other] on space { $space } ({ $kind })
    }
status-squares = ; open squares on { $spaces }
status-for-sale = {"**"}For sale**
status-lot = { $hotel }: { MONEY($price) }, from space { $spaces }
status-lines = The Bank’s line follows space { $bank }, and the Town Hall’s follows { $town_hall }.
status-out = { $player } · out
status-land = { $hotel }: bare land
status-hotel = { $hotel }: { $built } of { $buildings } built, { MONEY($rate) } a night, { $entrances }
status-complete = { $hotel }: complete with facilities, { MONEY($rate) } a night, { $entrances }
status-entrances = { $count ->
        [0] no entrance
        [one] entrance on { $spaces }
       *[other] entrances on { $spaces }
    }
