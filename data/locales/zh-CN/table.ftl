computer-name = { $colour }电脑
lobby-title =
    ## 🏨 酒店大亨
    建酒店，收房费。
lobby-empty = **选一个颜色加入。**
    -# 2 到 4 人。第一次玩？请点 **教程**。
lobby-needs-rival = **还差一位玩家。** 等朋友加入，或者添加电脑。
lobby-ready = 人到齐后请点 **开始**。
lobby-invited = { $who } 还没确认
lobby-confirm = **再来一局！** 所有人都点“确认”后开始。
thread-name = 酒店大亨 · { $host }
thread-opened = 🏨 **{ $host }** 开了一局酒店大亨。到 { $thread } 加入吧
lobby-closed = -# { $why }用 `/hotels start` 再开一局吧。
choose-removal = 移出玩家……
someone = 某人

pace-live = 实时 · 每步 60 秒
pace-relaxed = 休闲 · 每步 10 分钟
pace-post = 通信 · 每步 24 小时
pace-untimed = 不限时
choose-pace = 选择节奏……
about-pace-live = 大家都在线。每次出价后等 20 秒
about-pace-relaxed = 有空来看一眼就行。工资和房费自动领取
about-pace-post = 自动掷骰，需要你选择时才通知
level-easy = 简单
level-normal = 普通
level-hard = 困难
level-expert = 专家
choose-level = 电脑难度……
about-level-easy = 乐呵呵的新手
about-level-normal = 稳扎稳打
about-level-hard = 一心要赢
about-level-expert = 每一步都算胜率

house-rules = 📜 { $preset }规则
choose-house-rules = 选择模式……
preset-classic = 经典
preset-family = 家庭
preset-quick = 快速
preset-custom = 自定义
about-preset-classic = 坚持到最后不破产者获胜。原版玩法：房费要自己收
about-preset-family = 坚持到最后不破产者获胜。房费自动领取
about-preset-quick = { $rounds } 轮后总资产最高者获胜。开局就有一家酒店
rule-automatic_claims = 自动领取
rule-half_price_buyout = 半价收购
rule-starting_cash = { $value ->
        [0] 默认初始现金
       *[other] 初始现金 { MONEY($value) }
    }
rule-round_limit = { $value ->
        [0] 不限轮数
       *[other] { $value } 轮
    }
rule-sharp_eyes = 眼疾手快
rule-draft = 开局选酒店
rule-first_bankruptcy_ends = 有人破产即结束
about-rule-sharp_eyes = 不提醒收房费，要自己发现、自己收
about-rule-draft = 第一次掷骰前，每人先买已开业的酒店
about-rule-first_bankruptcy_ends = 那时总资产最高者获胜，谁都不用干等
about-rule-automatic_claims = 工资和房费自动到账
about-rule-half_price_buyout = 收购对手还没建楼的地皮只要半价
about-rule-starting_cash = 原版是 { MONEY($cash) }。钱越多，建得越多越快
about-rule-round_limit = 最后一轮结束时比总资产：现金、地皮和所有建筑

ask-roll = { $who }，**轮到你了。**
ask-roll-again = { $who }，掷出 6 点，**再来一回合。**
ask-buy = { $who }，要 **买旁边的地皮** 吗？你有 { MONEY($cash) }。
ask-build = { $who }，要 **申请建楼** 吗？你有 { MONEY($cash) }。
ask-free_building = { $who }，可以 **免费建一栋楼。**
ask-free_entrance = { $who }，选一个粉色入口位，**免费开入口。**
ask-salary-first = { $who }，你有 { MONEY($cash) }。先 **领工资**，这一格的东西才买得起。
ask-facilities = { $who }，回合结束前要 **加娱乐设施** 吗？你有 { MONEY($cash) }。
ask-salary-for-facilities = { $who }，你有 { MONEY($cash) }。**领工资** 后就能加娱乐设施，也可以结束回合。
ask-entrances = { $who }，回合结束前要 **买入口** 吗？你有 { MONEY($cash) }。
ask-nights = { $who }，你住进了{ $hotel }，每晚 { MONEY($rate) }。**请掷晚数。**
ask-sell = { $who }，你欠{ $bank ->
        [1] 银行
       *[0] {" "}{ $creditor }
    } { MONEY($amount) }，还差 { MONEY($short) }。**请选一家酒店拍卖。**
ask-salary-for-debt = { $who }，你欠{ $bank ->
        [1] 银行
       *[0] {" "}{ $creditor }
    } { MONEY($amount) }。先 **领工资** 来还钱吧。
ask-bid = { $who }：**请出价或放弃。**
auction-lot =
    🔨 { $player } 拍卖 **{ $hotel }**
    -# { $rate ->
        [0] 空地皮
       *[other] 每晚 { MONEY($rate) } · { $entrances ->
            [0] 没有入口
           *[other] { $entrances } 个入口
        }
    } · 价值 { MONEY($worth) }
auction-highest = { $player } 出价最高：**{ MONEY($amount) }**。
auction-no-bid = 起拍价 **{ MONEY($amount) }**。
computer-turn = { $who } 正在行动……
computer-nights = { $who } 住进{ $hotel }，每晚 { MONEY($rate) }，正在掷晚数……
computer-sell = { $who } 欠{ $bank ->
        [1] 银行
       *[0] {" "}{ $creditor }
    } { MONEY($amount) }，正在选要拍卖的酒店……
roll-waits = ⏳ { $who } 将在 { $when } 掷骰。
ask-pick = { $who }，**选一家酒店开局。** 你有 { MONEY($cash) }。
computer-pick = { $who } 正在选酒店……
rolled-for = 正在替 { $who } 掷骰……
computer-bid = 等待 { $who } 出价……
pick-order = 最后走的人最先选。
roll-waits-for-a-choice = ⏳ { $who } 正等着掷骰。
top-rent = { $hotel } { MONEY($rate) }
top-rents = 每晚最高房费：{ $lands }
pace-vote = ⏳ **把节奏改为“{ $pace }”？** 等待 { $who } 表态。
ended-first-bankruptcy = 有人破产即结束，共 { turn-count }，按总资产定胜负。

open-salary = { $player } 经过银行：可领 { MONEY($amount) }。
open-entrances = { $player } 经过市政厅：可以买入口。
open-rent = { $player } 可向 { $other } 收{ $hotel }的房费，每晚 { MONEY($rate) }。

countdown = ⏳ { $when } 截止
round = 第 { $round }/{ $limit } 轮

paused = ⏸️ { $player } **暂停了对局。** 任何玩家都可以继续。
paused-all-away = ⏸️ **大家都不在，对局已暂停。** 点“继续”就能回到座位。
paused-only-computers =
    ⏸️ **场上只剩电脑，对局已暂停。**
    -# 可以让它们打完，看看谁赢，或者用 `/hotels start` 再开一局。
seats-kept = -# 💤 { $who } 由电脑托管中。
seat-offered = 🪑 { $friend }，你愿意 **接替** { $player } 吗？
stop-vote = 🛑 **要结束这一局吗？** 等待 { $who } 同意。
back-to-the-table = ▶️ { $who }，对局继续了。
shelved =
    🗄️ 大家都不在，**这一局已搁置。**
    -# { $who } 可以在这里的任意频道用 `/hotels games` 继续。
plain-view = -# 这一回合无法正常显示，但按钮仍然可用。

result-worth = 总资产 { MONEY($worth) }
result-out = 出局
result-took-over = 接替了 { $former }
result-winner = ## 🏆 { $player } 获胜！
result-no-winner = ## 🏁 不分胜负
turn-count = { $turns } 回合
ended-last-standing = 历经 { turn-count }，笑到了最后。
ended-round-limit = 最后一轮结束，共 { turn-count }，按总资产定胜负。
ended-stalemate = 电脑迟迟分不出胜负，{ turn-count }后按总资产决定。
ended-stopped-while-away = 对局在 { turn-count }后结束，当时有人不在，按总资产定胜负。
ended-agreed = 大家同意在 { turn-count }后结束，按总资产排序。
ended-moderator = 管理员在 { turn-count }后结束了对局，按总资产排序。
ended-abandoned = 对局在 { turn-count }后无人继续，按总资产排序。
ended-stopped = 对局在 { turn-count }后提前结束，按总资产排序。
tie-cash = { $player } 和 { $other } 总资产相同，现金多的排前面。
tie-order = { $player } 和 { $other } 的总资产和现金都相同，开局时顺序靠后的排前面。
unrated-stopped = 不计积分：不分胜负的对局不算。
unrated-too-few = 不计积分：至少要有两位真人从开局就参加。
unrated-no-move = { $player } 一步都没走，不计积分。
unrated-took-over = { $player } 是中途接手的，不计积分。
rated-as-resigned = { $player } 交出了座位，积分按当时认输计算。

do-begin = 开始
do-leave = 离开
do-add-computer = 添加电脑
do-remove-computer = 移除电脑
do-confirm = 确认
do-rematch = 再来一局
do-replay = 回放
do-export = 导出
do-hints-off = 关闭提示
do-hints-on = 开启提示
do-undo = 撤销
do-odds = 概率
do-hint = 提示
do-more = 更多
do-log = 记录
choose-deed = 查看地契……
choose-another-pace = 提议换节奏……
do-agree-pace = 同意更改
do-keep-pace = 保持节奏
do-auto-roll-on = 自动掷骰
do-auto-roll-off = 手动掷骰
do-decline-claims = 不领了
do-max-bid = 自动出价……
about-max-bid = 系统会按最小幅度替你加价。别人看不到这个金额。
bid-field-most = 你的上限，{ MONEY($lowest) } 到 { MONEY($cash) }
max-bid-set = 我会替你出价，最高到 { MONEY($amount) }，再高就放弃。别人看不到这个金额。
do-pick = { $hotel } · { MONEY($price) }
choose-pick = 选择你的酒店……
about-pick = 每晚 { MONEY($rate) }，最高 { MONEY($top) } · { $entrances } 个入口
shuts-out = 挡住{ $hotel }
do-resume = 继续
do-remove = 移出 { $name }
do-resume-here = 在这里继续 · 第 { $turn } 回合
do-finish = 让电脑打完
do-come-back = 取消托管
do-take-seat = 接手座位
do-decline-seat = 不了，谢谢
do-hand-to-computer = 交给电脑
choose-friend = 交给朋友……
do-roll = 掷骰
do-end_turn = 结束回合
do-buy_land = 买{ $hotel } · { MONEY($price) }
do-take-land = 收购{ $hotel } · { MONEY($price) }
do-build = { $hotel }建 { $count } 栋 · { MONEY($price) }
choose-build = 🏗️ 选择要建什么……
about-build = 房费{ $rise ->
        [0] 仍是
       *[other] 涨到
    }每晚 { MONEY($rate) }
do-free_building = { $hotel }免费建楼
choose-free_building = 选择免费建哪栋楼……
about-free_building = 房费{ $rise ->
        [0] 仍是
       *[other] 涨到
    }每晚 { MONEY($rate) }
do-free_entrance = { $hotel }免费入口 · 第 { $space } 格
choose-free_entrance = 选择免费入口……
about-free_entrance = 每晚 { MONEY($rate) }
do-buy_entrance = { $hotel }入口 · 第 { $space } 格 · { MONEY($price) }
choose-buy_entrance = 🚪 买入口……
about-buy_entrance = 每晚 { MONEY($rate) }
do-buy_facilities = { $hotel }娱乐设施 · { MONEY($price) }
choose-buy_facilities = 🏊 加娱乐设施……
about-buy_facilities = 房费{ $rise ->
        [0] 仍是
       *[other] 涨到
    }每晚 { MONEY($rate) }
do-claim_salary = 领工资 · { MONEY($amount) }
do-claim_rent = 收房费
do-claim-rent-at = 收房费 · { $hotel } { MONEY($rate) }
do-roll_nights = 掷晚数
do-sell = 拍卖{ $hotel } · { MONEY($floor) } 起
choose-sell = 选择要拍卖的酒店……
about-sell = 价值 { MONEY($worth) } · 每晚 { MONEY($rate) }
do-bid = 出价 { MONEY($price) }
do-other-bid = 其他出价……
do-pass = 放弃
do-agree-stop = 同意结束
do-play-on = 接着玩
do-resign = 认输
do-keep-playing = 接着玩

bid-title = 竞拍{ $hotel }
bid-field = 你的出价，{ MONEY($lowest) } 到 { MONEY($cash) }
