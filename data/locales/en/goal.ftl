## The score, on the board

board-place = { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] 4th
    }
board-worth = worth
board-rounds-left = { $rounds ->
        [1] LAST ROUND
       *[other] { $rounds } rounds left
    }
alt-score = { $player } is { $place }, worth { MONEY($worth) }.
alt-rounds-left = { $rounds ->
        [1] It is the last round.
       *[other] { $rounds } rounds are left.
    }

## How a game is won, and how long it takes

goal-line = 🏆 { $goal } · { $length }
goal-last-standing = The last one not bankrupt wins
goal-round-limit = Top net worth after { $rounds } rounds wins
goal-first-bankruptcy = Top net worth at the first bankruptcy wins
goal-limit-or-bankruptcy = Top net worth wins, after { $rounds } rounds or the first bankruptcy
length-minutes = about { $minutes }{"\u00A0"}min
length-turns = about { $turns } turns each
preset-with-length = { $preset } · { $length }
best-preset = Best for { $players }. { $about }
last-round = Last round!
last-round-call = 🔔 **Last round!** Top net worth wins.
rules-goal-any = 🏆 **The last one not bankrupt wins.** In Quick, Duel and the daily game, top net worth after the last round wins.
rules-goal-here = 🏆 This game: **{ $goal }.**{ $worth ->
        [0] {""}
       *[other] {" "}Net worth is your cash, plus the deed price of all you own.
    }

## The forms for house rules and a server's settings

do-house-rules = House rules…
do-other-settings = Pace and more…
form-rules = House rules
form-settings = Server settings
field-round_limit = Rounds
field-starting_cash = Starting cash
field-claims = Salary and rent
field-hotels = Draft
field-switches = Other rules
field-pace = Pace of a new lobby
field-language = Language of a new lobby
field-threads = Threads
rule-by_hand = Claim them yourself
about-rule-by_hand = Claim before the next roll, or lose them
rule-hotels = { $count ->
        [0] No draft: start with bare land
        [one] 1 hotel each
       *[other] { $count } hotels each
    }
about-threads = Several games can then start from one channel
claimed-at-this-pace = At this pace, salary and rent are claimed for you.

## Pages of the rules

topic-daily = The daily game
topic-seasons = Seasons
page-daily =
    ### The daily game
    `/hotels daily` is a private Quick game against two computers, anywhere.
    - Everyone gets the **same dice**, so only your choices differ.
    - Your **score** is your net worth at the end. Resigning or going bankrupt scores { MONEY(0) }.
    - You have **one attempt** a day, with no clock and no hints. The day changes at midnight UTC.
    - **Par** is what the expert computer scores with the same dice.
    - Finish it day after day for a 🔥 **streak**.
page-seasons =
    ### Seasons
    Each calendar month, in your server's time zone, is a season.
    - Everyone’s season rating starts again at { NUMBER(1000) }. The all-time rating goes on.
    - A rated game counts in the month in which it ends.
    - Whoever leads when the month ends is its **champion**. A tie shares the title.

    See **This month** and **Champions** in `/hotels leaderboard`.
