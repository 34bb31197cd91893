lobby-kept = 已為 { $who } 保留座位
do-take-kept-seat = 入座
do-open-seats = 開放座位
command-start-friend = 要為誰保留座位
noted-seats-opened = { $player } 把保留的座位開放給所有人。
refused-seat-kept = { $colour }是留給朋友的。開桌的人可以開放座位。
refused-no-seat-kept = 沒有為你保留的座位。請選一輛空著的車。
refused-cannot-open-seats = 只有開桌的人，或有「管理頻道」權限的人，才能開放座位。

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
