## The first time that a person meets a thing

lesson = -# 💡 { $text }
lesson-start = Buy land, build on it, add entrances. Rivals who stop there pay you.
lesson-land = Land earns nothing until you build, and until then a rival can take it.
lesson-planning = A planning die decides: the deed’s price, free, double or denied.
lesson-entrance = A rival who stops on a space with your entrance pays you rent.
lesson-star = A hotel’s first entrance goes on its ★ square.
lesson-town-hall = Entrances earn your rent. The pink numbers show where they can go.
lesson-salary = Claim before the next player rolls, or the money is lost.
lesson-rent = Rent is paid only if you claim it before the next player rolls.
lesson-nights = The die says how many nights you stay and pay for.
lesson-debt = You sell whole hotels until you can pay. With none left, you are out.
lesson-auction = Top bid wins. A pass is final.
lesson-facilities = Facilities give a finished hotel its top rent. They need no die.

## Why something cannot be done

why-land-built = { $hotel } is built on, so it cannot be taken.
why-lands-built = { $hotels } are built on, so neither can be taken.
why-land-yours = { $player } already owns { $hotel }.
why-land-too-dear = { $hotel } costs { MONEY($price) }, more than { $player } has.
why-no-land = { $player } has no land to build on.
why-all-built = { $player } has nothing left to build.
why-building-too-dear = Building at { $hotel } costs { MONEY($price) }, more than { $player } has.
why-no-hotel = { $player } needs a building before an entrance.
why-no-square = { $player } has no open square for an entrance.
why-entrance-too-dear = An entrance for { $hotel } costs { MONEY($price) }, more than { $player } has.
why-facilities-need-entrance = { $hotel } needs an entrance before its facilities.
why-facilities-too-dear = Facilities at { $hotel } cost { MONEY($price) }, more than { $player } has.
why-no-salary = The Bank pays no salary while only two are playing.
nights-title = ### Your stay at { $hotel }
    You have { MONEY($cash) }.
nights-bill = 🎲 **{ $nights }** → { MONEY($amount) }
nights-short = 🎲 **{ $nights }** → { MONEY($amount) }, **{ MONEY($short) } short**
nights-debt = More than your cash: **{ $chance }**.

## The pages of the rules

choose-topic = Read more…
topic-basics = The game in one screen
topic-board = Reading the board
topic-building = Land and building
topic-entrances = Entrances and facilities
topic-claims = Salary, rent and claims
topic-auctions = Debts and auctions
topic-table = Clocks, undo and leaving
topic-house = House rules
topic-league = The league

page-basics =
    ### Hotels in one screen
    { $goal }
    {"**"}Roll and drive,** with { MONEY($cash) } to spend. A taken space moves you on; a 6 plays again.
    - **Buy land** beside you, even a rival’s if it is unbuilt.
    - **Build** on your land. The planning die says yes, no, free or double.
    - **Free building** or **free entrance**: take one.

    {"**"}Entrances earn.** A hotel needs a building first, and its first entrance goes on its ★. Finish it, then add facilities for the top rent.
    {"**"}Claim before the next player rolls:**
    - 🛎️ **Rent** when a rival stops at your entrance. They roll for nights.
    - 💰 **{ MONEY($salary) }** for passing the Bank (3 or more players).
    - 🚪 **An entrance** to buy for each hotel, for passing the Town Hall.

    {"**"}Can’t pay?** Auction your hotels until you can, or you are out.
page-board =
    ### Reading the board
    - **Round spaces:** $ buys land, a hammer builds, a house is a free building, an arch a free entrance.
    - **Signs** give a hotel’s owner, stars and rent, or the price of its land.
    - **A ring and a lettered gate** are an entrance: stop there and that player can charge you.
    - **Stars and white squares** are open for entrances.
    - **Pink** marks what you can choose now.
    - **The die and arrows** show the last move.
    - **Yellow lines** are the Bank’s and the Town Hall’s.
    - **Cards** show cash and, where it decides the game, net worth and place.
page-building =
    ### Land and building
    On **Buy land**, buy one land beside the space. A rival’s land with no building can be taken at the same price, and they cannot refuse.
    On **Build**, choose one of your lands anywhere, and how many buildings. Then the planning die binds you:
    - 3 in 6: build at the deed’s price
    - 1 in 6: build free
    - 1 in 6: build at double, even into debt
    - 1 in 6: denied

    {"**"}Free building** gives you one, with no die. `/hotels deed` has the prices.
page-entrances =
    ### Entrances and facilities
    A hotel earns only through its entrances, and needs its main building before it can have one.
    - The first goes on its ★ square, later ones on any of its squares.
    - A space holds one entrance, so yours shuts out the hotel opposite.
    - You get them on **Free entrance**, or buy them after passing the **Town Hall**.

    With all its buildings and an entrance, a hotel can add **facilities** in any of your turns, for its top rent.
page-claims =
    ### Salary, rent and claims
    Three things must be claimed, and are **lost once the next player rolls**:
    - 💰 **Salary:** { MONEY($salary) } for passing the Bank, while three or more are playing.
    - 🚪 **Entrances:** one to buy for each built hotel, for passing the Town Hall.
    - 🛎️ **Rent:** when a rival stops at your entrance. They roll for nights and pay for each.

    The next roll waits a few seconds for you, so a slow connection never costs a claim. It waits longer for the Town Hall.
page-auctions =
    ### Debts and auctions
    If you cannot pay, you auction a hotel of your choice, with all that stands on it.
    - Bids start at the land price and go in steps of { MONEY($note) }, in any order.
    - A pass is final. The last bidder left takes the hotel.
    - If nobody bids, the bank pays the land price and clears the site.

    You sell until the debt is paid. With nothing left, you are **bankrupt** and out.
page-table =
    ### Clocks, undo and leaving
    - When your **time runs out**, the computer makes a careful move. It buys nothing and claims nothing.
    - After two in a row it keeps your seat, until you press **Take my seat back**.
    - **Undo** takes back a purchase, an entrance or an ended turn, until a die is rolled or someone else acts.
    - **More** has the position, the deeds and the log. There you can also have your dice rolled for you, or propose another pace.
    - `/hotels pause` stops the clock. Any player can resume.
    - `/hotels resign` can also hand your seat to the computer or a friend.
page-house =
    ### House rules
    Choose them in the lobby, under **House rules**.
    - **Automatic claims:** salary and rent are claimed for you, and the Town Hall waits for your answer.
    - **Sharp eyes:** rent is not announced. Notice it, and press **Claim rent**.
    - **Draft:** each player first buys one to three hotels that are already open.
    - **Reserve price:** an auctioned hotel fetches at least half its worth.
    - **First bankruptcy ends it:** the richest wins then.
    - **Half-price buyout:** taking a rival’s unbuilt land costs half.
    - **Starting cash:** more or less than { MONEY($cash) }.
    - **Round limit:** after the last round the highest net worth wins: cash, and the deed price of all you own.

    The **European** preset plays as the European boxes do: the half-price buyout, and { MONEY($two_player_cash) } each if two play. Their track differs a little, and ours stays as it is.
page-league =
    ### The league
    Each server has a `/hotels leaderboard`. Everyone starts at { NUMBER(1000) }.
    - A game is rated when two or more people play it. Computers do not count.
    - Your whole ranking counts, not only a win.
    - Resigning or handing over your seat ranks you as you stood then.
    - If you never made a move, you are left out.
    - A game that everyone agreed to stop is not rated. One stopped while someone was away is, by net worth.
