command-tournament-name = What it is called
command-tournament-when = When it starts, in the server’s time zone: Friday 20:00, tomorrow 8pm or 31.12. 19:30
command-tournament-repeat = Opens the next one by itself. Only once if left out
switch-repeat-weekly = Every week
switch-repeat-monthly = Every month

refused-time-unreadable = I cannot read that as a day and an hour. Try `Friday 20:00`, `tomorrow 8pm`, `31.12. 19:30` or `in 2 hours`, with no time zone.
refused-time-needs-hour = I need a day and a clear hour, such as `Friday 20:00` or `tomorrow 8pm`.
refused-time-which-half = Is that in the morning or the evening? Add `am` or `pm`, or type it like `20:00` or `08:00`.
refused-time-which-day = That could be either of two days. Say `today`, or name the month, as in `5 March 20:00`. For midnight, type `23:59`.
refused-time-wrong-weekday = That date is on another day of the week. Which did you mean?
refused-time-clocks-change = The clocks change that night, so that hour comes twice or not at all. Choose another.
refused-time-past = That was { $when }. Choose a time that is still to come.
refused-time-too-far = That is { $when }. Choose a time within { $days } days.
refused-tournament-already-here = This channel has a tournament already. `/hotels tournament` shows it.
refused-two-starts = Give either `when` or `starts`, not both.
refused-tournament-name-too-long = A name can have up to { $most } characters.
refused-too-late-to-admit = No round is left for a latecomer to play before the final.
refused-latecomer-in = They are already in.
refused-latecomer-out = They were removed from this tournament or left it for good, so they cannot be admitted.

do-post-sign-up = Post the sign-up
do-another-time = Type another time
do-move-start = Move it
do-stop-repeating = Stop repeating
do-admit = Admit a latecomer
choose-latecomer = Who has come late?

tournament-unnamed = Tournament
start-form-title = When does it start?
start-field = Day and hour
start-field-about = In the server’s time zone, { $zone }
start-field-example = Friday 20:00
start-question =
    ### 🏆 { $name }
    It would start on **{ $date }** by your own clock, { $when }. Is that right?
start-read-in = -# That is { $hour } in the server’s time zone, { $zone }. A manager can change the zone in `/hotels settings`.
start-then = 🔁 Then { $second }, { $third } and so on.
start-only-this-one = Only this one moves. Those after it keep their day and hour.
start-no-event = -# With the **Create Events** permission, I would also list it in the server’s events.
tournament-date = 📅 { $date }
tournament-repeats-weekly = 🔁 Every week
tournament-repeats-monthly = 🔁 Every month
tournament-repeat-goes-on = The next one will still open. To end them all, press **Stop repeating** first.
tournament-repeat-ended = It will not repeat again: { $count } in a row were not played. `/hotels tournament` opens another.
tournament-repeat-stopped = This is the last one. It still goes ahead.
tournament-moved = It now starts on { $date }. I am telling those who have signed up.
tournament-admit-question = A latecomer plays from the next round, and starts with no points.
tournament-admitted = { $player } plays from the next round.
tournament-told-reminder = ⏰ { $name } starts { $when }. I will call you to your table.
tournament-told-reminder-too-few = ⏰ { $name } starts { $when } if { $fewest } people have signed up. So far: { $count }. Bring a friend!
tournament-told-moved = 📅 { $name } has moved to { $date }. If you cannot come, press **Withdraw**.
tournament-told-admitted = An organiser has admitted you to this Hotels tournament. I will call you to your table in the next round.
event-unnamed = Hotels tournament
event-about = A tournament of Hotels, the board game. To play, press Sign up in { $channel }.
