## The hello in a new server, and what the bot's host can order

hello =
    ### 🏨 大家好！一起來玩酒店大亨
    買地、蓋酒店，向朋友收費。二至四人，可以即時玩，也可以慢慢玩上幾天。
    -# **教學** 只要三分鐘，而且只有你看得到。`/hotels help` 會列出所有指令。
noted-host-stopped = 機器人的營運者結束了這一局。
ended-host = 機器人的營運者在 { turn-count }後結束了遊戲，依總資產排列。
refused-account-barred = 機器人的營運者已停用你的帳號。你仍然可以使用 `/hotels help` 和 `/hotels forget-me`。
refused-server-barred = 機器人的營運者已停用這個伺服器。你仍然可以使用 `/hotels help` 和 `/hotels forget-me`。
