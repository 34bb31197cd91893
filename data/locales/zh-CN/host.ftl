hello =
    ### 🏨 你好！来玩酒店大亨吧
    买地皮、建酒店，向朋友收房费。两到四人，可以实时对战，也可以分几天慢慢玩。
    -# **教程** 只要三分钟，只有你能看到。用 `/hotels help` 查看所有命令。
noted-host-stopped = 机器人的运营者结束了这一局。
ended-host = 机器人的运营者在 { turn-count }后结束了这一局，按总资产排序。
refused-account-barred = 机器人的运营者封禁了你的账号。`/hotels help` 和 `/hotels forget-me` 仍然可用。
refused-server-barred = 机器人的运营者封禁了这个服务器。`/hotels help` 和 `/hotels forget-me` 仍然可用。
