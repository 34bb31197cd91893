command-tournament = 办一场 4 到 64 人的锦标赛
command-tournament-pace = 实时或通信。默认实时
command-tournament-rounds = 决赛前打几轮。默认两轮
command-tournament-rules = 每一局的规则。默认快速
command-tournament-starts = 报名时长。默认 15 分钟，通信节奏为一天
switch-minutes-5 = 5 分钟后
switch-minutes-15 = 15 分钟后
switch-minutes-60 = 1 小时后
switch-minutes-1440 = 1 天后
switch-minutes-4320 = 3 天后

do-sign-up = 报名
do-withdraw = 退赛
do-organise = 管理比赛
do-my-table = 我的赛桌
do-everyone = 全部选手
do-rejoin = 重新参赛
do-start-now = 立即开赛
do-call-off = 取消比赛
do-remove-entrant = 确认移出
choose-entrant = 移出选手……

thread-name-round = 第 { $round } 轮 · { $table } 号桌
thread-name-final = 锦标赛决赛

tournament-sign-up =
    ### 🏆 { $name }
    { $when } 开赛。每桌三到四人，先打 { $rounds } 轮，前四名进入决赛。
tournament-scoring =
    {"**"}名次得分：** 四人桌 { $of4 }，三人桌 { $of3 }，两人桌 { $of2 }。
    {"**"}同分：** 依次比较胜场、总资产之和、报名先后。
    {"**"}中途退出：** 退出对局或退赛的人，排在留下的人后面。
    {"**"}一步没走：** 还没行动就退出，得 0 分。一直没露面的人还会暂停参赛，直到自己申请回来。
tournament-limits-live = -# 对局满 { $round } 小时，或停滞 { $still } 分钟，就按总资产结算。如果根本没玩起来，留下的人得 { $average } 分。
tournament-limits-post = -# 对局满 { $round } 天，或停滞 { $still } 天，就按总资产结算。如果根本没玩起来，留下的人得 { $average } 分。
tournament-entered = {"**"}已有 { $count } 人报名** · 需要 { $fewest } 到 { $most } 人
tournament-title = ### 🏆 { $name } · { $stage }
tournament-round = 第 { $round }/{ $rounds } 轮
tournament-final = 决赛
tournament-table = { $table } 号桌
tournament-opening = ⏳ { $table } · 正在开桌
tournament-playing = 🎲 { $table } · 进行中
tournament-table-won = ✅ { $table } · { $first } 获胜
tournament-table-computer-won = ✅ { $table } · 电脑获胜
tournament-table-finished = ✅ { $table } · 已结束
tournament-table-stopped = ➖ { $table } · 提前结束，不分胜负
tournament-table-unplayed = ➖ { $table } · 未进行
tournament-no-threads = ⚠️ 有一桌暂时开不了，我会继续尝试。{ $why }
tournament-ends = -# 本轮 { $when } 截止，到时还没结束的对局按总资产结算。
tournament-standings = ### 排名
tournament-points = { $points } 分
tournament-status-no-show = 缺席
tournament-status-withdrew = 已退赛
tournament-status-removed = 已移出
tournament-more = ……还有 { $count } 人
tournament-order = -# 仍在比赛的前四名进入决赛。同分先比胜场，再比总资产之和。
tournament-order-final = -# 前几名由决赛决定。得分和总资产来自之前各轮。
tournament-won = ### 🏆 { $winner } 夺得锦标赛冠军！
tournament-called-off = ### 锦标赛已取消
tournament-off-organiser = 组织者取消了比赛。
tournament-off-too-few = 报名不足 { $fewest } 人。
tournament-off-deserted = 留下的人太少，比赛无法进行下去。
tournament-off-channel-gone = 比赛所在的频道被删除了。
tournament-call =
    ### 🏆 { $stage }
    { $who }：请在这一桌入座。
    -# 排名见 { $channel }。

tournament-told-won = 🏆 你参加的酒店大亨锦标赛结束了，冠军是 { $winner }。
tournament-told-off = 你参加的酒店大亨锦标赛取消了，没有冠军。{ $why }
tournament-told-not-in-final = 酒店大亨锦标赛的决赛名单已出，你没有晋级。谁夺冠了我会告诉你。
tournament-told-removed = 组织者把你移出了这场酒店大亨锦标赛。
tournament-told-no-show = 你在酒店大亨锦标赛的对局中一步没走，得 0 分，你的比赛到此结束。
tournament-told-may-rejoin = 你在酒店大亨锦标赛的对局中一步没走，得 0 分并暂停参赛。想继续，请点 **我的赛桌**，再点 **重新参赛**。
tournament-told-delayed = 你在酒店大亨锦标赛的那一桌暂时开不了。我会继续尝试，开好就叫你。{ $why }
tournament-told-unplayed = 你在酒店大亨锦标赛的对局没能进行，按平均分记 { $average } 分。

tournament-opened = 报名已开始。到时间会自动开赛，也可以点 **管理比赛** 提前开始。你也想参赛的话，请点 **报名**。
tournament-here = 这个频道已经有一场锦标赛，我再发一遍。
tournament-signed-up = 报名成功。开赛时我会叫你到你那一桌的子区。
tournament-rejoined = 你将从下一轮起重新参赛。
tournament-withdraw-question = 要永久退出这场锦标赛吗？你会排在所有留下的人后面，进行中的对局由电脑接手。
tournament-remove-player-question = 要永久移出 { $player } 吗？对方会排到最后一名，不能再回来，进行中的对局由电脑接手。
tournament-remove-entrant-question = 要永久移出 { $player } 吗？对方会失去名额，也不能再报名。
tournament-remove-outsider-question = { $player } 没有报名。要永久禁止对方参加吗？对方将不能报名，也不能在任何一桌入座。
tournament-call-off-sign-up-question = 确定取消这场锦标赛吗？报名将全部作废，无法恢复。目前有 { $count } 人报名。
tournament-call-off-play-question = 确定取消这场锦标赛吗？取消后无法恢复，不再有后续轮次、冠军和奖牌，进行中的对局转为普通对局。目前还有 { $count } 位选手。
tournament-withdrawn = 你已退赛。
tournament-you-missed = 你在对局中一步没走，已暂停参赛。
tournament-no-table = 这一轮你没有对局。
tournament-panel =
    ### 管理锦标赛
    目前还有 { $count } 位选手。
tournament-panel-sign-up =
    ### 管理锦标赛
    目前有 { $count } 人报名。点 **立即开赛** 会截止报名，不再重开，并叫大家入座。
tournament-begun = 比赛开始，正在开桌。
tournament-removed = { $player } 已被移出锦标赛。
tournament-off-done = 比赛已取消。

refused-not-an-organiser = 只有拥有 **管理活动** 或 **管理服务器** 权限的人才能组织锦标赛。
refused-needs-threads = 每一桌都要开一个子区，请在文字频道里举办锦标赛。
refused-tournament-cannot-post = 举办锦标赛需要我能主动发消息。{ $advice }
refused-tournament-over = 那场锦标赛已经结束。
refused-tournament-gone = 那场锦标赛已不再保存。
refused-tournament-full = 名额已满：已有 { $most } 人报名。
refused-sign-up-closed = 报名已截止。
refused-too-few-entrants = 至少 { $fewest } 人才能开赛，目前有 { $count } 人报名。
refused-not-entered = 你没有参加这场锦标赛。
refused-entrant-barred = 你已被移出这场锦标赛或已永久退赛，不能再参加。
refused-table-out-of-reach = 我访问不了那一桌的子区。
refused-table-call = 平台不让我在那一桌的子区发消息。我需要这里的 **在子区内发送消息** 权限。
refused-entrant-in = 你已经在比赛中了。
refused-entrant-withdrew = 你已经退出了这场锦标赛。
refused-entrant-removed = 组织者把你移出了这场锦标赛。

noted-time-called = ⏰ 锦标赛不能再等这一局了。
ended-time-called = { turn-count }后时间到，最富有的人获胜。

trophy-champion = 锦标赛冠军
trophy-footer = 酒店大亨 · { $players } 位选手 · { $games } 局
trophy-unnamed = 神秘嘉宾
alt-trophy = 领奖台上的锦标赛金色奖杯。共 { $players } 位选手，{ $games } 局。
alt-trophy-place = 第 { $place } 名：{ $player }。
