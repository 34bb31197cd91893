## The Review panel

do-review = 復盤
do-see-choices = 看看失分最多的 { $count } 個選擇
do-chart = 走勢圖
do-previous-choice = 上一個
do-next-choice = 下一個
review-yours = ### 你的運氣與決策
review-no-choices = 你沒有遇到需要選擇的時候。
review-took-over = 只計算你自己的選擇。運氣則是這個座位從開局算起的。
review-handed-on = 只計算到你交出座位為止。
review-everyone = ### 所有玩家
review-figures = { $player } · 運氣 **{ $luck }** · 決策 **{ $play }**
review-explained = 1 分就是 { PERCENT(1) } 的獲勝機會，整局累計。運氣是骰子帶來的得失；決策是選擇造成的失分，0 分最好。
review-choice = ### 失分的選擇 { $page }／{ $pages } · 第 { $turn } 回合
review-close-choice = ### 選擇 { $page }／{ $pages } · 第 { $turn } 回合 · 相差無幾
refused-reviews-busy = 目前有好幾局正在復盤，請一分鐘後再試。
refused-no-review = 這一局的紀錄不完整，無法復盤。

## Its chart

chances-title = 獲勝機會
chances-key = 色帶越寬，機會越大
chances-rose = { $player } 從 { PERCENT($before) } 升到 { PERCENT($after) }
chances-fell = { $player } 從 { PERCENT($before) } 降到 { PERCENT($after) }
chances-no-swings = 沒有哪一回合讓局勢大變。
alt-chances = 每位玩家從開局到第 { $turns } 回合的獲勝機會走勢圖。
