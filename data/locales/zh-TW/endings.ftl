## Limits, votes, and the questions that come before something final.

limit-idle = 如果沒有人繼續玩，這一局會在 { $when } 結束。
limit-round-ends = 🏆 本輪 { $when } 截止，屆時按局面結算。
limit-stands-still = 🏆 **如果沒有人繼續，錦標賽會在 { $when } 按局面結算。**
lobby-closes = 如果沒有動靜，這一桌會在 { $when } 關閉。
lobby-hints-off = 💡 提示已關閉。開啟的話，這一局不計積分。
lobby-hints-on = 💡 提示已開啟，這一局不計積分。
unrated-hints = 不計積分：這一局開啟了提示。
review-had-hints = 這一局開啟了提示。照提示走的每一步，在這裡都算你自己的。

stop-if-agreed = { $rated ->
        [0] 全體同意就沒有贏家；如果其他人改為離席，則按淨資產定勝負。不計積分。
       *[other] 全體同意就沒有贏家，也不計積分；如果其他人改為離席，則按淨資產定勝負，並計積分。
    }
stop-while-away = { $rated ->
        [0] 有人離席，所以會按淨資產定勝負。不計積分。
       *[other] 有人離席，所以會按淨資產定勝負，並計積分。
    }
stop-in-tournament = 無論如何，錦標賽都會計分。
vote-lapses = 表決 { $when } 失效；有人沒同意就走棋，表決也會取消。

points-of = { $player } +{ $points }
round-points = 🏆 第 { $round } 輪得分：{ $points }
next-is-a-round = 每一桌都結束後，第 { $round } 輪開始。排名見 { $standings }
next-is-the-final = 每一桌都結束後，由領先者進行決賽。排名見 { $standings }
after-the-final = 🏆 決賽結束。錦標賽的結果見 { $standings }

do-ask-resign = 認輸…
resign-daily-question = **要在每日挑戰認輸嗎？** 當天的成績是 { MONEY(0) }，而且不能重玩。
resign-try-question = **要在這局私人遊戲認輸嗎？** 它會立刻結束，原本那一局不受影響。
resign-alone-question = **要離開這一局嗎？** 認輸會把酒店還給銀行，你也可以讓電腦接著玩。兩者都不能收回。
refused-friends-are-expected = **不等他們就開始嗎？** 還有 { $count } 位受邀的人沒來，開始後他們就沒有座位了。
do-friends-are-expected = 不等了，開始
begun-anyway = 遊戲開始了。
refused-stop-as-moderator = 你參加了這一局，所以要表決才能結束。身為管理員，你可以**略過表決**：遊戲會立刻結束，沒有贏家、不計積分，而且大家都看得到是你結束的。
do-stop-as-moderator = 以管理員身分結束
overruled = 你結束了這一局。
refused-cannot-overrule = 只有具備「管理頻道」權限的人，才能不經表決結束遊戲。
