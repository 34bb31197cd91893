do-review = 复盘
do-see-choices = { $count ->
        [1] 看丢分最多的选择
       *[other] 看丢分最多的 { $count } 个选择
    }
do-chart = 图表
do-previous-choice = 上一个
do-next-choice = 下一个
review-yours = ### 你的运气和发挥
review-no-choices = 你没有遇到需要选择的时候。
review-took-over = 只统计你自己的选择。运气则按这个座位从开局算起。
review-handed-on = 只统计到你交出座位为止。
review-everyone = ### 所有玩家
review-figures = { $player } · 运气 **{ $luck }** · 发挥 **{ $play }**
review-explained = 1 分就是 { PERCENT(1) } 的胜率，按整局累计。运气是骰子带来的分；发挥是选择丢掉的分，所以 0 最好。
review-choice = ### 丢分的选择 { $page }/{ $pages } · 第 { $turn } 回合
review-close-choice = ### 选择 { $page }/{ $pages } · 第 { $turn } 回合 · 难分高下
refused-reviews-busy = 正在进行的复盘比较多，请过一分钟再试。
refused-no-review = 这一局的记录不完整，无法复盘。

chances-title = 胜率
chances-key = 色块越宽，胜率越高
chances-rose = { $player } 从 { PERCENT($before) } 升到 { PERCENT($after) }
chances-fell = { $player } 从 { PERCENT($before) } 降到 { PERCENT($after) }
chances-no-swings = 没有哪一回合明显改变局势。
alt-chances = 各玩家的胜率图，从开局到第 { $turns } 回合。
