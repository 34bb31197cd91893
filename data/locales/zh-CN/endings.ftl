limit-idle = 再没人继续玩，这一局将在 { $when } 结束。
limit-round-ends = 🏆 本轮 { $when } 截止，到时按局面结算。
limit-stands-still = 🏆 **如果没人继续，锦标赛将在 { $when } 按局面结算这一局。**
lobby-closes = 如果一直没动静，房间将在 { $when } 关闭。
lobby-hints-off = 💡 提示已关闭。开启后这一局不计积分。
lobby-hints-on = 💡 提示已开启，这一局不计积分。
unrated-hints = 不计积分：开启了提示。
review-had-hints = 这一局开启了提示。照提示走的步，在这里也算你自己的。

stop-if-agreed = { $rated ->
        [0] 全员同意则不分胜负。如果其他人离开，就按总资产定胜负。都不计积分。
       *[other] 全员同意则不分胜负，也不计积分。如果其他人离开，就按总资产定胜负，并计积分。
    }
stop-while-away = { $rated ->
        [0] 有人不在，所以会按总资产定胜负，不计积分。
       *[other] 有人不在，所以会按总资产定胜负，并计积分。
    }
stop-in-tournament = 无论哪种情况，锦标赛都照常算得分。
vote-lapses = 投票将在 { $when } 取消；有人没同意就继续行动，也会取消。

points-of = { $player } +{ $points }
round-points = 🏆 第 { $round } 轮得分：{ $points }
next-is-a-round = 各桌都结束后开始第 { $round } 轮。排名：{ $standings }
next-is-the-final = 各桌都结束后，领先者进入决赛。排名：{ $standings }
after-the-final = 🏆 决赛结束。锦标赛的结果见 { $standings }

do-ask-resign = 认输……
resign-daily-question = **每日挑战要认输吗？** 当天的成绩记为 { MONEY(0) }，而且不能重玩。
resign-try-question = **这场私人对局要认输吗？** 它会立即结束，原来的那一局不受影响。
resign-alone-question = **要退出这一局吗？** 认输的话，你的酒店归还银行；也可以让电脑替你玩下去。两者都不能撤销。
refused-friends-are-expected = **不等了，直接开始？** 还有 { $count } 位受邀的朋友没来，开始后就不再留座位了。
do-friends-are-expected = 直接开始
begun-anyway = 对局开始了。
refused-stop-as-moderator = 你参与了这一局，要结束它需要投票。作为管理员，你可以 **跳过投票**：对局立即结束，不分胜负，不计积分，所有人都会看到是你结束的。
do-stop-as-moderator = 以管理员身份结束
overruled = 你结束了这一局。
refused-cannot-overrule = 只有拥有“管理频道”权限的人才能不经投票结束对局。
