lobby-kept = 已為 { $who } 保留座位
do-take-kept-seat = 入座
do-open-seats = 開放座位
command-start-friend = 要為誰保留座位
noted-seats-opened = { $player } 把保留的座位開放給所有人。
refused-seat-kept = { $colour }是留給朋友的。開桌的人可以開放座位。
refused-no-seat-kept = 沒有為你保留的座位。請選一輛空著的車。
refused-cannot-open-seats = { $guild ->
        [0] 只有開桌的人才能開放座位。
       *[other] 只有開桌的人，或具備「管理頻道」權限的人，才能開放座位。
    }

predict-question = 🔮 **誰會贏？** 只能猜一次，結束時會公布誰猜中了。
predict-invitation = -# 🔮 出局或觀戰？猜猜誰會贏。
prediction-made = 🔮 已記下你的預測，結束時會公布誰猜中了。
predictor = { $player }（第 { $turn } 回合）
predictions = 🔮 { $count ->
        [0] { $made } 人預測，沒有人猜中。
       *[other] { $made } 人預測，{ $count } 人猜中：{ $who }。
    }
refused-players-do-not-predict = 只有出局的人和觀眾可以預測。
refused-already-predicted = 你已經預測過了。
refused-predicted-player-is-out = 那位玩家已經出局，請選還在場上的人。
refused-too-many-predictions = 這一局已經有 { $most } 個預測了。

friends-invited = 已在 { $link } 為你的朋友保留座位。
refused-too-few-seats = 你的這一桌只剩 { $count } 個座位可以留給朋友，所以沒有邀請任何人。
refused-you-were-removed = { $from_tournament ->
        [0] 你已被請離這一桌。只有開桌的人再邀請你，才能回來。
       *[other] 你已被移出這場錦標賽，不能坐上它的任何一桌。
    }
refused-friend-was-removed = { $from_tournament ->
        [0] 對方已被請離這一桌，不能接手你的座位。
       *[other] 對方已被移出這場錦標賽，不能接手你的座位。
    }
