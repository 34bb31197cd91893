finale-winner = 获胜者
finale-last-standing = { $turns ->
        [0] 还没掷骰就已胜出
       *[other] 历经 { $turns } 回合，笑到最后
    }
finale-richest = { $turns ->
        [0] 还没掷骰就成了全城首富
       *[other] 历经 { $turns } 回合，成为全城首富
    }
finale-stopped = 对局提前结束
finale-stopped-when = { $turns ->
        [0] 还没掷骰
       *[other] 共 { $turns } 回合
    }
finale-stopped-order = 按总资产排序
finale-left-bankrupt = 破产
finale-left-resigned = 认输
finale-earned = 房费收入 { MONEY($amount) }
finale-earned-all = 房费收入 { MONEY($amount) }，一次没漏
finale-forgot = { $count ->
        [0] 没有漏收房费
       *[other] 漏收 { $count } 次房费 · 每晚合计 { MONEY($amount) }
    }

finale-costliest = 最贵的一次住宿
finale-stay-where = { $hotel } { $nights } 晚
finale-stay-who = { $guest } 付给 { $owner }
finale-no-stay = 没有人入住
finale-top-earner = 最赚钱的酒店
finale-no-earner = 没有人付过房费

finale-chart = 总资产
finale-thousands = { MONEY($dollars) }
finale-start = 开局
finale-turn = 第 { $turn } 回合
finale-point-stay = { $guest } 在{ $hotel }住 { $nights } 晚，花了 { MONEY($amount) }
finale-point-takeover = { $buyer } 以 { MONEY($amount) } 拍下{ $hotel }
finale-point-cleared = { $seller } 的{ $hotel }被银行以 { MONEY($amount) } 收走
finale-point-bankrupt = { $player } 破产
finale-point-resigned = { $player } 认输
finale-point-lead = { $player } 从此领先到底
finale-no-points = 还没出现转折，对局就结束了

finale-replay-turn = 第 { $turn }/{ $turns } 回合

alt-finale = 一局酒店大亨的结果。{ $player }{ $turns ->
        [0] 还没掷骰就
       *[other] 在 { $turns } 回合后
    }获胜。
alt-finale-stopped = 一局酒店大亨{ $turns ->
        [0] 还没掷骰就
       *[other] 在 { $turns } 回合后
    }提前结束，不分胜负。玩家按总资产排序。
alt-finale-stopped-board = 酒店大亨提前结束时的棋盘，不分胜负。
alt-finale-worth = 第 { $place } 名：{ $player }，总资产 { MONEY($amount) }。
alt-finale-bankrupt = 第 { $place } 名：{ $player }，第 { $turn } 回合破产。
alt-finale-resigned = 第 { $place } 名：{ $player }，{ $turn ->
        [0] 还没掷骰就
       *[other] 第 { $turn } 回合
    }认输。
alt-finale-stay = 最贵的一次住宿：{ $guest }在{ $hotel }住 { $nights } 晚，付给{ $owner } { MONEY($amount) }。
alt-finale-earner = { $hotel }最赚钱，收入 { MONEY($amount) }。
alt-finale-no-rent = 没有人付过房费。
alt-finale-forgot = { $player }漏收 { $count } 次房费，每晚合计 { MONEY($amount) }。
alt-finale-point = { $turn ->
        [0] 第一次掷骰前
       *[other] 第 { $turn } 回合
    }：{ $what }。
alt-replay = 一局酒店大亨的动画，从空棋盘一直到终局。
