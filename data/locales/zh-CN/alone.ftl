ladder-top = 三位专家
ladder-beaten = 🪜 **已通过第 { $rung } 关**（共 { $rungs } 关）：{ $level }。
ladder-climbed = 🪜 **你战胜了三位专家**，全部通关。
do-next-level = 下一关：{ $level }
do-easier-level = 降低难度：{ $level }

career-none = 你还没有完成过对局。用 `/hotels start` 开一局，和简单难度的电脑过过招。
career-ladder = {"**"}单人闯关**
career-rung = { $beaten ->
        [0] ⬜ { $level }
       *[other] ✅ { $level }
    }
career-bests = {"**"}个人纪录**
career-best-worth = { $preset }：总资产 **{ MONEY($worth) }**
career-fastest-win = 经典：**{ $turns }** 回合获胜
career-run = 最长连胜：**{ $count }** 局
career-dailies =
    {"**"}每日挑战**
    {"**"}{ $games }** 局 **{ $wins }** 胜 · 最高 **{ MONEY($worth) }** · 最多连续 **{ $streak }** 天
career-scope = -# 包含你在所有服务器和聊天中的对局。
own-history-title = ### 你的全部历史对局
own-history-empty = 你还没有完成过对局。用 `/hotels start` 开一局吧。
own-history-daily = { $line } · 每日挑战
refused-only-your-own-stats = 在服务器之外只能查看自己的战绩。请到对方所在的服务器里查看。

daily-par-above = ⛳ **比标准分高 { MONEY($gap) }。** 同样的骰子，专家能拿 { MONEY($par) }。
daily-par-level = ⛳ **追平标准分。** 同样的骰子，专家也是 { MONEY($par) }。
daily-par-below = ⛳ **比标准分低 { MONEY($gap) }。** 同样的骰子，专家能拿 { MONEY($par) }。
daily-everywhere = { $count ->
        [1] 🌍 目前只有你一个人完成。
       *[other] 🌍 所有服务器和聊天中共有 **{ $count }** 人完成，你排第 **{ $place }** 名。
    }
do-play-daily = 去挑战
refused-daily-was-shared = 这次的成绩你已经分享过了。
daily-reminder = 🎲 **今天的每日挑战等你来玩。**
daily-reminder-hello = ⏰ 以后每天这个时间前后，如果你还没玩每日挑战，我会在这里提醒你。用 `/hotels me` 可以关闭。
me-daily-reminder-on = ⏰ **每日挑战提醒已开启**，每天在你开启它的那个时间发私信。一周不玩会自动关闭。
me-daily-reminder-off = 🎲 **每日挑战提醒已关闭。**
do-daily-reminder-on = 每天提醒我
do-daily-reminder-off = 不再提醒
