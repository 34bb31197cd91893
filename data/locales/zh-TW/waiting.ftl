## What people are told when something that they wait for happens, or no longer can.

noted-invited = { $player } 邀請了 { $friend }。
noted-lobby-ready = 可以開始了。
noted-lobby-full = 這一桌坐滿了。
noted-vote-expired = 有人沒有及時回覆，表決取消。
noted-time-running-out = ⏰ 錦標賽即將按目前的局面結算這一局。
ping-time-running-out = { $who }，錦標賽即將按目前的局面結算你的酒店大亨。
ping-lobby-ready = { $who }，你的酒店大亨可以開始了。請按「開始」，或再等其他玩家。
ping-lobby-full = { $who }，你的酒店大亨坐滿了，請按「開始」。
ping-removed = { $who }，你已被請離酒店大亨的這一桌。
ping-begun = { $who }，你的酒店大亨開始了。
ping-left-out = { $who }，邀請你的那局酒店大亨已經先開始了。
ping-paused = { $who }，你的酒店大亨暫停了。任何玩家都可以繼續。
ping-vote-over = { $who }，表決取消，你的酒店大亨照常進行。
ping-pace-changed = { $who }，你的酒店大亨改變了節奏。
ping-seat-taken = { $who }，朋友已經接手你在酒店大亨的座位。
ping-offer-withdrawn = { $who }，酒店大亨的那個座位不再讓出了。
ping-bankrupt = { $who }，你在酒店大亨破產了。
