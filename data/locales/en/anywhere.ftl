## Direct messages, group chats and private games.

about-pace-untimed = Take as long as you like
lobby-group-paces = -# Here I can post only for 15 minutes after a click, which is too short for the slower clocks. For a slow game choose **No clock**, or play in a server.
unrated-no-server = Not rated: only games in a server’s channels count.
games-private = 🔒 Private game · turn { $turn }
do-try-again = Try again from here
do-continue-private = Continue from turn { $turn }
refused-only-in-a-server = That belongs to a server. Use it in one of the server’s channels.
refused-no-channel = Discord did not say which channel this is. Try again in a text channel.
refused-nobody-else-here = Only you can see this game. To play with friends, use `/hotels start` in a server or a group chat.
refused-another-chat = This game can be resumed only in the chat where it began.
refused-external-apps-denied = This server has not added me, and does not give you **Use External Apps**, so nobody else would see the game. Play in a group chat or a direct message with me.

## The daily game.

command-daily = Today’s short game: the same dice for everyone, played in private
games-daily = 📅 Daily game · turn { $turn }
do-continue-daily = Daily game, turn { $turn }
do-share-daily = Share here
refused-daily-is-your-own = The daily game is yours to finish. **More** lets you resign.
daily-title = ### Daily game · { $day }
daily-summary = Place **{ $place }** at the table, worth **{ MONEY($worth) }** · 🔥 { $count ->
        [one] 1 day
       *[other] { $count } days in a row
    }
daily-ranking = {"**"}This server** · { $count } finished
daily-line = `{ $place }` { $who } · { MONEY($worth) }
daily-next = -# Next game: { $when }, with `/hotels daily`.
daily-ready = -# Today’s game is ready: `/hotels daily`.
daily-shared =
    { $who } played the daily game of { $day }. { $summary }
    -# `/hotels daily` plays today’s, with the same dice for everyone.
daily-card-title = Hotels daily · { $day }
daily-card-worth = { MONEY($worth) }
daily-card-out = OUT
daily-card-streak = STREAK
daily-alt = A card for the daily game of { $day }: place { $place }, net worth { MONEY($worth) }, and a streak of { $count }.
refused-daily-over = That daily game is over. `/hotels daily` has your result, or today’s game.
refused-daily-was-played = You played today’s game before you were forgotten, and there is one attempt a day. The next is ready { $when }.
refused-private-game-waits = A private game has no clock, so it waits for you by itself. `/hotels board` brings it back.
refused-your-game-is-here = You already have a game here: { $link }
    `/hotels board` brings it back, and `/hotels stop` ends it so that you can start another.
refused-pace-too-slow = That pace is too slow for this table.
