## A person's own choices.

command-me = 你的個人設定，例如語言、通知和私訊
me-title =
    {"###"} 個人設定
    -# 在所有伺服器都適用。
me-pings-on = 🔔 **通知已開啟**。遊戲在等你時會通知你。
me-pings-off = 🔕 **通知已關閉**。用 `/hotels games` 可以查看哪些遊戲在等你。
do-pings-on = 開啟通知
do-pings-off = 關閉通知
me-inbox-on = 📬 **較慢的遊戲會用私訊傳給你**。
me-inbox-off = 💬 **輪到你時在各局的頻道通知**，除非你在 **更多** 裡另外選擇。
do-inbox-on = 較慢的遊戲都私訊我
do-inbox-off = 所有遊戲都留在頻道

## Quiet hours.

me-night-off = 🌙 **沒有勿擾時段**。設定之後，通知會等到你的早上。
me-night-on = 🌙 **{ $starts } 到 { $ends } 勿擾**（`{ $zone }`）。通知會等到你的早上；除了即時遊戲，計時也會等你。
do-set-night = 設定勿擾時段
do-change-night = 更改時段
do-clear-night = 取消勿擾
night-title = 勿擾時段
night-zone = 你的時區
night-zone-about = 你的國家或首都
night-zone-example = 台北
night-starts = 開始時間
night-ends = 結束時間
refused-night-length = 勿擾時段必須是 1 到 { $most } 小時，請檢查開始和結束的時間。
clock-waits-for-morning = 🌙 勿擾時段：{ $when } 才開始計時

## Holidays.

me-holiday-off = { $count ->
        [0] 🏖️ **休假天數已經用完**。用掉的天數會在一年後補回。
       *[other] 🏖️ **還有 { $count } 天休假**。休假時，通信對局不會計算你的時間。
    }
me-holiday-on = 🏖️ **休假到 { $when }**。通信對局不會計算你的時間，你仍然可以行動。
me-holiday-round = ⚠️ 錦標賽不會等你：這一輪仍然在 { $when } 結束。
choose-holiday = 現在開始休假…
holiday-days = { $count } 天
do-end-holiday = 我回來了
refused-on-holiday = 你已經在休假了，{ $when } 結束。
refused-holiday-too-long = 休假天數不夠，你還有 { $count } 天。
holiday-until = 🏖️ { $player } 休假到 { $when }。
holiday-in-a-round = 🏖️ { $player } 休假到 { $when }。這一輪仍會準時結束。

## After a move.

games-also-waiting = 還有 { $count } 局在等你。
do-next-game = 下一局
