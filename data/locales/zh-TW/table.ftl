## The lobby

computer-name = 電腦{ $colour }
lobby-title =
    ## 🏨 酒店大亨
    買地、蓋酒店、向客人收費。
lobby-empty = **選一輛車加入遊戲。**
    -# 2 至 4 人。第一次玩？請按 **教學**。
lobby-needs-rival = **還差一位玩家。** 等朋友加入，或加入電腦。
lobby-ready = 人都到齊後，請按 **開始**。
lobby-invited = { $who } 尚未確認
lobby-confirm = **再來一局！** 每個人都按下「確認」就開始。
thread-name = 酒店大亨 · { $host }
thread-opened = 🏨 **{ $host }** 開了一局酒店大亨，到 { $thread } 加入吧！
lobby-closed = -# { $why }用 `/hotels start` 再開一局。
choose-removal = 請一位玩家離桌…
someone = 某人

pace-live = 即時 · 每步 60 秒
pace-relaxed = 悠閒 · 每步 10 分鐘
pace-post = 通信 · 每步 24 小時
pace-untimed = 不計時
choose-pace = 選擇節奏…
about-pace-live = 大家都在線上。每次出價後等 20 秒
about-pace-relaxed = 偶爾回來看一下就好，薪金和客宿費用自動領取
about-pace-post = 自動擲骰，需要你做選擇時才通知
level-easy = 簡單
level-normal = 普通
level-hard = 困難
level-expert = 專家
choose-level = 調整電腦的難度…
about-level-easy = 樂天的新手
about-level-normal = 穩紮穩打
about-level-hard = 志在必得
about-level-expert = 每一步都算過獲勝機會

## House rules

house-rules = 📜 { $preset }規則
choose-house-rules = 選一套規則…
preset-classic = 經典
preset-family = 家庭
preset-quick = 快速
preset-custom = 自訂
about-preset-classic = 最後沒破產的人獲勝。照說明書玩，客宿費用要自己收
about-preset-family = 最後沒破產的人獲勝。客宿費用自動領取
about-preset-quick = { $rounds } 輪後總資產最高者獲勝。開局就有酒店
rule-automatic_claims = 自動領取
rule-half_price_buyout = 半價收購
rule-starting_cash = { $value ->
        [0] 標準起始現金
       *[other] 起始現金 { MONEY($value) }
    }
rule-round_limit = { $value ->
        [0] 不限輪數
       *[other] { $value } 輪
    }
rule-sharp_eyes = 眼明手快
rule-draft = 先挑酒店
rule-first_bankruptcy_ends = 有人破產就結束
about-rule-sharp_eyes = 不提醒客宿費用，要自己發現、自己收
about-rule-draft = 第一次擲骰前，每個人先買已經營業的酒店
about-rule-first_bankruptcy_ends = 那時總資產最高者獲勝，沒有人要坐冷板凳
about-rule-automatic_claims = 薪金和客宿費用自動領取
about-rule-half_price_buyout = 收購對手未興建的土地只要半價
about-rule-starting_cash = 標準是 { MONEY($cash) }。現金越多，酒店蓋得越快
about-rule-round_limit = 最後一輪結束後比總資產：現金、土地和建築物

## Who must act

ask-roll = { $who }，**輪到你了。**
ask-roll-again = { $who }，擲出 6，**再走一次。**
ask-buy = { $who }，要在這一格旁 **購買地產** 嗎？你有 { MONEY($cash) }。
ask-build = { $who }，要申請 **特許建築權** 嗎？你有 { MONEY($cash) }。
ask-free_building = { $who }，你可以 **免費增建酒店一幢。**
ask-free_entrance = { $who }，在粉紅色的位置領取 **免費的酒店入口。**
ask-salary-first = { $who }，你有 { MONEY($cash) }。先 **領取薪金**，才付得起這一格的費用。
ask-facilities = { $who }，回合結束前要加建 **娛樂設施** 嗎？你有 { MONEY($cash) }。
ask-salary-for-facilities = { $who }，你有 { MONEY($cash) }。先 **領取薪金** 才付得起娛樂設施，也可以結束回合。
ask-entrances = { $who }，回合結束前要購買 **酒店入口** 嗎？你有 { MONEY($cash) }。
ask-nights = { $who }，你入住{ $hotel }，每晚 { MONEY($rate) }。**請擲出住宿天數。**
ask-sell = { $who }，你欠{ $bank ->
        [1] 銀行
       *[0] { $creditor }
    } { MONEY($amount) }，還差 { MONEY($short) }。**請選一間酒店拍賣。**
ask-salary-for-debt = { $who }，你欠{ $bank ->
        [1] 銀行
       *[0] { $creditor }
    } { MONEY($amount) }。請 **領取薪金** 來還債。
ask-bid = { $who }：**出價或放棄。**
auction-lot =
    🔨 { $player } 拍賣 **{ $hotel }**
    -# { $rate ->
        [0] 空地
       *[other] 每晚 { MONEY($rate) } · { $entrances } 個入口
    } · 價值 { MONEY($worth) }
auction-highest = { $player } 以 **{ MONEY($amount) }** 領先。
auction-no-bid = 底價 **{ MONEY($amount) }**。
computer-turn = { $who } 正在行動…
computer-nights = { $who } 入住{ $hotel }，每晚 { MONEY($rate) }，正在擲住宿天數…
computer-sell = { $who } 欠{ $bank ->
        [1] 銀行
       *[0] { $creditor }
    } { MONEY($amount) }，正在選要拍賣的酒店…
roll-waits = ⏳ { $who } 將於 { $when } 擲骰。
ask-pick = { $who }，**選一間酒店開局。** 你有 { MONEY($cash) }。
computer-pick = { $who } 正在挑酒店…
rolled-for = 正在替 { $who } 擲骰…
computer-bid = 等待 { $who } 出價…
pick-order = 最後走的人先挑。
roll-waits-for-a-choice = ⏳ { $who } 正等著擲骰。
top-rent = { $hotel } { MONEY($rate) }
top-rents = 每晚最高收費：{ $lands }
pace-vote = ⏳ **要把節奏改成「{ $pace }」嗎？** 等待 { $who }。
ended-first-bankruptcy = 有人破產就結束，共 { turn-count }，以總資產排名。

open-salary = { $player } 經過銀行：可領取 { MONEY($amount) }。
open-entrances = { $player } 經過大會堂：可以買入口。
open-rent = { $player } 可向 { $other } 收取{ $hotel }的客宿費用，每晚 { MONEY($rate) }。

countdown = ⏳ { $when } 時間到
round = 第 { $round }/{ $limit } 輪

paused = ⏸️ { $player } **暫停了遊戲。** 任何玩家都可以繼續。
paused-all-away = ⏸️ **桌邊沒有人，遊戲已暫停。** 按「繼續」取回你的座位。
paused-only-computers =
    ⏸️ **只剩下電腦，遊戲已暫停。**
    -# 讓它們玩完看看誰贏，或用 `/hotels start` 再開一局。
seats-kept = -# 💤 電腦正在替 { $who } 代打。
seat-offered = 🪑 { $friend }，你願意 **接手** { $player } 的座位嗎？
stop-vote = 🛑 **要結束這一局嗎？** 等待 { $who } 同意。
back-to-the-table = ▶️ { $who }，遊戲繼續了。
shelved =
    🗄️ 桌邊沒有人，**這一局已先收起來。**
    -# { $who } 可以在這個伺服器的任何頻道用 `/hotels games` 繼續。
plain-view = -# 這個回合無法照常顯示，但按鈕仍然可以使用。

result-worth = 總資產 { MONEY($worth) }
result-out = 出局
result-took-over = 接手自 { $former }
result-winner = ## 🏆 { $player } 獲勝！
result-no-winner = ## 🏁 沒有贏家
turn-count = { $turns } 回合
ended-last-standing = { turn-count }後屹立不搖。
ended-round-limit = 最後一輪結束，共 { turn-count }，以總資產排名。
ended-stalemate = 電腦分不出勝負，共 { turn-count }，以總資產排名。
ended-stopped-while-away = 有人不在時，遊戲在 { turn-count }後提早結束，以總資產定勝負。
ended-agreed = 大家同意在 { turn-count }後結束，依總資產排列。
ended-moderator = 管理員在 { turn-count }後結束了遊戲，依總資產排列。
ended-abandoned = 玩了 { turn-count }後就沒有人繼續，依總資產排列。
ended-stopped = 遊戲在 { turn-count }後提早結束，依總資產排列。
tie-cash = { $player } 和 { $other } 總資產相同，現金較多的排前面。
tie-order = { $player } 和 { $other } 總資產和現金都相同，較晚起步的排前面。
unrated-stopped = 不計積分：沒有贏家的遊戲不列入。
unrated-too-few = 不計積分：要有兩位真人從頭參與才列入。
unrated-no-move = { $player } 一步都沒走，不計積分。
unrated-took-over = { $player } 是中途接手，不計積分。
rated-as-resigned = { $player } 交出了座位，積分視同當時認輸。

## Buttons (`do-`), and a select's prompt (`choose-`) and the second line of its options (`about-`)

do-begin = 開始
do-leave = 離開
do-add-computer = 加入電腦
do-remove-computer = 移除電腦
do-confirm = 確認
do-rematch = 再來一局
do-replay = 重播
do-export = 匯出
do-hints-off = 關閉提示
do-hints-on = 開啟提示
do-undo = 復原
do-odds = 機率
do-hint = 提示
do-more = 更多
do-log = 經過
choose-deed = 查看產權證…
choose-another-pace = 提議換個節奏…
do-agree-pace = 同意更改
do-keep-pace = 維持原樣
do-auto-roll-on = 幫我自動擲骰
do-auto-roll-off = 讓我自己擲骰
do-decline-claims = 放棄領取
do-max-bid = 設定上限…
about-max-bid = 會替你一點一點加價，沒有人看得到這個金額。
bid-field-most = 你的上限，{ MONEY($lowest) } 至 { MONEY($cash) }
max-bid-set = 我會替你出價到 { MONEY($amount) } 為止，再高就放棄。其他人看不到這個金額。
do-pick = { $hotel } · { MONEY($price) }
choose-pick = 挑選你的酒店…
about-pick = 每晚 { MONEY($rate) }，最高 { MONEY($top) } · { $entrances } 個入口
shuts-out = 擋住{ $hotel }
do-resume = 繼續
do-remove = 請 { $name } 離桌
do-resume-here = 在這裡繼續 · 第 { $turn } 回合
do-finish = 讓電腦玩完
do-come-back = 取回我的座位
do-take-seat = 接手座位
do-decline-seat = 不用了
do-hand-to-computer = 交給電腦
choose-friend = 交給朋友…
do-roll = 擲骰
do-end_turn = 結束回合
do-buy_land = 購買{ $hotel } · { MONEY($price) }
do-take-land = 收購{ $hotel } · { MONEY($price) }
do-build = { $hotel }建 { $count } 幢 · { MONEY($price) }
choose-build = 🏗️ 選擇要興建什麼…
about-build = 客宿費用{ $rise ->
        [0] 仍是
       *[other] 變成
    }每晚 { MONEY($rate) }
do-free_building = 免費增建{ $hotel }
choose-free_building = 選擇免費增建的酒店…
about-free_building = 客宿費用{ $rise ->
        [0] 仍是
       *[other] 變成
    }每晚 { MONEY($rate) }
do-free_entrance = { $hotel }免費入口 · 第 { $space } 格
choose-free_entrance = 選擇免費的酒店入口…
about-free_entrance = 每晚 { MONEY($rate) }
do-buy_entrance = { $hotel }入口 · 第 { $space } 格 · { MONEY($price) }
choose-buy_entrance = 🚪 購買酒店入口…
about-buy_entrance = 每晚 { MONEY($rate) }
do-buy_facilities = { $hotel }娛樂設施 · { MONEY($price) }
choose-buy_facilities = 🏊 加建娛樂設施…
about-buy_facilities = 客宿費用{ $rise ->
        [0] 仍是
       *[other] 變成
    }每晚 { MONEY($rate) }
do-claim_salary = 領取薪金 · { MONEY($amount) }
do-claim_rent = 收取客宿費用
do-claim-rent-at = 收費 · { $hotel } { MONEY($rate) }
do-roll_nights = 擲住宿天數
do-sell = 拍賣{ $hotel } · 底價 { MONEY($floor) }
choose-sell = 選擇要拍賣的酒店…
about-sell = 價值 { MONEY($worth) } · 每晚 { MONEY($rate) }
do-bid = 出價 { MONEY($price) }
do-other-bid = 其他金額…
do-pass = 放棄
do-agree-stop = 同意結束
do-play-on = 繼續玩
do-resign = 認輸
do-keep-playing = 留下來玩

bid-title = 競投{ $hotel }
bid-field = 你的出價，{ MONEY($lowest) } 至 { MONEY($cash) }
