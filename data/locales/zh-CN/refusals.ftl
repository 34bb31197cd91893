refused-game-over = 那一局已经结束。用 `/hotels start` 再开一局吧。
refused-not-in-game = 你已经出局了。
refused-not-your-turn = 现在轮到 { $player }。
refused-roll-first = 请先掷骰。
refused-already-rolled = 这一回合你已经掷过骰了。
refused-not-on-offer = 这个机会已经没有了。
refused-not-enough-cash = 需要 { MONEY($price) }，你只有 { MONEY($cash) }。
refused-square-not-open = 这家酒店不能用那个入口位。
refused-facilities-not-ready = 你的酒店要建完所有楼并且有入口，才能加娱乐设施，而且只能加一次。
refused-claim-closed = 不能再领取了：已经领过，或者下一位玩家已经掷骰。
refused-not-your-claim = 只有 { $player } 才能领取。
refused-bill-comes-first = 要先结清 { $player } 的账单。
refused-no-such-bill = 账单的这一步已经过去了。
refused-not-your-bill = 那是 { $player } 的账单。
refused-not-your-hotel = 你只能拍卖自己的酒店。
refused-no-auction = 那场拍卖已经结束。
refused-your-own-lot = 拍卖的是你自己的酒店，你不能出价或放弃。
refused-already-passed = 你已经放弃了这家酒店，不能反悔。
refused-already-highest = 你的出价最高，请等其他人。
refused-priced-out = 至少要出 { MONEY($lowest) }，你只有 { MONEY($cash) }。
refused-bid-too-low = 现在至少要出 { MONEY($lowest) }。
refused-bid-not-in-notes = 出价必须是 { MONEY($note) } 的整数倍。

refused-stale = 那个按钮已经过期。请用最新的消息，或者用 `/hotels board`。
refused-spectator = 你不是这一局的玩家。可以到别的频道自己开一局。
refused-roll-held = 还有人没领取，等几秒就会自动帮你掷骰。
refused-not-an-amount = 这不是有效的金额。请输入整数，比如 3000 或 { MONEY(3000) }。
refused-not-begun = 对局还没开始。想让出座位，请点“离开”。
refused-already-begun = 对局已经开始了。
refused-already-seated = 你已经是{ $colour }了。
refused-colour-taken = { $colour }已经有人选了。
refused-not-seated = 你还没有座位，请先选一个颜色。
refused-last-seat = 最后一个座位要留给真人。
refused-too-few-players = 至少要有两位玩家，其中至少一位是真人。
refused-cannot-stop = { $guild ->
        [0] 只有还在场上的玩家才能决定结束这一局。
       *[other] 只有还在场上的玩家或拥有“管理频道”权限的人才能决定结束这一局。
    }
refused-cannot-close-lobby = { $guild ->
        [0] 只有房主才能关闭房间。
       *[other] 只有房主或拥有“管理频道”权限的人才能关闭房间。
    }
refused-cannot-remove = { $guild ->
        [0] 只有房主才能移出玩家。
       *[other] 只有房主或拥有“管理频道”权限的人才能移出玩家。
    }
refused-already-gone = 对方已经不在这个房间了。
refused-rule-fixed-by-pace = 通信节奏下总是自动领取。请先换一个节奏。
refused-shelved = 这一局已搁置。它的玩家可以用 `/hotels games` 继续。
refused-already-resumed = 那一局已经恢复了。`/hotels games` 里有链接。
refused-another-server = 对局只能在开局的那个服务器里继续。
refused-channel-in-use = 这个频道已经有一局了。用 `/hotels board` 把它移到最下面。
refused-channel-idle = 这个频道有一局停着没动：{ $link }
    如果它的玩家都不回来，你 { $when } 就能在这里另开一局。他们也可以用 `/hotels stop` 提前结束。
refused-lobby-is-open = 你的房间已经开好了：{ $link }
    请开始对局，或者在那里用 `/hotels stop` 关闭。
refused-too-many-lobbies = 你已经开了 { $most } 个房间。请先开始其中一局，或者用 `/hotels stop` 关闭一个。
    { $links }
refused-already-agreed = 你已经同意结束。其他人也同意后，对局就会结束。
refused-same-pace = 现在就是这个节奏。
refused-already-agreed-on-pace = 你已经同意了。其他人也同意后，节奏就会改变。
refused-nothing-to-decline = 这次掷骰没有在等你领取。
refused-no-rent-due = 没有人停在你的入口。
refused-paused = 对局已暂停。任何玩家都可以点“继续”。
refused-already-paused = 对局已经暂停了。
refused-not-paused = 对局没有暂停。
refused-no-pauses-left = 你这一局的 { $most } 次暂停已经用完。可以请其他玩家帮你暂停。
refused-no-time-to-undo = 这一步不能撤销：你做这个选择的时间已经用完。
refused-too-late-to-undo = 对局已经往下进行，来不及撤销了。
refused-not-your-undo = 只有 { $player } 才能撤销这一步。
refused-not-away = 你的座位没有在托管。
refused-not-your-offer = 这个座位不是交给你的。
refused-friend-has-played = 在这一局有过座位的人不能再接手别的座位。
refused-friend-is-a-bot = 请选一位真人，机器人不能入座。
refused-hints-off = 这一桌关闭了提示。

refused-no-game = 这个频道没有对局。用 `/hotels start` 开一局吧。
refused-channel-taken = 这个频道已经有一局了：{ $link }
    用 `/hotels board` 把它移到最下面。
refused-thread-locked = 这个子区已锁定。请先解锁，或者换一个子区开局。
refused-missing-permissions = 要在这里玩，我需要 { $permissions }。请管理员在这个频道给我这 { $count } 项权限。
refused-channel-not-allowed = 在本服务器，请到 { $channels } 玩酒店大亨。
refused-not-a-manager = 只有拥有 **管理服务器** 权限的人才能更改这些设置。
refused-not-your-rematch = 只有上一局的玩家才能再来一局。请选一个没人用的颜色，或者用 `/hotels start` 另开一局。
refused-game-gone = 那一局已不再保存。用 `/hotels start` 再开一局吧。
refused-replay-coming = 正在生成你的回放。
refused-replays-busy = 正在生成的回放比较多，请过一分钟再试。
refused-too-large = 文件会超过平台在这里的大小限制。
refused-unreadable = 这一局的数据已损坏，无法继续。用 `/hotels start` 再开一局吧。
refused-slow-down = 点得太快了，这次操作没有生效。{ $seconds } 秒内最多点 { $most } 次按钮，响应也需要一点时间。
refused-restarting = 机器人正在重启，没有做任何更改。请稍后重试。
refused-too-busy = 机器人现在太忙，这次操作没有生效。请过几秒再试。
refused-unknown-hotel = 请指定一家酒店：{ $hotels }。

permission-view_channel = **查看频道**
permission-send_messages = **发送消息**
permission-send_messages_in_threads = **在子区内发送消息**
permission-create_public_threads = **创建公共子区**
permission-attach_files = **添加附件**

error-not-stored = 数据库没有响应，没有做任何更改。请重试。
error-unsure = 数据库中途没了响应，不确定操作是否生效。稍后看棋盘就知道了。
error-unexpected = 我这边出了点问题。用 `/hotels board` 查看当前局面。

do-never-mind = 算了
never-mind = 没有做任何更改。
