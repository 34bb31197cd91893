## The hello in a new server, and what the bot's host can order

hello =
    ### 🏨 Hello! I play Hotels
    Buy land, build hotels and bill your friends. Two to four players, live or over days.
    -# **Learn** takes three minutes, and only you see it. `/hotels help` lists the commands.
noted-host-stopped = Whoever runs this bot has stopped the game.
ended-host = Whoever runs this bot stopped it after { turn-count }. The order is by net worth.
refused-account-barred = Whoever runs this bot has barred your account. `/hotels help` and `/hotels forget-me` still work.
refused-server-barred = Whoever runs this bot has barred this server. `/hotels help` and `/hotels forget-me` still work.
