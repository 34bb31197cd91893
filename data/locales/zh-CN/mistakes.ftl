luck-and-play = { $luck }{ $lost ->
        [0] 你的选择没有丢分。
       *[other] 你的选择丢了 { $lost } 分。
    }
dice-lucky = 骰子帮你赚了 { $points } 分。
dice-unlucky = 骰子让你亏了 { $points } 分。
dice-even = 你的手气不好不坏。
points-explained = 1 分就是 { PERCENT(1) } 的胜率。

mistake-none = 你没有明显的失误，玩得漂亮！
mistake-only-small = 你没有大的失误，但小失误积少成多。
mistake = { $made }{ $better }那样你的胜率会是 { PERCENT($better_chance) }，而不是 { PERCENT($chance) }。
mistake-same = { $made }{ $better }不管选哪个，你的胜率都在 { PERCENT($chance) } 左右。
mistake-made = 你选了“{ $move }”。
mistake-lapsed-salary = 你没有领工资。
mistake-lapsed-rent = 你漏收了{ $hotel }的房费。
mistake-lapsed-entrances = 你经过市政厅，却少买了一个入口。
mistake-better-clear = 选“{ $move }”更好。
mistake-better-likely = 选“{ $move }”多半更好。
mistake-better-close = 差别不大，但选“{ $move }”也许更好。
mistake-nothing-clear = 什么都不要更好。
mistake-nothing-likely = 什么都不要多半更好。
mistake-nothing-close = 差别不大，但什么都不要也许更好。

report-swings = 最大的转折
report-swing = 第 { $turn } 回合：{ $colour }从 { PERCENT($before) } 变为 { PERCENT($after) }。
report-choice = 第 { $turn } 回合：{ $sentence }
