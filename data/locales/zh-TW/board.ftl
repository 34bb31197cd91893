## Names

language-name = 繁體中文

hotel-boomerang = 寶域酒店
hotel-fujiyama = 富士大酒店
hotel-grand = 法國酒店
hotel-president = 總統酒店
hotel-royal = 皇室酒店
hotel-waikiki = 威基基酒店
hotel-taj = 大君酒店
hotel-safari = 北非渡假村

colour-red = 紅車
colour-yellow = 黃車
colour-blue = 藍車
colour-green = 綠車

initial-red = 紅
initial-yellow = 黃
initial-blue = 藍
initial-green = 綠

space-buy = 購買地產
space-build = 興建酒店
space-free_building = 免費增建酒店一幢
space-free_entrance = 贈送酒店入口一個

money = { MONEY($amount) }
list-comma = 、
list-and = { $others }和{ $last }

## The picture

board-title = 酒店大亨
board-bank = 銀行
board-town-hall = 大會堂
board-car-park = 停
board-a-night = /晚
board-land = 土地
board-auction-open = 拍賣 · { $hotel } · 底價 { MONEY($amount) }
board-auction-led = 拍賣 · { $hotel } · 目前出價 { MONEY($amount) }
board-owes = 欠 { MONEY($amount) }
board-leads = 出價 { MONEY($amount) }
board-to-bid = 請出價
board-passed = 已放棄
board-first-entrance = 首個入口
board-to-play = 輪到你
board-winner = 贏家
board-out = 已出局
board-new = 新落成
board-to-pick = 請挑選
board-draft = 開局挑選 · 選一間已建好的酒店
board-gained = +{ $amount }
board-lost = −{ $amount }
board-die-drive = 前進
board-die-nights = 晚數
board-die-denied = 否決
board-die-approved = 獲准
board-die-double = 雙倍
board-die-free = 免費

## The title deed

deed-heading = 土地產權證
deed-land = 土地成本 { MONEY($price) }
deed-entrance = 每個酒店入口 { MONEY($price) }
deed-nights = { $nights } 晚
deed-building = { $number ->
        [0] 主建築物
       *[other] 附屬建築物 { $number }
    }
deed-facilities = 娛樂設施
deed-stage = { $name } · { MONEY($cost) }
deed-now = 目前

## The cards for big moments

moment-bill = 客宿帳單
moment-parties = { $guest } 應付 { $owner }
moment-stay = { $nights } 晚 × { MONEY($rate) }
moment-total = 合計
moment-unpaid = 現金不足
moment-opening = 隆重開幕
moment-a-night = 每晚 { MONEY($rate) }
moment-sold = 成交
moment-sold-to = 由 { $seller } 賣給 { $bank ->
        [1] 銀行
       *[0] { $buyer }
    }
moment-bankrupt = 宣告破產
moment-owed = 欠 { $bank ->
        [1] 銀行
       *[0] { $creditor }
    } { MONEY($amount) }

## Alt text

alt-moment-bill = { $hotel }的帳單：{ $stay }。{ $guest }付給{ $owner } { MONEY($total) }。
alt-moment-unpaid = { $hotel }的帳單：{ $stay }。{ $guest }欠{ $owner } { MONEY($total) }，現金不足。
alt-moment-opening = 隆重開幕：{ $owner }的{ $hotel }開始營業，每晚 { MONEY($rate) }。
alt-moment-sale = 拍賣成交：{ $seller }的{ $hotel }以 { MONEY($price) } 賣給{ $bank ->
        [1] 銀行
       *[0] { $buyer }
    }。
alt-moment-bankrupt = { $player }破產，車子被拖走了。
alt-moment-ruined = { $player }因欠{ $bank ->
        [1] 銀行
       *[0] { $creditor }
    } { MONEY($amount) } 而破產，車子被拖走了。
alt-empty = 酒店大亨的棋盤：一條 { $spaces } 格的道路，兩旁有 { $lands } 塊空地。
alt-turn = 酒店大亨的棋盤。第 { $turn } 回合，輪到{ $player }。
alt-auction = 酒店大亨的棋盤。{ $hotel }正在拍賣。
alt-draft = 酒店大亨的棋盤。輪到{ $player }挑選已建好的酒店。
alt-over = 酒店大亨結束時的棋盤。{ $player }獲勝。
alt-move = { $player }擲出 { $roll }。
alt-player = { $player }有 { MONEY($cash) }，{ $space ->
        [0] 在停車場
       *[other] 在第 { $space } 格
    }。
alt-land = { $owner }擁有{ $hotel }，尚未興建。
alt-hotel = { $owner }擁有{ $hotel }，每晚 { MONEY($rate) }，{ $count ->
        [0] 沒有入口
       *[other] 入口在第 { $spaces } 格
    }。
alt-deed = { $hotel }的土地產權證。土地成本 { MONEY($land) }，每個酒店入口 { MONEY($entrance) }。
alt-stage = { $name }：{ MONEY($cost) }，之後每晚 { MONEY($rate) }。
alt-stage-now = { $name }（目前階段）：{ MONEY($cost) }，之後每晚 { MONEY($rate) }。
