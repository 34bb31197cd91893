## Luck and play. A point is one in a hundred of the chance of winning.

luck-and-play = { $luck }{ $lost ->
        [0] 你的選擇沒有讓你失分。
       *[other] 你的選擇讓你少了 { $lost } 分。
    }
dice-lucky = 骰子讓你多了 { $points } 分。
dice-unlucky = 骰子讓你少了 { $points } 分。
dice-even = 骰子對你不好也不壞。
points-explained = 1 分就是 { PERCENT(1) } 的獲勝機會。

## A costly choice

mistake-none = 你沒有犯什麼大錯，玩得很好！
mistake-only-small = 你沒有犯大錯，但小失誤累積了不少。
mistake = { $made }{ $better }這樣你的獲勝機會是 { PERCENT($better_chance) }，而不是 { PERCENT($chance) }。
mistake-same = { $made }{ $better }不論選哪一步，你的獲勝機會都大約是 { PERCENT($chance) }。
mistake-made = 你選了「{ $move }」。
mistake-lapsed-salary = 你沒有領取薪金。
mistake-lapsed-rent = 你沒有收取{ $hotel }的客宿費用。
mistake-lapsed-entrances = 你有機會購買酒店入口，卻沒有買。
mistake-better-clear = 選「{ $move }」會更好。
mistake-better-likely = 選「{ $move }」多半會更好。
mistake-better-close = 兩者很接近，但選「{ $move }」也許稍好。
mistake-nothing-clear = 什麼都不要會更好。
mistake-nothing-likely = 什麼都不要多半會更好。
mistake-nothing-close = 兩者很接近，但什麼都不要也許稍好。

## `hotels review`

report-swings = 最大的轉折
report-swing = 第 { $turn } 回合：{ $colour }從 { PERCENT($before) } 變成 { PERCENT($after) }。
report-choice = 第 { $turn } 回合：{ $sentence }
