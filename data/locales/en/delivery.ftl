## What a notification says. `$who` is one person, or seldom several.

ping-turn = { $who }, it is your turn in Hotels.
ping-stay = { $who }, you are a guest at a hotel. Roll for the nights.
ping-debt = { $who }, you have a bill to settle in Hotels.
ping-bid = { $who }, a hotel is up for auction. Bid or pass.
ping-reminder = { $who }, your time to move in Hotels is running out.
ping-resumed = { $who }, your game of Hotels goes on.
ping-invited = { $who }, you are invited to a game of Hotels.
ping-offer = { $who }, you are offered a seat in a game of Hotels.
ping-declined = { $who }, your friend declined your seat in Hotels, so it is still yours.
ping-stop-vote = { $who }, there is a vote to stop your game of Hotels.
ping-pace-vote = { $who }, there is a vote to change the pace of your game of Hotels.
ping-away = { $who }, the computer is keeping your seat in Hotels until you take it back.
ping-set-aside = { $who }, your game of Hotels was set aside. `/hotels games` resumes it.
ping-lobby-expired = { $who }, your Hotels lobby closed before a game began.
ping-closing-soon = { $who }, your game of Hotels will be stopped in { $days } days unless someone plays on. `/hotels games` finds it.
ping-over = { $who }, your game of Hotels is over.

## When Discord refuses something.

picture-refused = Discord refused the picture here, so this is in words. A moderator can check my **Attach Files** permission and the server's limits on uploads.
upload-refused = Discord refused the file here. A moderator can check the server's limits on uploads.
not-shown = Discord did not let me show the table. `/hotels board` tries again.
permission-connect = **Connect**
cannot-post-no-bot = This server has my commands but not me, so I can post only for 15 minutes after a click. That is enough for the **Live** pace. For a slower one, ask a moderator to [add me to the server](<{ $link }>).
cannot-post-private-thread = I am not in this private thread, so I can post only for 15 minutes after a click. That is enough for the **Live** pace. For a slower one, mention { $bot } here, which adds me.
refused-cannot-post = { $advice }

## When a server's AutoMod blocks something.

names-blocked = This server's AutoMod blocked a word, so I leave out names.
post-blocked = This server's AutoMod blocked my post, perhaps for a name in it.
# The title of a thread whose own was blocked.
thread-name-plain = Hotels

## Why a thread was not opened. A tournament's message shows these too.

refused-threads-too-fast = Discord limits how fast I may open threads here. That passes within a few minutes.
refused-too-many-threads = This server has as many active threads as Discord allows. A moderator can close some.
refused-thread-title-blocked = This server's AutoMod blocked the thread's title. A moderator can allow the word “Hotels”.
refused-thread-no-permission = To open a thread, I need **Create Public Threads** here. A moderator can allow it.
refused-thread-no-access = To open a thread, I need **View Channel** here. A moderator can allow it.
refused-thread-wrong-channel = This kind of channel cannot have threads. Use a text channel.
refused-thread-channel-gone = The channel has been deleted, so no thread can be opened in it.
refused-thread-unanswered = Discord did not answer when I asked for a thread. That usually passes within a few minutes.
refused-thread-declined = Discord refused to open a thread, for a reason that I do not know. Whoever runs this bot has the error in its log.

## Playing from one's direct messages.

play-from-channel = My turns come to the channel
about-play-from-channel = You are pinged there. New games start that way too.
play-from-this-game = My turns come by direct message
about-play-from-this-game = In this game. The channel stops pinging you.
play-from-all-games = By direct message, in all my games
about-play-from-all-games = Every game that is slower than live, now and later.
chose-play-from-channel = 💬 You will be pinged in this game's channel.
chose-play-from-this-game = 📬 Done. Your turns in this game now come to your direct messages.
chose-play-from-all-games = 📬 Done. Your turns in all your slower games now come to your direct messages.
direct-messages-hello-this-game = 📬 Your turns in { $channel } will come here. Change that under **More**.
direct-messages-hello-all-games = 📬 Your turns in every game that is slower than live will come here. Change that with `/hotels me`.
direct-messages-heading = Your game in { $channel }
direct-messages-ended = -# The game in { $channel } no longer comes here.
direct-messages-stopped = { $who }, I will ping you here from now on. { $why }
refused-direct-messages-closed = Discord does not let me message you. Allow direct messages in this server's **Privacy Settings**, then choose again.
refused-direct-messages-limited = Discord says that I am opening too many direct messages just now. Choose again later.
refused-direct-messages-unanswered = Discord did not answer when I messaged you, so nothing has changed. Please try again.
refused-no-direct-messages = Only a shared game that is slower than live can come by direct message.
refused-which-game = You have several games here, so I cannot tell which you mean. Use the buttons under its board, or this command in its channel.
refused-left-the-server = You are no longer in this game's server, so you cannot play in it.
