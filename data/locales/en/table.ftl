## The lobby

computer-name = { $colour } Bot
lobby-title =
    ## 🏨 Hotels
    Build hotels. Bill your guests.
lobby-empty = **Choose a colour to join.**
    -# 2 to 4 players. New here? Press **Learn**.
lobby-needs-rival = **One more player is needed.** Wait for a friend, or add a computer.
lobby-ready = **Press Begin** when everyone is in.
lobby-invited = { $who } has not confirmed
lobby-confirm = **A rematch!** It begins when everyone has pressed Confirm.
thread-name = Hotels · { $host }
thread-opened = 🏨 **{ $host }** has opened a game of Hotels. Join in { $thread }
lobby-closed = -# { $why } `/hotels start` opens another.
choose-removal = Remove a player…
someone = someone

pace-live = Live · 60 s a move
pace-relaxed = Relaxed · 10 min a move
pace-post = By post · 24 h a move
pace-untimed = No clock
choose-pace = Choose a pace…
about-pace-live = Everyone is here. 20 seconds after each bid
about-pace-relaxed = Look in now and then. Salary and rent are claimed for you
about-pace-post = Dice are rolled for you. You are pinged only to choose
level-easy = easy
level-normal = normal
level-hard = hard
level-expert = expert
choose-level = Computer levels…
about-level-easy = A cheerful beginner
about-level-normal = A sound player
about-level-hard = Plays to win
about-level-expert = Weighs each move by its chance of winning

## House rules

house-rules = 📜 { $preset } rules
choose-house-rules = Choose a preset…
preset-classic = Classic
preset-family = Family
preset-quick = Quick
preset-custom = House
about-preset-classic = The last one not bankrupt wins. As in the box: claim your rent
about-preset-family = The last one not bankrupt wins. Rent is claimed for you
about-preset-quick = Top net worth after { $rounds } rounds wins. Start with a hotel
rule-automatic_claims = Automatic claims
rule-half_price_buyout = Half-price buyout
rule-starting_cash = { $value ->
        [0] The usual starting cash
       *[other] Start with { MONEY($value) }
    }
rule-round_limit = { $value ->
        [0] No round limit
       *[other] { $value } rounds
    }
rule-sharp_eyes = Sharp eyes
rule-draft = Draft hotels first
rule-first_bankruptcy_ends = First bankruptcy ends it
about-rule-sharp_eyes = Rent is not announced. Notice it, and claim it
about-rule-draft = Before the first roll, everyone buys hotels that are already open
about-rule-first_bankruptcy_ends = Top net worth wins then, so nobody sits out
about-rule-automatic_claims = Salary and rent are claimed for you
about-rule-half_price_buyout = Taking a rival’s unbuilt land costs half
about-rule-starting_cash = The box gives { MONEY($cash) }. More means more building, sooner
about-rule-round_limit = After the last, top net worth wins: cash, land and all that is built

## Who must act

ask-roll = { $who }, **your turn.**
ask-roll-again = { $who }, a 6 earns **another turn.**
ask-buy = { $who }, **buy land** beside this space? You have { MONEY($cash) }.
ask-build = { $who }, **apply to build?** You have { MONEY($cash) }.
ask-free_building = { $who }, take a **free building.**
ask-free_entrance = { $who }, take a **free entrance** on a pink square.
ask-salary-first = { $who }, you have { MONEY($cash) }. **Claim your salary** to afford what this space offers.
ask-facilities = { $who }, **add facilities** before your turn ends? You have { MONEY($cash) }.
ask-salary-for-facilities = { $who }, you have { MONEY($cash) }. **Claim your salary** to afford facilities, or end your turn.
ask-entrances = { $who }, **buy an entrance** before your turn ends? You have { MONEY($cash) }.
ask-nights = { $who }, you are staying at { $hotel } for { MONEY($rate) } a night. **Roll for nights.**
ask-sell = { $who }, you owe { $bank ->
        [1] the bank
       *[0] { $creditor }
    } { MONEY($amount) } and are { MONEY($short) } short. **Choose a hotel to auction.**
ask-salary-for-debt = { $who }, you owe { $bank ->
        [1] the bank
       *[0] { $creditor }
    } { MONEY($amount) }. **Claim your salary** to help pay.
ask-bid = { $who }: **bid or pass.**
auction-lot =
    🔨 { $player } sells **{ $hotel }**
    -# { $rate ->
        [0] Bare land
       *[other] { MONEY($rate) } a night · { $entrances ->
            [0] no entrance
            [one] 1 entrance
           *[other] { $entrances } entrances
        }
    } · worth { MONEY($worth) }
auction-highest = { $player } leads with **{ MONEY($amount) }**.
auction-no-bid = Bids start at **{ MONEY($amount) }**.
computer-turn = { $who } is playing…
computer-nights = { $who } is rolling for nights at { $hotel }, { MONEY($rate) } a night…
computer-sell = { $who } owes { $bank ->
        [1] the bank
       *[0] { $creditor }
    } { MONEY($amount) } and is choosing a hotel to auction…
roll-waits = ⏳ { $who } rolls { $when }.
ask-pick = { $who }, **choose a hotel to start with.** You have { MONEY($cash) }.
computer-pick = { $who } is choosing a hotel…
rolled-for = Rolling for { $who }…
computer-bid = Waiting for { $who } to bid…
pick-order = The last to play picks first.
roll-waits-for-a-choice = ⏳ { $who } is waiting to roll.
top-rent = { $hotel } { MONEY($rate) }
top-rents = Top rent a night: { $lands }
pace-vote = ⏳ **Change the pace to { $pace }?** Waiting for { $who }.
ended-first-bankruptcy = The first bankruptcy ends it, so after { turn-count } net worth decides.

open-salary = { $player } passed the Bank: { MONEY($amount) } to claim.
open-entrances = { $player } passed the Town Hall: entrances to buy.
open-rent = { $player } can claim { MONEY($rate) } a night from { $other } at { $hotel }.

countdown = ⏳ Due { $when }
round = Round { $round }/{ $limit }

paused = ⏸️ { $player } **paused the game.** Any player can resume it.
paused-all-away = ⏸️ **Nobody is at the table, so the game is paused.** Resume to take your seat back.
paused-only-computers =
    ⏸️ **Only computers are left, so the game is paused.**
    -# Finish it to see who wins, or `/hotels start` another.
seats-kept = -# 💤 The computer is playing for { $who }.
seat-offered = 🪑 { $friend }, will you **take over** from { $player }?
stop-vote = 🛑 **Stop this game?** Waiting for { $who } to agree.
back-to-the-table = ▶️ { $who }, the game is on again.
shelved =
    🗄️ **This game has been set aside**, since nobody was at the table.
    -# { $who } can resume it in any channel here, from `/hotels games`.
plain-view = -# This turn could not be shown as usual, but its buttons work.

result-worth = worth { MONEY($worth) }
result-out = out
result-took-over = took over from { $former }
result-winner = ## 🏆 { $player } wins!
result-no-winner = ## 🏁 No winner
turn-count = { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
ended-last-standing = Last in business after { turn-count }.
ended-round-limit = That was the last round, so after { turn-count } net worth decides.
ended-stalemate = The computers could not finish, so after { turn-count } net worth decides.
ended-stopped-while-away = Stopped after { turn-count } while someone was away, so net worth decides.
ended-agreed = Everyone agreed to stop after { turn-count }. The order is by net worth.
ended-moderator = A moderator stopped it after { turn-count }. The order is by net worth.
ended-abandoned = It was left unfinished after { turn-count }. The order is by net worth.
ended-stopped = It was stopped after { turn-count }. The order is by net worth.
tie-cash = { $player } and { $other } are worth the same, so more cash decides.
tie-order = { $player } and { $other } are level in worth and in cash, so the one who first played later goes ahead.
unrated-stopped = Not rated: a game with no winner does not count.
unrated-too-few = Not rated: that takes two people who played from the start.
unrated-no-move = { $player } made no move, and is left out of the rating.
unrated-took-over = { $player } took over a seat, and is left out of the rating.
rated-as-resigned = { $player } handed over a seat, and is rated as if they had resigned then.

## Buttons (`do-`), and a select's prompt (`choose-`) and the second line of its options (`about-`)

do-begin = Begin
do-leave = Leave
do-add-computer = Add computer
do-remove-computer = Remove computer
do-confirm = Confirm
do-rematch = Rematch
do-replay = Replay
do-export = Export
do-hints-off = Turn hints off
do-hints-on = Turn hints on
do-undo = Undo
do-odds = Odds
do-hint = Hint
do-more = More
do-log = Log
choose-deed = See a title deed…
choose-another-pace = Propose another pace…
do-agree-pace = Change the pace
do-keep-pace = Keep this pace
do-auto-roll-on = Roll my dice for me
do-auto-roll-off = Let me roll my dice
do-decline-claims = Skip claim
do-max-bid = Bid up to…
about-max-bid = The table bids for you, in the smallest steps. Nobody sees this sum.
bid-field-most = Your maximum, { MONEY($lowest) } to { MONEY($cash) }
max-bid-set = I will bid for you up to { MONEY($amount) }, and then pass. Nobody else sees that sum.
do-pick = { $hotel } · { MONEY($price) }
choose-pick = Choose your hotel…
about-pick = { MONEY($rate) } a night, up to { MONEY($top) } · { $entrances ->
        [one] 1 entrance
       *[other] { $entrances } entrances
    }
shuts-out = shuts out { $hotel }
do-resume = Resume
do-remove = Remove { $name }
do-resume-here = Resume here · turn { $turn }
do-finish = Finish the game
do-come-back = Take my seat back
do-take-seat = Take the seat
do-decline-seat = No thanks
do-hand-to-computer = Hand to the computer
choose-friend = Hand to a friend…
do-roll = Roll
do-end_turn = End turn
do-buy_land = Buy { $hotel } · { MONEY($price) }
do-take-land = Take { $hotel } · { MONEY($price) }
do-build = Build { $count } at { $hotel } · { MONEY($price) }
choose-build = 🏗️ Choose what to build…
about-build = Rent { $rise ->
        [0] stays
       *[other] becomes
    } { MONEY($rate) } a night
do-free_building = Build free at { $hotel }
choose-free_building = Choose a free building…
about-free_building = Rent { $rise ->
        [0] stays
       *[other] becomes
    } { MONEY($rate) } a night
do-free_entrance = Free { $hotel } entrance on { $space }
choose-free_entrance = Choose a free entrance…
about-free_entrance = { MONEY($rate) } a night
do-buy_entrance = { $hotel } entrance on { $space } · { MONEY($price) }
choose-buy_entrance = 🚪 Buy an entrance…
about-buy_entrance = { MONEY($rate) } a night
do-buy_facilities = { $hotel } facilities · { MONEY($price) }
choose-buy_facilities = 🏊 Add facilities…
about-buy_facilities = Rent { $rise ->
        [0] stays
       *[other] becomes
    } { MONEY($rate) } a night
do-claim_salary = Claim salary · { MONEY($amount) }
do-claim_rent = Claim rent
do-claim-rent-at = Claim rent · { $hotel }, { MONEY($rate) }
do-roll_nights = Roll for nights
do-sell = Auction { $hotel } · from { MONEY($floor) }
choose-sell = Choose a hotel to auction…
about-sell = Worth { MONEY($worth) } · { MONEY($rate) } a night
do-bid = Bid { MONEY($price) }
do-other-bid = Other bid…
do-pass = Pass
do-agree-stop = Agree to stop
do-play-on = Play on
do-resign = Resign
do-keep-playing = Keep playing

bid-title = Bid for { $hotel }
bid-field = Your bid, from { MONEY($lowest) } to { MONEY($cash) }
