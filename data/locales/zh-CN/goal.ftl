board-place = 第{ $place }
board-worth = 总资产
board-rounds-left = { $rounds ->
        [1] 最后一轮
       *[other] 还剩 { $rounds } 轮
    }
alt-score = { $player }排名{ $place }，总资产 { MONEY($worth) }。
alt-rounds-left = { $rounds ->
        [1] 这是最后一轮。
       *[other] 还剩 { $rounds } 轮。
    }

goal-line = 🏆 { $goal } · { $length }
goal-last-standing = 坚持到最后不破产者获胜
goal-round-limit = { $rounds } 轮后总资产最高者获胜
goal-first-bankruptcy = 一有人破产，总资产最高者获胜
goal-limit-or-bankruptcy = 满 { $rounds } 轮或有人破产时，总资产最高者获胜
length-minutes = 约 { $minutes }{"\u00A0"}分钟
length-turns = 每人约 { $turns } 回合
preset-with-length = { $preset } · { $length }
best-preset = 最适合 { $players } 人。{ $about }
last-round = 最后一轮！
last-round-call = 🔔 **最后一轮！** 总资产最高者获胜。
rules-goal-any = 🏆 **坚持到最后不破产者获胜。** 在快速、对决和每日挑战中，最后一轮结束时总资产最高者获胜。
rules-goal-here = 🏆 这一局：**{ $goal }。**{ $worth ->
        [0] {""}
       *[other] {" "}总资产是你的现金，加上名下所有产业的原价。
    }

do-house-rules = 自定义规则……
do-other-settings = 节奏及其他……
form-rules = 自定义规则
form-settings = 服务器设置
field-round_limit = 轮数
field-starting_cash = 初始现金
field-claims = 工资和房费
field-hotels = 开局选酒店
field-switches = 其他规则
field-pace = 新房间的节奏
field-language = 新房间的语言
field-threads = 子区
rule-by_hand = 手动领取
about-rule-by_hand = 下一位玩家掷骰前不领就作废
rule-hotels = { $count ->
        [0] 不选酒店：从空地皮开始
       *[other] 每人 { $count } 家酒店
    }
about-threads = 这样一个频道就能同时开好几局
claimed-at-this-pace = 这个节奏下，工资和房费自动领取。

topic-daily = 每日挑战
topic-seasons = 赛季
page-daily =
    ### 每日挑战
    `/hotels daily` 是一场快速模式的私人对局，对手是两个电脑，在哪里都能玩。
    - 人人 **骰子相同**，比的就是选择。
    - 终局时的总资产就是你的 **成绩**。认输或破产记为 { MONEY(0) }。
    - 每天只有 **一次机会**，不限时，没有提示。每天协调世界时零点（北京时间 8 点）刷新。
    - **标准分** 是专家电脑用同样的骰子拿到的成绩。
    - 天天完成，就能累积 🔥 **连续天数**。
page-seasons =
    ### 赛季
    按服务器时区，每个自然月是一个赛季。
    - 所有人的赛季积分都从 { NUMBER(1000) } 重新开始，总榜积分继续累计。
    - 计积分的对局在哪个月结束，就算在哪个月。
    - 月底排第一的人是当月 **冠军**，同分则并列。

    详见 `/hotels leaderboard` 里的 **本月** 和 **历届冠军**。
