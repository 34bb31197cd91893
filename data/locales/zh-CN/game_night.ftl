command-tournament-name = 比赛名称
command-tournament-when = 开赛时间，按服务器时区：周五 20:00、明天晚上8点或 12月31日 19:30
command-tournament-repeat = 自动开启下一场。不填则只办一场
switch-repeat-weekly = 每周
switch-repeat-monthly = 每月

refused-time-unreadable = 我没看懂这个日期和时间。试试 `周五 20:00`、`明天晚上8点`、`12月31日 19:30` 或 `2小时后`，不要带时区。
refused-time-needs-hour = 请写明哪天几点，比如 `周五 20:00` 或 `明天晚上8点`。
refused-time-which-half = 是上午还是晚上？请加上 `上午`、`下午` 或 `晚上`，或者写成 `20:00`、`08:00`。
refused-time-which-day = 这可能指两个不同的日子。请写 `今天`，或者写明月份，比如 `3月5日 20:00`。午夜请写 `23:59`。
refused-time-wrong-weekday = 日期和星期对不上。你指的是哪一天？
refused-time-clocks-change = 那天夜里要切换夏令时，这个时间会出现两次或者不存在。请换一个。
refused-time-past = 那是 { $when }，已经过去了。请选一个将来的时间。
refused-time-too-far = 那是 { $when }。请选 { $days } 天以内的时间。
refused-tournament-already-here = 这个频道已经有一场锦标赛了。用 `/hotels tournament` 查看。
refused-two-starts = 开赛时间和报名时长只能填一个。
refused-tournament-name-too-long = 名称最多 { $most } 个字符。
refused-too-late-to-admit = 决赛前已经没有轮次可供补报的人参加了。
refused-latecomer-in = 对方已经在比赛中了。
refused-latecomer-out = 对方已被移出这场锦标赛或已永久退赛，不能补报。

do-post-sign-up = 发布报名
do-another-time = 换个时间
do-move-start = 改期
do-stop-repeating = 停止定期举办
do-admit = 补报选手
choose-latecomer = 谁来晚了？

tournament-unnamed = 锦标赛
start-form-title = 什么时候开赛？
start-field = 日期和时间
start-field-about = 按服务器时区 { $zone }
start-field-example = 周五 20:00
start-question =
    ### 🏆 { $name }
    按你的当地时间，将在 **{ $date }** 开赛，也就是 { $when }。对吗？
start-read-in = -# 即服务器时区 { $zone } 的 { $hour }。管理员可以用 `/hotels settings` 更改时区。
start-then = 🔁 之后是 { $second }、{ $third }，以此类推。
start-only-this-one = 只有这一场改期，之后各场的时间不变。
start-no-event = -# 如果给我 **创建活动** 权限，我还会把它加到服务器的活动里。
tournament-date = 📅 { $date }
tournament-repeats-weekly = 🔁 每周一场
tournament-repeats-monthly = 🔁 每月一场
tournament-repeat-goes-on = 下一场仍会开启。想全部停办，请先点 **停止定期举办**。
tournament-repeat-ended = 连续 { $count } 场没有办成，不再定期举办。用 `/hotels tournament` 可以再办一场。
tournament-repeat-stopped = 这是最后一场，照常进行。
tournament-moved = 已改为 { $date } 开赛，我会通知报了名的人。
tournament-admit-question = 补报的选手从下一轮开始参赛，得分从零算起。
tournament-admitted = { $player } 从下一轮开始参赛。
tournament-told-reminder = ⏰ { $name }将在 { $when } 开赛，到时我会叫你入座。
tournament-told-reminder-too-few = ⏰ 报名满 { $fewest } 人的话，{ $name }将在 { $when } 开赛。目前有 { $count } 人，叫上朋友吧！
tournament-told-moved = 📅 { $name }已改到 { $date }。来不了的话，请点 **退赛**。
tournament-told-admitted = 组织者为你补报了这场酒店大亨锦标赛。下一轮我会叫你入座。
event-unnamed = 酒店大亨锦标赛
event-about = 桌游《酒店大亨》的锦标赛。想参加，请到 { $channel } 点“报名”。
