about-pace-untimed = 想考虑多久都行
lobby-group-paces = -# 在这里，我只能在有人点击后的 15 分钟内发消息，所以用不了较慢的节奏。想慢慢玩，请选 **不限时**，或者到服务器里玩。
unrated-no-server = 不计积分：只有服务器频道里的对局才算。
games-private = 🔒 私人对局 · 第 { $turn } 回合
do-try-again = 从这里重试
do-continue-private = 从第 { $turn } 回合继续
refused-only-in-a-server = 这是服务器里的功能，请在服务器的频道中使用。
refused-no-channel = 平台没有告诉我这是哪个频道。请到文字频道里再试。
refused-nobody-else-here = 这一局只有你能看到。想和朋友玩，请在服务器或群聊里用 `/hotels start`。
refused-another-chat = 这一局只能在开局的那个聊天里继续。
refused-external-apps-denied = 这个服务器没有添加我，你也没有 **使用外部应用** 权限，别人看不到这一局。请在群聊里玩，或者私信我。

command-daily = 今天的短局：人人骰子相同，只有自己可见
games-daily = 📅 每日挑战 · 第 { $turn } 回合
do-continue-daily = 每日挑战，第 { $turn } 回合
do-share-daily = 分享到这里
refused-daily-is-your-own = 每日挑战要由你自己完成。想认输请点 **更多**。
daily-title = ### 每日挑战 · { $day }
daily-summary = 本桌第 **{ $place }** 名，总资产 **{ MONEY($worth) }** · 🔥 { $count ->
        [1] 第 1 天
       *[other] 连续 { $count } 天
    }
daily-ranking = {"**"}本服务器** · { $count } 人完成
daily-line = `{ $place }` { $who } · { MONEY($worth) }
daily-next = -# 下一局：{ $when }，用 `/hotels daily` 开始。
daily-ready = -# 今天的挑战已经开放：`/hotels daily`。
daily-shared =
    { $who } 完成了 { $day }的每日挑战。{ $summary }
    -# 用 `/hotels daily` 玩今天的挑战，人人骰子相同。
daily-card-title = 酒店大亨每日挑战 · { $day }
daily-card-worth = { MONEY($worth) }
daily-card-out = 出局
daily-card-streak = 连续天数
daily-alt = { $day }每日挑战的成绩卡：第 { $place } 名，总资产 { MONEY($worth) }，连续 { $count } 天。
refused-daily-over = 那次每日挑战已经结束。用 `/hotels daily` 查看成绩，或者玩今天的挑战。
refused-daily-was-played = 你在删除数据之前已经玩过今天的挑战，每天只有一次机会。下一局 { $when } 开放。
refused-private-game-waits = 私人对局不限时，会一直等着你。用 `/hotels board` 就能找回来。
refused-your-game-is-here = 你在这里已经有一局了：{ $link }
    用 `/hotels board` 找回它，或者用 `/hotels stop` 结束后再开新的一局。
refused-pace-too-slow = 这个节奏对这一桌来说太慢了。
