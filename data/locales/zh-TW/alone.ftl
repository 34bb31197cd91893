## The ladder, for someone who plays alone

ladder-top = 三位專家
ladder-beaten = 🪜 **通過第 { $rung } 關**（共 { $rungs } 關）：{ $level }。
ladder-climbed = 🪜 **你擊敗了三位專家**，全部過關。
do-next-level = 下一關：{ $level }
do-easier-level = 降一級：{ $level }

## A person's own games, everywhere

career-none = 你還沒有玩完一局。用 `/hotels start` 和簡單的電腦開一局。
career-ladder = {"**"}單人過關紀錄**
career-rung = { $beaten ->
        [0] ⬜ { $level }
       *[other] ✅ { $level }
    }
career-bests = {"**"}個人最佳**
career-best-worth = { $preset }：總資產 **{ MONEY($worth) }**
career-fastest-win = 經典：**{ $turns }** 回合獲勝
career-run = 最多連勝：**{ $count }** 局
career-dailies =
    {"**"}每日挑戰**
    共 **{ $games }** 戰 **{ $wins }** 勝 · 最佳 **{ MONEY($worth) }** · 最長連續 **{ $streak }** 天
career-scope = -# 包含你在所有伺服器和聊天室的遊戲。
own-history-title = ### 你在各處玩過的遊戲
own-history-empty = 你還沒有玩完一局。用 `/hotels start` 開一局。
own-history-daily = { $line } · 每日挑戰
refused-only-your-own-stats = 在伺服器以外只能看自己的紀錄。請到對方玩過的伺服器查詢。

## The daily game's par, its place on the host, and its reminder

daily-par-above = ⛳ **比標準分高 { MONEY($gap) }**。專家用同樣的骰子得到 { MONEY($par) }。
daily-par-level = ⛳ **和標準分相同**。專家用同樣的骰子也得到 { MONEY($par) }。
daily-par-below = ⛳ **比標準分低 { MONEY($gap) }**。專家用同樣的骰子得到 { MONEY($par) }。
daily-everywhere = { $count ->
        [1] 🌍 目前只有你完成。
       *[other] 🌍 所有伺服器和聊天室共 **{ $count }** 人完成，你排第 **{ $place }** 名。
    }
do-play-daily = 開始挑戰
refused-daily-was-shared = 你已經分享過這個成績了。
daily-reminder = 🎲 **今天的每日挑戰在等你**。
daily-reminder-hello = ⏰ 每天大約這個時間，如果你還沒玩每日挑戰，我會在這裡提醒你。可以用 `/hotels me` 停止。
me-daily-reminder-on = ⏰ **每日挑戰提醒已開啟**，每天在你開啟的那個時間私訊你。一週沒玩就會自動停止。
me-daily-reminder-off = 🎲 **每日挑戰提醒已關閉**。
do-daily-reminder-on = 每天提醒我
do-daily-reminder-off = 停止提醒
