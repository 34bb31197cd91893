## Walking through a reviewed game

do-walk = 逐回合回顧
do-walk-back = 上一回合
do-walk-on = 下一回合
do-walk-earlier = 上個關鍵
do-walk-later = 下個關鍵
choose-moment = 跳到關鍵時刻…
choose-retry = 從這裡再試一次…
walk-title = { $turn ->
        [0] ### 開局
       *[other] ### 第 { $turn }／{ $turns } 回合
    }
walk-turn = { $turn ->
        [0] 開局
       *[other] 第 { $turn } 回合
    }
walk-chances = -# 獲勝機會
walk-chance = { $player } { PERCENT($chance) }
walk-chance-rose = { $player } { PERCENT($chance) } · ▲ { $change }
walk-chance-fell = { $player } { PERCENT($chance) } · ▼ { $change }
about-the-end = 終局
about-best-choice = 你的選擇是最好的
about-close-choice = 你的選擇與最好的相差無幾
about-costly-choice = 你的選擇失了 { $points } 分

## Trying a choice again

retry-title = ### 再試一次 · 第 { $turn } 回合
retry-in-the-game = 當時你選了「{ $move }」，獲勝機會是 { PERCENT($chance) }。
retry-best = ✅「{ $move }」的獲勝機會是 **{ PERCENT($chance) }**。**這是最好的一步。**
retry-close = 👍「{ $move }」的獲勝機會是 **{ PERCENT($chance) }**，與最好一步的 { PERCENT($best) } 相差無幾。
retry-worse = ❌「{ $move }」的獲勝機會是 **{ PERCENT($chance) }**。另一步有 { PERCENT($best) }，你找得到嗎？
do-back-to-the-turn = 回到該回合
refused-not-your-choice = 只能從你自己做過的選擇再試一次。

## A position with one choice to make

ask-bid-with = { $who }，**出價還是放棄？** 你有 { MONEY($cash) }。
ask-claim = { $who }，**要領取嗎？** 你有 { MONEY($cash) }。
exercise-round = 第 { $round }／{ $limit } 輪。最後一輪結束時，最富有的人獲勝。
exercise-first-bankruptcy = 一有人破產，最富有的人就獲勝。
refused-not-an-answer = 這一步已經不是這個局面的選項了，請重新開啟。

## In a person's own statistics

recent-play = 最近復盤的 { $games } 局，你的選擇平均每局失 **{ $points }** 分
recent-each = 各局失分，由舊到新：{ $each }
recent-reviewing = 正在復盤你最近的對局……
recent-costliest = 失分最多的是 **{ $kind }**，每局 { $points } 分
choice-kind-land = 購買地產
choice-kind-building = 要蓋多少
choice-kind-entrance = 酒店入口
choice-kind-sale = 拍賣哪一間
choice-kind-bid = 出價
choice-kind-pick = 開局選酒店
choice-kind-claim = 沒領的薪金和客宿費用
