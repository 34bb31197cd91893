command-hotels = 玩桌游《酒店大亨》
command-start = 在这个频道开一局
command-board = 把棋盘和按钮移到最下面
command-status = 用文字列出整个局面
command-deed = 查看酒店的价格和房费
command-deed-hotel = 酒店名称
command-log = 逐回合查看这一局的记录
command-history = 本服务器的历史对局，在私信里则是你自己的
command-leaderboard = 本服务器的高手排行
command-stats = 玩家在这里的胜场和积分，在私信里则是你的闯关进度和纪录
command-stats-player = 要查看谁。不填就是你自己
command-rules = 怎么玩，怎么看棋盘
command-help = 查看这份命令列表
command-pings = 开启或关闭回合通知
command-pings-setting = 对局在等你时是否通知你
command-settings = 本服务器的规则、节奏、语言和频道
command-forget-me = 从机器人保存的所有数据中删除你的名字和用户编号
switch-on = 开
switch-off = 关
command-games = 你进行中的对局，在等你的排在前面
command-pause = 暂停计时，直到任意玩家继续
command-resume = 继续已暂停的对局
command-resign = 退出对局，或把座位交给电脑或朋友
command-stop = 提前结束对局，按总资产排名

help-title = ### 命令
pings-on = 对局在等你时，我会通知你。
pings-off = 我不会再通知你。用 `/hotels games` 查看哪些对局在等你。

settings =
    ### 本服务器的酒店大亨
    新房间默认使用下面的规则、节奏和语言。
    可以开局的频道：{ $channels }。
    { $threads ->
        [0] 在哪里开局，就在哪里玩。
       *[other] 每一局单独开一个子区。
    }
every-channel = 所有频道
starters-language = 跟随房主的语言
choose-channels = 只允许在这些频道玩……
do-threads-on = 每局单独开子区

forget-question =
    {"**"}要从机器人保存的所有数据中删除你的名字和用户编号吗？**
    你在所有服务器的积分和战绩都会永久删除，进行中的对局由电脑接手。别人的对局会保留，其中只留下你的颜色。已经发出的消息不会删除。
forget-done = 你的数据已删除。
forget-cancelled = 没有删除任何数据。
do-forget-me = 删除我的数据
do-keep-me = 取消

posted-below = 棋盘在频道最下面。
pace-asked = 全桌都同意后，节奏就会改变。

resign-question =
    {"**"}要退出这一局吗？** 退出后不能再回来。
    如果认输，你的现金和酒店都归银行。也可以交给电脑或朋友接着玩。
resign-handed = 电脑接手了你的座位。
resign-offered = 已经问你的朋友了。对方接受之前，座位还是你的。
resign-done = 你已认输。
resign-cancelled = 你还在对局中。

games-title = ### 你的对局
games-none = 你没有进行中的对局。用 `/hotels start` 开一局吧。
games-due = 🔔 { $link } · **轮到你了**，{ $when } 截止
games-waiting = 🔔 { $link } · **轮到你了**
games-away = 💤 { $link } · 电脑托管中
games-paused = ⏸️ { $link } · 已暂停
games-running = 🎲 { $link } · 第 { $turn } 回合
games-lobby = 🪑 { $link } · 还没开始
games-shelved = 🗄️ { $link } · 在第 { $turn } 回合搁置，保留到 { $until }
games-shelved-elsewhere = 🗄️ { $link } · 在第 { $turn } 回合搁置。请在 { $until } 前到那个服务器继续
games-more = -# 还有 { $count } 局。

status-title = ### 第 { $turn } 回合：{ $player }
status-last-move = 上一步：{ $player } 掷出 { $roll } 点，停在第 { $space } 格。
status-paused = 对局已暂停。
status-player = { $player } · 现金 { MONEY($cash) } · 总资产 **{ MONEY($worth) }** · { $space ->
        [0] 在停车场
       *[other] 在第 { $space } 格（{ $kind }）
    }
status-squares = ；第 { $spaces } 格有空的入口位
status-for-sale = {"**"}待售地皮**
status-lot = { $hotel }：{ MONEY($price) }，停在第 { $spaces } 格可买
status-lines = 银行的黄线在第 { $bank } 格之后，市政厅的黄线在第 { $town_hall } 格之后。
status-out = { $player } · 已出局
status-land = { $hotel }：空地皮
status-hotel = { $hotel }：已建 { $built }/{ $buildings } 栋，每晚 { MONEY($rate) }，{ $entrances }
status-complete = { $hotel }：全部建成，含娱乐设施，每晚 { MONEY($rate) }，{ $entrances }
status-entrances = { $count ->
        [0] 没有入口
       *[other] 入口在第 { $spaces } 格
    }
