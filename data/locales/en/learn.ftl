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
    A **$** space sells the land beside it.
    Buy **{ hotel-boomerang }**. It is cheap.
learn-land-instead = That is allowed too! This time we bought { hotel-boomerang }.
learn-find-hammer =
    Bare land earns nothing.
    Roll for a **hammer**, to build.
learn-build =
    The **planning die** may refuse you, or change the price.
    Choose your building from the list.
learn-build-instead = You may always wait. This time we built.
learn-find-door =
    Approved! Your hotel stands.
    It needs a way in. Roll for the **arch**.
learn-entrance =
    Rivals pay if they stop at your **entrance**.
    Take a free one, on the ★.
learn-entrance-instead = You may say no, but it was free, so we took it.
learn-facilities =
    Stars raise the price of a night.
    Add **facilities** for a second star.
learn-facilities-instead = They could have waited. This time we added them.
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
learn-rent-instead = Rolling first would lose the rent, so we claimed it.
learn-auction =
    Green cannot pay for six nights, and must **auction** a hotel.
    Bid **${ $price }** to beat Blue.
learn-auction-instead = That is allowed too! This time we bid ${ $price }.
learn-bankruptcy =
    It is yours, and Green is bankrupt. **The last player left wins.**
    Or the richest, at a round limit. Roll the last round!
learn-won =
    ### 🏆 You win!
    Your cash and hotels are worth **${ $worth }**, and Blue’s ${ $rival }.
    Now try it with real dice.

learn-pointer = I play Hotels with buttons, and do not read messages. New here? Press **Learn**, or type `/hotels help`.
