command-me = 个人设置，比如语言、通知和私信
me-title =
    {"###"} 个人设置
    -# 在所有服务器都生效。
me-pings-on = 🔔 **通知已开启。** 对局在等你时会通知你。
me-pings-off = 🔕 **通知已关闭。** 用 `/hotels games` 查看哪些对局在等你。
do-pings-on = 开启通知
do-pings-off = 关闭通知
me-inbox-on = 📬 **较慢的对局会发到你的私信。**
me-inbox-off = 💬 **你的回合会发到各局所在的频道**，也可以在 **更多** 里另选。
do-inbox-on = 较慢的对局改用私信
do-inbox-off = 所有对局都留在频道

me-night-off = 🌙 **没有设置免打扰时段。** 设置后，通知会等你起床后再发。
me-night-on = 🌙 **{ $starts } 到 { $ends } 免打扰**，时区为 `{ $zone }`。通知会等你起床后再发，计时也会等你，实时对局除外。
do-set-night = 设置免打扰
do-change-night = 更改时段
do-clear-night = 关闭免打扰
night-title = 免打扰时段
night-zone = 你的时区
night-zone-about = 你所在的国家或其首都
night-zone-example = 北京
night-starts = 你几点休息
night-ends = 你几点起床
refused-night-length = 免打扰时段要在 1 到 { $most } 小时之间。请检查开始和结束时间。
clock-waits-for-morning = 🌙 免打扰时段：计时暂停到 { $when }

me-holiday-off = { $count ->
        [0] 🏖️ **假期已用完。** 每用掉一天，一年后会恢复一天。
       *[other] 🏖️ **还剩 { $count } 天假期。** 休假时，你在通信对局中的计时会暂停。
    }
me-holiday-on = 🏖️ **休假到 { $when }。** 你在通信对局中的计时已暂停，但仍然可以行动。
me-holiday-round = ⚠️ 锦标赛不等人：你的这一轮仍在 { $when } 截止。
choose-holiday = 现在开始休假……
holiday-days = { $count } 天
do-end-holiday = 我回来了
refused-on-holiday = 你已经在休假了，{ $when } 结束。
refused-holiday-too-long = 你没有那么多假期，只剩 { $count } 天。
holiday-until = 🏖️ { $player }：休假到 { $when }。
holiday-in-a-round = 🏖️ { $player }：休假到 { $when }。本轮仍按时截止。

games-also-waiting = 还有 { $count } 局在等你。
do-next-game = 下一局
