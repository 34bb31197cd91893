## Two people in one car.

# It is the subject of sentences that are in the singular.
shared-car = { $first } & { $second }
choose-car = No seat left? Share a car…
do-share-car = Share with { $name }
about-sharing = { $rated ->
        [1] Either of you can move. The game will be unrated.
       *[0] Either of you can move.
    }
lobby-shared = 👥 A car is shared, so the game is unrated. Either of its people can move.
unrated-shared = Not rated: a car was shared.
result-got-out = shared for a while with { $former }
resign-shared-question = **Get out of the car?** The person you share it with plays on. You cannot get back in.
do-get-out = Get out
resign-got-out = You have left the car.
noted-got-out = { $player } got out, and left the car to { $other }.
ping-alone-in-the-car = { $who }, the car that you shared in Hotels is now yours alone.
refused-lobby-is-full = All four cars are taken. Choose **Share a car** to play along with someone.
refused-seat-is-free = A car is free now, so choose its colour.
refused-no-room-in-car = That car has no room for you. Choose another.
refused-car-is-shared = The car is not yours alone to give up. `/hotels resign` lets you get out of it.
refused-car-is-your-own = The car is now yours alone. Use `/hotels resign` again if you still want to leave.
