## The score, on the board

board-place = 第{ $place }
board-worth = 資產
board-rounds-left = { $rounds ->
        [1] 最後一輪
       *[other] 還有 { $rounds } 輪
    }
alt-score = { $player }排名{ $place }，總資產 { MONEY($worth) }。
alt-rounds-left = { $rounds ->
        [1] 這是最後一輪。
       *[other] 還有 { $rounds } 輪。
    }

## How a game is won, and how long it takes

goal-line = 🏆 { $goal } · { $length }
goal-last-standing = 最後沒破產的人獲勝
goal-round-limit = { $rounds } 輪後總資產最高者獲勝
goal-first-bankruptcy = 有人破產時，總資產最高者獲勝
goal-limit-or-bankruptcy = { $rounds } 輪後或有人破產時，總資產最高者獲勝
length-minutes = 約 { $minutes } 分鐘
length-turns = 每人約 { $turns } 回合
preset-with-length = { $preset } · { $length }
best-preset = 最適合 { $players } 人。{ $about }
last-round = 最後一輪！
last-round-call = 🔔 **最後一輪！** 總資產最高者獲勝。
rules-goal-any = 🏆 **最後沒破產的人獲勝。** 快速、對決和每日挑戰則在最後一輪結束後比總資產。
rules-goal-here = 🏆 這一局：**{ $goal }。**{ $worth ->
        [0] {""}
       *[other] {" "}總資產是現金加上所有產業的產權證價格。
    }

## The forms for house rules and a server's settings

do-house-rules = 自訂規則…
do-other-settings = 節奏與其他…
form-rules = 自訂規則
form-settings = 伺服器設定
field-round_limit = 輪數
field-starting_cash = 起始現金
field-claims = 薪金與客宿費用
field-hotels = 先挑酒店
field-switches = 其他規則
field-pace = 新開一桌的節奏
field-language = 新開一桌的語言
field-threads = 討論串
rule-by_hand = 自己領取
about-rule-by_hand = 要在下一次擲骰前領取，否則作廢
rule-hotels = { $count ->
        [0] 不挑，從空地開始
       *[other] 每人 { $count } 間酒店
    }
about-threads = 這樣一個頻道就能同時開好幾局
claimed-at-this-pace = 這個節奏下，薪金和客宿費用會自動領取。

## Pages of the rules

topic-daily = 每日挑戰
topic-seasons = 賽季
page-daily =
    ### 每日挑戰
    `/hotels daily` 是只有你看得到的快速遊戲，對手是兩個電腦，在哪裡都能玩。
    - 每個人的 **骰子都一樣**，差別只在你的選擇。
    - **分數** 是結束時的總資產。認輸或破產是 { MONEY(0) }。
    - 每天只有 **一次機會**，不計時，也沒有提示。世界協調時間的午夜換日。
    - **標準分** 是專家用同樣的骰子得到的分數。
    - 天天完成，就能累積 🔥 **連續天數**。
page-seasons =
    ### 賽季
    依你的伺服器的時區，每個月是一個賽季。
    - 每個人的賽季積分從 { NUMBER(1000) } 分重新開始，總積分則繼續累計。
    - 計分的遊戲算在結束的那個月。
    - 月底排第一的人是當月 **冠軍**，同分就並列。

    請看 `/hotels leaderboard` 的 **本月** 和 **歷屆冠軍**。
