lobby-kept = 已为 { $who } 留座
do-take-kept-seat = 入座
do-open-seats = 开放座位
command-start-friend = 要给谁留座
noted-seats-opened = { $player } 把预留的座位开放给了所有人。
refused-seat-kept = { $colour }是留给朋友的。房主可以开放座位。
refused-no-seat-kept = 没有给你预留座位。请选一个没人用的颜色。
refused-cannot-open-seats = { $guild ->
        [0] 只有房主才能开放座位。
       *[other] 只有房主或拥有“管理频道”权限的人才能开放座位。
    }

predict-question = 🔮 **谁会赢？** 只能猜一次，终局时揭晓谁猜中了。
predict-invitation = -# 🔮 出局了，或者在观战？来猜猜谁会赢。
prediction-made = 🔮 已记下你的预测，终局时揭晓谁猜中了。
predictor = { $player }（第 { $turn } 回合）
predictions = 🔮 { $count ->
        [0] { $made } 人预测，没人猜中。
       *[other] { $made } 人预测，{ $count } 人猜中：{ $who }。
    }
refused-players-do-not-predict = 只有出局或观战的人才能预测。
refused-already-predicted = 你已经预测过了。
refused-predicted-player-is-out = 这位玩家已经出局，请选一位还在场上的。
refused-too-many-predictions = 这一局的 { $most } 个预测名额已满。

friends-invited = 已在 { $link } 给你的朋友留座
refused-too-few-seats = { $count ->
        [0] 你的房间没有座位留给朋友了。
       *[other] 你的房间只剩 { $count } 个座位可以留给朋友。
    }没有发出任何邀请。
refused-you-were-removed = { $from_tournament ->
        [0] 你已被移出这一桌，只有房主邀请才能回来。
       *[other] 你已被移出这场锦标赛，不能在它的任何一桌入座。
    }
refused-friend-was-removed = { $from_tournament ->
        [0] 对方已被移出这一桌，不能接手你的座位。
       *[other] 对方已被移出这场锦标赛，不能接手你的座位。
    }
