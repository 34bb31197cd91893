command-tournament = Game night for 4 to 64 people
command-tournament-pace = Live or by post. Live if left out
command-tournament-rounds = How many rounds come before the final. Two if left out
command-tournament-rules = The rules of each game. Quick if left out
command-tournament-starts = How long the sign-up stays open. 15 minutes, or a day by post, if left out
switch-minutes-5 = In 5 minutes
switch-minutes-15 = In 15 minutes
switch-minutes-60 = In an hour
switch-minutes-1440 = In a day
switch-minutes-4320 = In 3 days

do-sign-up = Sign up
do-withdraw = Withdraw
do-organise = Organise
do-my-table = My table
do-everyone = Everyone
do-rejoin = Count me back in
do-start-now = Start now
do-call-off = Call it off
do-remove-entrant = Remove them
choose-entrant = Remove someone…

thread-name-round = Round { $round } · Table { $table }
thread-name-final = Tournament final

tournament-sign-up =
    ### 🏆 { $name }
    Starts { $when }. { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    } at tables of three or four, then the top four play a final.
tournament-scoring =
    {"**"}Points by place:** { $of4 } at a table of four, { $of3 } of three, { $of2 } of two.
    {"**"}Ties:** most wins, then total net worth, then who signed up first.
    {"**"}Leaving:** whoever leaves a game or the tournament ranks behind whoever stays.
    {"**"}No move:** leave a game before your first move, and you score 0. Never turn up, and you also sit out until you ask to come back.
tournament-limits-live = -# A game ends by net worth after { $round } hours, or once it has stood still for { $still } minutes. If it never got going, whoever stayed scores { $average }.
tournament-limits-post = -# A game ends by net worth after { $round } days, or once it has stood still for { $still } days. If it never got going, whoever stayed scores { $average }.
tournament-entered = {"**"}{ $count } signed up** · it takes { $fewest } to { $most }
tournament-title = ### 🏆 { $name } · { $stage }
tournament-round = Round { $round } of { $rounds }
tournament-final = Final
tournament-table = Table { $table }
tournament-opening = ⏳ { $table } · opening
tournament-playing = 🎲 { $table } · playing
tournament-table-won = ✅ { $table } · { $first } won
tournament-table-computer-won = ✅ { $table } · a computer won
tournament-table-finished = ✅ { $table } · finished
tournament-table-stopped = ➖ { $table } · stopped, with no winner
tournament-table-unplayed = ➖ { $table } · not played
tournament-no-threads = ⚠️ A table cannot open yet, and I keep trying. { $why }
tournament-ends = -# This round’s limit is { $when }. A game that is still going then ends by net worth.
tournament-standings = ### Standings
tournament-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
tournament-status-no-show = no-show
tournament-status-withdrew = withdrew
tournament-status-removed = removed
tournament-more = …and { $count } more
tournament-order = -# The top four who are still in play the final. Ties go by wins, then total net worth.
tournament-order-final = -# The final decides the top places. Points and net worth are from the rounds.
tournament-won = ### 🏆 { $winner } wins the tournament!
tournament-called-off = ### The tournament is off
tournament-off-organiser = An organiser called it off.
tournament-off-too-few = It takes { $fewest } people, and fewer signed up.
tournament-off-deserted = Too few people stayed to play it out.
tournament-off-channel-gone = Its channel was deleted.
tournament-call =
    ### 🏆 { $stage }
    { $who }: this is your table.
    -# The standings are in { $channel }.

tournament-told-won = 🏆 Your Hotels tournament is over, and { $winner } is the champion.
tournament-told-off = Your Hotels tournament is off, with no champion. { $why }
tournament-told-not-in-final = The final of your Hotels tournament is drawn, and you are not in it. I will tell you who wins.
tournament-told-removed = An organiser has removed you from this Hotels tournament.
tournament-told-no-show = You made no move in your Hotels tournament game, so you score 0 and your tournament is over.
tournament-told-may-rejoin = You made no move in your Hotels tournament game, so you score 0 and sit out. To play again, press **My table**, then **Count me back in**.
tournament-told-delayed = Your Hotels tournament table cannot open yet. I keep trying, and will call you when it does. { $why }
tournament-told-unplayed = Your Hotels tournament game could not be played, so you score the average, { $average }.

tournament-opened = The sign-up is open. It starts by itself, or sooner with **Organise**. To play too, press **Sign up**.
tournament-here = This channel has a tournament, so I am posting it again.
tournament-signed-up = You are signed up. You will be called to your table’s thread when it starts.
tournament-rejoined = You are back in, from the next round.
tournament-withdraw-question = Leave the tournament for good? You rank behind everyone who stays, and a computer takes your seat in any game that you are playing.
tournament-remove-player-question = Remove { $player } for good? They drop to last place and cannot come back. A computer takes their seat in any game that they are playing.
tournament-remove-entrant-question = Remove { $player } for good? They lose their place, and cannot sign up again.
tournament-remove-outsider-question = { $player } is not signed up. Keep them out for good? They cannot sign up, or hold a seat at any of its tables.
tournament-call-off-sign-up-question = Call off the tournament for good? The sign-up is lost. Signed up so far: { $count }.
tournament-call-off-play-question = Call off the tournament for good? There will be no more rounds, no champion and no medals. Games under way go on as ordinary games. Players still in: { $count }.
tournament-withdrawn = You have withdrawn.
tournament-you-missed = You made no move in your game, so you are sitting out.
tournament-no-table = You have no table in this round.
tournament-panel =
    ### Organise the tournament
    Players still in: { $count }.
tournament-panel-sign-up =
    ### Organise the tournament
    Signed up so far: { $count }. **Start now** closes the sign-up for good, and calls them to their tables.
tournament-begun = It has begun. The tables are opening.
tournament-removed = { $player } is out of the tournament.
tournament-off-done = It is called off.

refused-not-an-organiser = Only someone with **Manage Events** or **Manage Server** can organise a tournament.
refused-needs-threads = Each table gets a thread, so open the tournament in a text channel.
refused-tournament-cannot-post = A tournament needs me to post by myself. { $advice }
refused-tournament-over = That tournament is over.
refused-tournament-gone = That tournament is no longer stored.
refused-tournament-full = It is full: { $most } people have signed up.
refused-sign-up-closed = The sign-up has closed.
refused-too-few-entrants = It takes { $fewest } people to start. Signed up so far: { $count }.
refused-not-entered = You are not in this tournament.
refused-entrant-barred = You were removed from this tournament or left it for good, so you cannot enter it again.
refused-table-out-of-reach = I could not reach its thread.
refused-table-call = Discord did not let me post in its thread. I need **Send Messages in Threads** here.
refused-entrant-in = You are already in.
refused-entrant-withdrew = You have withdrawn from this tournament.
refused-entrant-removed = An organiser has removed you from this tournament.

noted-time-called = ⏰ The tournament cannot wait any longer for this game.
ended-time-called = Time was called after { turn-count }. The richest wins.

trophy-champion = TOURNAMENT CHAMPION
trophy-footer = Hotels · { $players } players · { $games ->
        [one] 1 game
       *[other] { $games } games
    }
trophy-unnamed = A mystery guest
alt-trophy = A gold cup on a podium, for a tournament. Players: { $players }. Games: { $games }.
alt-trophy-place = Place { $place }: { $player }.
