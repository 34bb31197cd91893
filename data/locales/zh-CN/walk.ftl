do-walk = 逐步回顾
do-walk-back = 上一步
do-walk-on = 下一步
do-walk-earlier = 关键时刻
do-walk-later = 关键时刻
choose-moment = 跳到关键时刻……
choose-retry = 从这里重试……
walk-title = { $turn ->
        [0] ### 开局
       *[other] ### 第 { $turn }/{ $turns } 回合
    }
walk-turn = { $turn ->
        [0] 开局
       *[other] 第 { $turn } 回合
    }
walk-chances = -# 胜率
walk-chance = { $player } { PERCENT($chance) }
walk-chance-rose = { $player } { PERCENT($chance) } · ▲ { $change }
walk-chance-fell = { $player } { PERCENT($chance) } · ▼ { $change }
about-the-end = 终局
about-best-choice = 你的选择是最佳走法
about-close-choice = 你的选择接近最佳走法
about-costly-choice = 你的选择丢了 { $points } 分

retry-title = ### 重试 · 第 { $turn } 回合
retry-in-the-game = 当时你选了“{ $move }”，胜率 { PERCENT($chance) }。
retry-best = ✅ “{ $move }”的胜率是 **{ PERCENT($chance) }**。**这就是最佳走法。**
retry-close = 👍 “{ $move }”的胜率是 **{ PERCENT($chance) }**，接近最佳走法的 { PERCENT($best) }。
retry-worse = ❌ “{ $move }”的胜率是 **{ PERCENT($chance) }**。还有一种走法能到 { PERCENT($best) }，你能找到吗？
do-back-to-the-turn = 回到该回合
refused-not-your-choice = 只能从你自己做过的选择开始重试。

ask-bid-with = { $who }，**出价还是放弃？** 你有 { MONEY($cash) }。
ask-claim = { $who }，**要领取吗？** 你有 { MONEY($cash) }。
exercise-round = 第 { $round }/{ $limit } 轮。最后一轮结束时，最富有的人获胜。
exercise-first-bankruptcy = 一有人破产，最富有的人获胜。
refused-not-an-answer = 这种走法已不是这个局面的选项了。请重新打开。

recent-play = { $games ->
        [1] 在复盘过的那一局里，你的选择丢了
       *[other] 最近复盘的 { $games } 局里，你的选择平均每局丢
    } **{ $points }** 分
recent-each = 各局丢分，最近的在最后：{ $each }
recent-reviewing = 正在复盘你最近的对局……
recent-costliest = 丢分最多的是 **{ $kind }**，每局 { $points } 分
choice-kind-land = 买地皮
choice-kind-building = 建几栋楼
choice-kind-entrance = 开入口
choice-kind-sale = 拍卖哪家酒店
choice-kind-bid = 出价
choice-kind-pick = 开局选酒店
choice-kind-claim = 漏领工资和房费
