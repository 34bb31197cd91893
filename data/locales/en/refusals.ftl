## The rules

refused-game-over = That game is over. `/hotels start` opens another.
refused-not-in-game = You are out of this game.
refused-not-your-turn = It is { $player }’s turn.
refused-roll-first = Roll the die first.
refused-already-rolled = You have already rolled this turn.
refused-not-on-offer = That is no longer on offer.
refused-not-enough-cash = That takes { MONEY($price) }, and you have { MONEY($cash) }.
refused-square-not-open = That square is not open to this hotel.
refused-facilities-not-ready = Facilities need a hotel of yours with all its buildings and an entrance, and come only once.
refused-claim-closed = That claim is closed: it was used, or the next player has rolled.
refused-not-your-claim = That claim is { $player }’s.
refused-bill-comes-first = { $player }’s bill must be settled first.
refused-no-such-bill = That step of the bill is over.
refused-not-your-bill = That bill is { $player }’s.
refused-not-your-hotel = You can only auction a hotel of your own.
refused-no-auction = That auction is over.
refused-your-own-lot = You cannot bid or pass on your own hotel.
refused-already-passed = You have passed, and a pass is final for this hotel.
refused-already-highest = Your bid is the highest. Wait for the others.
refused-priced-out = The lowest bid is { MONEY($lowest) }, and you have { MONEY($cash) }.
refused-bid-too-low = The lowest bid is now { MONEY($lowest) }.
refused-bid-not-in-notes = Bids go in steps of { MONEY($note) }.

## The table

refused-stale = The game has moved on since that button. Use the newest message, or `/hotels board`.
refused-spectator = You are not playing in this game. You can start your own in another channel.
refused-roll-held = Your roll is waiting a few seconds for an open claim. It will happen by itself.
refused-not-an-amount = That is not a sum of money. Type a whole number, such as 3000 or { MONEY(3000) }.
refused-not-begun = The game has not begun. To give up a seat, press Leave.
refused-already-begun = The game has already begun.
refused-already-seated = You are already { $colour }.
refused-colour-taken = { $colour } is taken.
refused-not-seated = You have no seat here. Choose a colour first.
refused-last-seat = The last seat is kept for a person.
refused-too-few-players = A game needs at least two players, and one of them must be a person.
refused-cannot-stop = { $guild ->
        [0] Only those still playing can decide to stop this game.
       *[other] Only those still playing, or someone with Manage Channels, can decide to stop this game.
    }
refused-cannot-close-lobby = { $guild ->
        [0] Only whoever opened this lobby can close it.
       *[other] Only whoever opened this lobby, or someone with Manage Channels, can close it.
    }
refused-cannot-remove = { $guild ->
        [0] Only whoever opened this lobby can remove a player.
       *[other] Only whoever opened this lobby, or someone with Manage Channels, can remove a player.
    }
refused-already-gone = They are no longer in this lobby.
refused-rule-fixed-by-pace = By post, claims are always automatic. Choose another pace first.
refused-shelved = This game has been set aside. Its players can resume it from `/hotels games`.
refused-already-resumed = That game has already been resumed. `/hotels games` links to it.
refused-another-server = A game can be resumed only in the server where it began.
refused-channel-in-use = This channel already has a game. `/hotels board` brings it back to the bottom.
refused-channel-idle = This channel has a game that is standing still: { $link }
    If none of its players comes back, you can start another here { $when }. They can end it sooner with `/hotels stop`.
refused-lobby-is-open = Your lobby is already open: { $link }
    Begin it, or close it there with `/hotels stop`.
refused-too-many-lobbies = You already have { $most } lobbies open. Begin one, or close one with `/hotels stop`.
    { $links }
refused-already-agreed = You have agreed to stop. The game ends when the others do.
refused-same-pace = That is the pace already.
refused-already-agreed-on-pace = You have agreed. The pace changes when the others do.
refused-nothing-to-decline = The roll is not waiting for a claim of yours.
refused-no-rent-due = Nobody is staying at an entrance of yours.
refused-paused = The game is paused. Any player can press Resume.
refused-already-paused = The game is already paused.
refused-not-paused = The game is not paused.
refused-no-pauses-left = You have used your { $most } pauses in this game. Another player can pause it for you.
refused-no-time-to-undo = That move stands: your time for the choice has run out.
refused-too-late-to-undo = It is too late to undo that: the game has moved on.
refused-not-your-undo = Only { $player } can undo that.
refused-not-away = Your seat is already yours.
refused-not-your-offer = That seat is not on offer to you.
refused-friend-has-played = Someone who has had a seat in this game cannot take another.
refused-friend-is-a-bot = Choose a person. A bot cannot take a seat.
refused-hints-off = Hints are off at this table.

## Commands

refused-no-game = There is no game in this channel. `/hotels start` opens one.
refused-channel-taken = This channel already has a game: { $link }
    `/hotels board` brings it back to the bottom.
refused-thread-locked = This thread is locked. Unlock it, or start in another.
refused-missing-permissions = To play here I need { $permissions }. Ask a moderator to give me { $count ->
        [one] that permission
       *[other] those permissions
    } in this channel.
refused-channel-not-allowed = In this server, Hotels is played in { $channels }.
refused-not-a-manager = Only someone with **Manage Server** can change these settings.
refused-not-your-rematch = A rematch is for those who played. Choose a free colour, or `/hotels start` a game.
refused-game-gone = That game is no longer stored. `/hotels start` opens another.
refused-replay-coming = Your replay is being made.
refused-replays-busy = Several replays are being made. Please try again in a minute.
refused-too-large = The file would be larger than Discord allows here.
refused-unreadable = This game is damaged and cannot go on. `/hotels start` opens another.
refused-slow-down = Slow down: that was not done. You can press a button { $most } times in { $seconds } seconds, and it needs a moment to answer.
refused-restarting = The bot is restarting, so nothing was changed. Please try again in a moment.
refused-too-busy = The bot is too busy just now, so that was not done. Please try again in a few seconds.
refused-unknown-hotel = Name one hotel. They are { $hotels }.

permission-view_channel = **View Channel**
permission-send_messages = **Send Messages**
permission-send_messages_in_threads = **Send Messages in Threads**
permission-create_public_threads = **Create Public Threads**
permission-attach_files = **Attach Files**

error-not-stored = The database did not answer, so nothing was changed. Please try again.
error-unsure = The database went quiet, so that may or may not have been done. The board will show which in a moment.
error-unexpected = Something went wrong on my side. `/hotels board` shows where the game stands.

do-never-mind = Never mind
never-mind = Nothing has changed.
