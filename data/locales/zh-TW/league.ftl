log-title = ### 目前為止的經過 · 第 { $page } 頁，共 { $pages } 頁
do-first = 最早
do-earlier = 較早
do-later = 較晚
do-latest = 最新

export-ready = 這一局每一步的紀錄。裡面只用車色稱呼玩家。

history-title = ### 玩過的遊戲
history-empty = 這個伺服器還沒有玩完的遊戲。用 `/hotels start` 開一局。
history-game = `{ $number }` { $when } · 🏆 { $player } 勝過 { $others }
history-game-unrated = `{ $number }` { $when } · 🏆 { $player } 勝過 { $others } · 不計分
history-handed-over = { $player }（中途交棒）
history-option = 第 { $number } 局 · { $winner }
history-stopped = `{ $number }` { $when } · 🏁 提早結束，沒有贏家：{ $players }
history-option-stopped = 第 { $number } 局 · 提早結束
about-game = { $turns } 回合
choose-game = 查看某一局的結果…

do-span-all = 歷來
do-span-month = 本月
do-span-champions = 歷屆冠軍
do-previous = 上一頁
do-next = 下一頁
do-post = 貼給大家看
refused-may-not-speak = 你不能在這個頻道發送訊息，所以我不能替你貼出來。
leaderboard-title-all = ### 排行榜 · 歷來
leaderboard-title-month = ### 排行榜 · { $month }
leaderboard-title-champions = ### 歷屆冠軍
leaderboard-empty-month = 本月還沒有人有積分。每個月大家都從 { NUMBER(1000) } 分開始。
leaderboard-empty-champions = 還沒有冠軍。月底排第一的人就是當月冠軍。
leaderboard-season = 🏆 { $month } · { $champions } · { $rating }
leaderboard-others = 另外 { $count } 人
leaderboard-own = -# 你排第 { $place } 名，積分 { $rating }
leaderboard-unplaced = -# 你還不在榜上。不開提示，和另一位真人玩完一局就會上榜。
leaderboard-empty-all = 還沒有人有積分。兩位以上真人不開提示、玩到最後的遊戲才會計分。
leaderboard-line = { $place } { $name } · { $rating } · { $games } 戰 { $wins } 勝
league-with-leads = { $line } · 另有 { $leads } 局勝過所有計分的對手
leaderboard-explained = -# 名次比其他真人高，積分就會上升，即使贏家是電腦也一樣。
leaderboard-forgotten = 一位已要求移除資料的玩家
leaderboard-forgotten-lead = { $place } { leaderboard-forgotten } · { $rating }

stats-title = ### 🏨 { $name }
stats-none = {"**"}{ $name }** 還沒有在這個伺服器玩完一局。
stats-games = 共 **{ $games }** 戰 **{ $wins }** 勝
stats-league = { $games ->
        [0] 還沒有積分：要不開提示，和另一位真人玩完一局
       *[other] 積分 **{ $rating }** · 計分賽 { $games } 戰 { $wins } 勝
    }
stats-computers = 對上{ $level }電腦：{ $met } 次中勝過 **{ $ahead }** 次
stats-favourite = 最愛的酒店：**{ $hotel }**，共賺了 { MONEY($earned) }
stats-best-night = 最賺的一次：向一位客人收了 **{ MONEY($amount) }**
stats-forgotten = 忘了收的客宿費用：{ $count ->
        [0] 沒有
       *[other] { $count } 次，每晚合計 { MONEY($nightly) }
    }
