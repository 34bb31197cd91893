## A person's own choices.

command-me = Your own choices, such as language, pings and direct messages
me-title =
    {"###"} Your choices
    -# They hold in every server.
me-pings-on = 🔔 **Pings are on.** You are told when a game waits for you.
me-pings-off = 🔕 **Pings are off.** `/hotels games` shows which games wait for you.
do-pings-on = Turn pings on
do-pings-off = Turn pings off
me-inbox-on = 📬 **Your slower games come by direct message.**
me-inbox-off = 💬 **Your turns come to each game’s channel,** unless you choose otherwise under **More**.
do-inbox-on = Send slower games by direct message
do-inbox-off = Keep all games in their channels

## Quiet hours.

me-night-off = 🌙 **No quiet hours.** Set them, and pings wait for your morning.
me-night-on = 🌙 **Quiet from { $starts } to { $ends }** in `{ $zone }`. Pings wait for your morning, and so does your clock, except in live games.
do-set-night = Set quiet hours
do-change-night = Change hours
do-clear-night = No quiet hours
night-title = Quiet hours
night-zone = Your time zone
night-zone-about = Your country, or its capital
night-zone-example = London
night-starts = Your night starts at
night-ends = Your night ends at
refused-night-length = A night lasts from 1 to { $most } hours. Check when it starts and ends.
clock-waits-for-morning = 🌙 Quiet hours: the clock waits until { $when }

## Holidays.

me-holiday-off = { $count ->
        [0] 🏖️ **No days of holiday are left.** Each comes back a year after you took it.
        [one] 🏖️ **1 day of holiday is left.** It stops your clocks in games by post.
       *[other] 🏖️ **{ $count } days of holiday are left.** A holiday stops your clocks in games by post.
    }
me-holiday-on = 🏖️ **On holiday until { $when }.** Your clocks in games by post are stopped. You can still move.
me-holiday-round = ⚠️ A tournament does not wait: your round still ends on { $when }.
choose-holiday = Start a holiday now…
holiday-days = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
do-end-holiday = I am back
refused-on-holiday = You are already on holiday. It ends { $when }.
refused-holiday-too-long = That is more holiday than you have. Days left: { $count }.
holiday-until = 🏖️ { $player }: on holiday until { $when }.
holiday-in-a-round = 🏖️ { $player }: on holiday until { $when }. The round still ends on time.

## After a move.

games-also-waiting = { $count ->
        [one] Another game waits for you.
       *[other] { $count } other games wait for you.
    }
do-next-game = Next game
