language-name = 简体中文

hotel-boomerang = 宝域酒店
hotel-fujiyama = 富士大酒店
hotel-grand = 法国酒店
hotel-president = 总统酒店
hotel-royal = 皇室酒店
hotel-waikiki = 威基基酒店
hotel-taj = 大君酒店
hotel-safari = 北非度假村

colour-red = 红方
colour-yellow = 黄方
colour-blue = 蓝方
colour-green = 绿方

initial-red = 红
initial-yellow = 黄
initial-blue = 蓝
initial-green = 绿

space-buy = 购买地皮
space-build = 建造
space-free_building = 免费建楼
space-free_entrance = 免费入口

money = { MONEY($amount) }
list-comma = 、
list-and = { $others }和{ $last }

board-title = 酒店大亨
board-bank = 银行
board-town-hall = 市政厅
board-car-park = 停
board-a-night = /晚
board-land = 地皮
board-auction-open = 拍卖 · { $hotel } · { MONEY($amount) } 起拍
board-auction-led = 拍卖 · { $hotel } · 当前价 { MONEY($amount) }
board-owes = 欠 { MONEY($amount) }
board-leads = 出价 { MONEY($amount) }
board-to-bid = 待出价
board-passed = 已放弃
board-first-entrance = 首个入口
board-to-play = 行动中
board-winner = 获胜
board-out = 已出局
board-new = 新建！
board-to-pick = 挑选中
board-draft = 开局选酒店 · 挑一家已建好的酒店
board-gained = +{ $amount }
board-lost = −{ $amount }
board-die-drive = 前进
board-die-nights = 晚数
board-die-denied = 驳回
board-die-approved = 批准
board-die-double = 双倍
board-die-free = 免费

deed-heading = 地契
deed-land = 地皮 { MONEY($price) }
deed-entrance = 每个入口 { MONEY($price) }
deed-nights = { $nights } 晚
deed-building = { $number ->
        [0] 主楼
       *[other] { $number } 号副楼
    }
deed-facilities = 娱乐设施
deed-stage = { $name } · { MONEY($cost) }
deed-now = 当前

moment-bill = 酒店账单
moment-parties = { $guest } 应付给 { $owner }
moment-stay = { $nights } 晚 × { MONEY($rate) }
moment-total = 合计
moment-unpaid = 无力支付
moment-opening = 盛大开业
moment-a-night = 每晚 { MONEY($rate) }
moment-sold = 成交
moment-sold-to = { $seller } 卖给{ $bank ->
        [1] 银行
       *[0] {" "}{ $buyer }
    }
moment-bankrupt = 破产
moment-owed = 欠{ $bank ->
        [1] 银行
       *[0] {" "}{ $creditor }
    } { MONEY($amount) }

alt-moment-bill = { $hotel }的账单：{ $stay }。{ $guest }付给{ $owner } { MONEY($total) }。
alt-moment-unpaid = { $hotel }的账单：{ $stay }。{ $guest }欠{ $owner } { MONEY($total) }，现金不够。
alt-moment-opening = 盛大开业：{ $owner }的{ $hotel }开张了，每晚 { MONEY($rate) }。
alt-moment-sale = 拍卖成交：{ $seller }的{ $hotel }以 { MONEY($price) } 卖给{ $bank ->
        [1] 银行
       *[0] { $buyer }
    }。
alt-moment-bankrupt = { $player }破产了，车被拖走。
alt-moment-ruined = { $player }还不起欠{ $bank ->
        [1] 银行
       *[0] { $creditor }
    }的 { MONEY($amount) }，破产了，车被拖走。
alt-empty = 酒店大亨的棋盘：一条 { $spaces } 格的路，两侧是 { $lands } 块空地皮。
alt-turn = 酒店大亨的棋盘。第 { $turn } 回合，轮到{ $player }。
alt-auction = 酒店大亨的棋盘。{ $hotel }正在拍卖。
alt-draft = 酒店大亨的棋盘。轮到{ $player }挑一家已建好的酒店。
alt-over = 酒店大亨终局时的棋盘。{ $player }获胜。
alt-move = { $player }掷出 { $roll } 点。
alt-player = { $player }有 { MONEY($cash) }，{ $space ->
        [0] 在停车场
       *[other] 在第 { $space } 格
    }。
alt-land = { $owner }拥有{ $hotel }，还没建楼。
alt-hotel = { $owner }拥有{ $hotel }，每晚 { MONEY($rate) }，{ $count ->
        [0] 没有入口
       *[other] 入口在第 { $spaces } 格
    }。
alt-deed = { $hotel }的地契。地皮 { MONEY($land) }，每个入口 { MONEY($entrance) }。
alt-stage = { $name }：{ MONEY($cost) }，建成后每晚 { MONEY($rate) }。
alt-stage-now = { $name }（当前阶段）：{ MONEY($cost) }，建成后每晚 { MONEY($rate) }。
