command-tournament-name = 比賽的名稱
command-tournament-when = 開賽時間，以伺服器的時區為準：週五 20:00、明天晚上8點或 12月31日 19:30
command-tournament-repeat = 自動開放下一場的報名。留空就只辦一場
switch-repeat-weekly = 每週
switch-repeat-monthly = 每月

refused-time-unreadable = 我看不懂這個日期和時間。請試試 `週五 20:00`、`明天晚上8點`、`12月31日 19:30` 或 `2小時後`，不要加時區。
refused-time-needs-hour = 請寫出日期和明確的時間，例如 `週五 20:00` 或 `明天晚上8點`。
refused-time-which-half = 是上午還是晚上？請加上 `上午`、`下午` 或 `晚上`，或寫成 `20:00`、`08:00`。
refused-time-which-day = 這可能指兩個不同的日子。請寫 `今天`，或寫出日期，例如 `3月5日 20:00`。午夜請寫 `23:59`。
refused-time-wrong-weekday = 這個日期和星期對不上。你指的是哪一天？
refused-time-clocks-change = 那天晚上會調整時鐘，這個時間會出現兩次或不存在。請選別的時間。
refused-time-past = 那是 { $when }，已經過了。請選一個還沒到的時間。
refused-time-too-far = 那是 { $when }。請選 { $days } 天以內的時間。
refused-tournament-already-here = 這個頻道已經有一場錦標賽。用 `/hotels tournament` 可以查看。
refused-two-starts = 開賽時間和報名開放多久，只能填其中一個。
refused-tournament-name-too-long = 名稱最多 { $most } 個字。
refused-too-late-to-admit = 決賽前已經沒有下一輪，無法再讓人加入。
refused-latecomer-in = 對方已經在名單上了。
refused-latecomer-out = 對方已經被移出或永久退出這場錦標賽，不能再加入。

do-post-sign-up = 開放報名
do-another-time = 重新輸入時間
do-move-start = 改期
do-stop-repeating = 不再定期舉辦
do-admit = 讓遲到的人加入
choose-latecomer = 誰遲到了？

tournament-unnamed = 錦標賽
start-form-title = 什麼時候開賽？
start-field = 日期和時間
start-field-about = 以伺服器的時區 { $zone } 為準
start-field-example = 週五 20:00
start-question =
    ### 🏆 { $name }
    以你的時間來看，會在 **{ $date }** 開賽，也就是 { $when }。這樣對嗎？
start-read-in = -# 也就是伺服器時區 { $zone } 的 { $hour }。管理員可以用 `/hotels settings` 更改時區。
start-then = 🔁 之後是 { $second }、{ $third }，依此類推。
start-only-this-one = 只有這一場改期，之後的場次維持原本的日子和時間。
start-no-event = -# 如果我有 **建立活動** 權限，還會把它列入伺服器的活動。
tournament-date = 📅 { $date }
tournament-repeats-weekly = 🔁 每週舉辦
tournament-repeats-monthly = 🔁 每月舉辦
tournament-repeat-goes-on = 下一場仍會開放報名。想全部停辦，請先按 **不再定期舉辦**。
tournament-repeat-ended = 已經連續 { $count } 場沒有打成，之後不再定期舉辦。可以用 `/hotels tournament` 再辦一場。
tournament-repeat-stopped = 這是最後一場，仍會照常舉行。
tournament-moved = 已改到 { $date } 開賽，我會通知已報名的人。
tournament-admit-question = 遲到的人從下一輪開始參賽，得分從零算起。
tournament-admitted = { $player } 會從下一輪開始參賽。
tournament-told-reminder = ⏰ { $name }將在 { $when }開賽，到時我會叫你入座。
tournament-told-reminder-too-few = ⏰ { $name }將在 { $when }開賽，但要有 { $fewest } 人報名，目前有 { $count } 人。找朋友一起來吧！
tournament-told-moved = 📅 { $name }改到 { $date } 了。不能參加的話，請按 **退賽**。
tournament-told-admitted = 主辦人讓你加入了這場酒店大亨錦標賽。下一輪開始時，我會叫你入座。
event-unnamed = 酒店大亨錦標賽
event-about = 桌遊酒店大亨的錦標賽。想參加的話，請到 { $channel } 按「報名」。
