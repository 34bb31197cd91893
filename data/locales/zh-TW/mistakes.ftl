## Luck and play. A point is one in a hundred of the chance of winning.

luck-and-play = { $luck }{ $lost ->
        [0] 你的選擇沒有讓你失分。
       *[other] 你的選擇讓你少了 { $lost } 分。
    }
dice-lucky = 骰子讓你多了 { $points } 分。
dice-unlucky = 骰子讓你少了 { $points } 分。
dice-even = 骰子對你不好也不壞。
points-explained = 1 分就是 1% 的獲勝機會。

## A costly choice

mistake-none = 你沒有犯什麼大錯，玩得很好！
mistake-only-small = 你沒有犯大錯，但小失誤累積了不少。
mistake = { $made }{ $better }{ $why }這樣你的獲勝機會是 { $better_chance }%，而不是 { $chance }%。
mistake-made = 你選了「{ $move }」。
mistake-lapsed-salary = 你沒有領取薪金。
mistake-lapsed-rent = 你沒有收取{ $hotel }的客宿費用。
mistake-lapsed-entrances = 你有機會購買酒店入口，卻沒有買。
mistake-better = 選「{ $move }」會更好。
mistake-buy-nothing = 什麼都不要會更好。
mistake-why-salary = 只要開口，這 ${ $amount } 就是你的。
mistake-why-rent = 客人本來每晚要付你 ${ $rate }。
mistake-why-entrance = 停在那裡的對手，每晚都要付你 ${ $rate }。
mistake-why-shut-out = 那裡每晚可收 ${ $rate }，還能擋住對面的酒店。
mistake-why-better-square = 那一格更有機會在緊要關頭幫你收到錢。
mistake-why-double = 特製骰可能讓價錢加倍到 ${ $double }，而你只有 ${ $cash }。
mistake-why-reserve = 付款後你只剩 ${ $cash_left }，而住一次對手的酒店可能要付 ${ $largest_bill }。
mistake-why-save = 你可以省下 ${ $saved }，留給更有用的東西。
mistake-why-wait = 就算免費，當時拿了也幫不到你。
mistake-why-land = 那塊土地上的酒店每晚最多可賺 ${ $top_rate }。
mistake-why-take-land = 你可以從對手手上拿走一塊每晚最多可賺 ${ $top_rate } 的土地。
mistake-why-higher-rent = 那間酒店就可以每晚收 ${ $rate }。
mistake-why-build-towards = 這是邁向每晚收 ${ $top_rate } 的一步。
mistake-why-free-building = 那一幢要 ${ $saved }，你本來可以免費得到。
mistake-why-keep-earner = 你賣掉的酒店更會賺錢，每晚可收 ${ $rate }。
mistake-why-sell-dearer = 你還差 ${ $shortfall }，而那間酒店更值錢，值 ${ $worth }。
mistake-why-keep-hotel = 你賣掉的酒店建好後，每晚可以幫你賺 ${ $top_rate }。
mistake-why-worth-a-bid = 那間酒店花了 ${ $worth } 才建成，而當時出價只要 ${ $price }。
mistake-why-bid-too-high = 那間酒店對你來說不值 ${ $amount }：付款後你會剩下 ${ $cash_left }。
mistake-why-smaller-bid = 出價低一點，最多可以省下 ${ $saved }。
mistake-why-pick = 那間酒店一開局就能每晚收 ${ $rate }，你還有 ${ $cash_left }。

## `hotels review`

report-swings = 最大的轉折
report-swing = 第 { $turn } 回合：{ $colour }從 { $before }% 變成 { $after }%。
report-choice = 第 { $turn } 回合：{ $sentence }
