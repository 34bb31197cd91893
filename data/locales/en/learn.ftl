## The guided game. Each step is two short lines, and the board points at what they speak of.

command-learn = Learn by playing: a guided game of three minutes, in private
do-learn = Learn
do-play-for-real = Play a real game
do-start-a-game = Start a game
learn-progress = Step { $number } of { $steps }

learn-drive =
    Build hotels, and bill your rivals.
    You drive the red car. Press **Roll**.
learn-land =
    A **$** space sells land.
    Buy **{ hotel-boomerang }**: it is cheap.
learn-land-instead = That is allowed too! This time we bought { hotel-boomerang }.
learn-find-hammer =
    Bare land earns nothing.
    Roll for a **hammer**, to build.
learn-build =
    The **planning die** decides if you may build.
    Apply from the list.
learn-build-instead = You may always wait. This time we built.
learn-find-door =
    Approved! Your hotel stands.
    It needs a way in. Roll for the **arch**.
learn-entrance =
    Rivals pay at your **entrance**.
    Take a free one, on the ★.
learn-entrance-instead = You may say no. But it was free!
learn-facilities =
    More stars earn more.
    Add **facilities** for a second.
learn-facilities-instead = They can wait, but we added them.
learn-find-bank =
    Your hotel is ready for guests.
    The **Bank** is just ahead. Roll past it.
learn-salary =
    Passing the Bank pays a **salary**.
    Claim it before anyone rolls.
learn-danger =
    Blue has an entrance too, on 14.
    Roll, and hope for anything but a 3.
learn-bill =
    A 3! You are Blue’s guest.
    Roll for the **nights** you must pay.
learn-decline =
    Two nights, paid. Bills need cash.
    Leave this land: **End turn**.
learn-decline-instead = A fair buy! This time we kept the cash for what comes next.
learn-rent =
    Green stopped at your entrance!
    Claim the **rent** before anyone rolls.
learn-rent-instead = A roll would lose it, so we claimed.
learn-auction =
    Green cannot pay, and must **auction** a hotel.
    Bid **{ MONEY($price) }** to beat Blue.
learn-auction-instead = Also fine! This time we bid { MONEY($price) }.
learn-bankruptcy =
    Sold! Green is bankrupt, and **the last one left wins**.
    Or, when the rounds run out, **the richest**. One last roll!
learn-won =
    ### 🏆 You win!
    Your cash and hotels are worth **{ MONEY($worth) }**, and Blue’s { MONEY($rival) }.
    Now try it with real dice.

learn-pointer = I play Hotels with buttons, and do not read messages. New here? Press **Learn**, or type `/hotels help`.
