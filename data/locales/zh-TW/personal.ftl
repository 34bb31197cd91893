## A person's own choices.

command-me = 你的個人設定，例如通知和私訊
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
