command-hotels = 玩桌上遊戲「酒店大亨」
command-start = 在這個頻道開一局
command-board = 把棋盤和按鈕移到最下方
command-status = 用文字說明整個局面
command-deed = 酒店的土地產權證：價格和客宿費用
command-deed-hotel = 酒店名稱
command-log = 逐回合查看這一局發生的事
command-history = 這個伺服器玩過的遊戲；在私訊裡則是你自己的
command-leaderboard = 這個伺服器的排行榜
command-stats = 玩家的場數、勝場和積分；在私訊裡則是你的過關紀錄和個人最佳
command-stats-player = 要看誰的。留空就是你自己
command-rules = 怎麼玩，以及怎麼看棋盤
command-help = 這份指令清單
command-pings = 開啟或關閉輪到你時的通知
command-pings-setting = 遊戲在等你時，要不要通知你
command-settings = 這個伺服器的規則、節奏、語言和頻道
command-forget-me = 從機器人儲存的所有資料中移除你的名稱和帳號編號
switch-on = 開啟
switch-off = 關閉
command-games = 你進行中的遊戲，在等你的排最前面
command-pause = 暫停計時，直到有玩家繼續
command-resume = 繼續暫停中的遊戲
command-resign = 離開遊戲，或把座位交給電腦或朋友
command-stop = 提早結束遊戲，以總資產排名

help-title = ### 指令
pings-on = 遊戲在等你時會通知你。
pings-off = 不會再通知你。用 `/hotels games` 可以查看哪些遊戲在等你。

settings =
    ### 這個伺服器的酒店大亨
    新開的一桌會先採用下面的規則、節奏和語言。
    可以開局的地方：{ $channels }。
    { $threads ->
        [0] 在哪裡開局，就在哪裡玩。
       *[other] 每一局都會建立自己的討論串。
    }
every-channel = 所有頻道
starters-language = 開局者的語言
choose-channels = 只允許在這些頻道開局…
do-threads-on = 每局建立討論串

forget-question =
    {"**"}要從機器人儲存的所有資料中移除你的名稱和帳號編號嗎？**
    你在所有伺服器的積分和統計都會永久刪除，進行中的遊戲由電腦接手。其他人的紀錄會保留，裡面只剩下你的車色。已經發出的訊息不會刪除。
forget-done = 你的資料已經移除。
forget-cancelled = 沒有移除任何資料。
do-forget-me = 移除我的資料
do-keep-me = 取消

posted-below = 棋盤在頻道的最下方。
pace-asked = 桌邊的人都同意後，節奏就會更改。

resign-question =
    {"**"}要離開這一局嗎？** 離開後不能回來。
    認輸的話，現金和酒店都歸銀行。你也可以讓電腦或朋友接著玩。
resign-handed = 你的座位已經交給電腦。
resign-offered = 已經詢問你的朋友。對方接受之前，座位還是你的。
resign-done = 你認輸了。
resign-cancelled = 你還在遊戲中。

games-title = ### 你的遊戲
games-none = 你沒有進行中的遊戲。用 `/hotels start` 開一局。
games-due = 🔔 { $link } · **輪到你了**，{ $when } 時間到
games-waiting = 🔔 { $link } · **輪到你了**
games-away = 💤 { $link } · 電腦正在替你代打
games-paused = ⏸️ { $link } · 暫停中
games-running = 🎲 { $link } · 第 { $turn } 回合
games-lobby = 🪑 { $link } · 還沒開始
games-shelved = 🗄️ { $link } · 在第 { $turn } 回合收起，保留到 { $until }
games-shelved-elsewhere = 🗄️ { $link } · 在第 { $turn } 回合收起。請在 { $until } 前到那個伺服器繼續
games-more = -# 還有 { $count } 局。

status-title = ### 第 { $turn } 回合：{ $player }
status-last-move = 上一步：{ $player } 擲出 { $roll }，停在第 { $space } 格。
status-paused = 遊戲暫停中。
status-player = { $player } · 現金 { MONEY($cash) } · 總資產 **{ MONEY($worth) }** · { $space ->
        [0] 在停車場
       *[other] 在第 { $space } 格（{ $kind }）
    }
status-squares = ；第 { $spaces } 格可以設入口
status-for-sale = {"**"}待售土地**
status-lot = { $hotel }：{ MONEY($price) }，可在第 { $spaces } 格購買
status-lines = 銀行的黃線在第 { $bank } 格之後，大會堂的黃線在第 { $town_hall } 格之後。
status-out = { $player } · 已出局
status-land = { $hotel }：空地
status-hotel = { $hotel }：{ $buildings } 幢中已建 { $built } 幢，每晚 { MONEY($rate) }，{ $entrances }
status-complete = { $hotel }：連娛樂設施都已建好，每晚 { MONEY($rate) }，{ $entrances }
status-entrances = { $count ->
        [0] 沒有入口
       *[other] 入口在第 { $spaces } 格
    }
