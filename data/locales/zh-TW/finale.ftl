## The results card. A player in a sentence is drawn as their badge and name.

finale-winner = 贏家
finale-last-standing = { $turns ->
        [0] 還沒擲骰就不戰而勝
       *[other] { $turns } 回合後屹立不搖
    }
finale-richest = { $turns ->
        [0] 還沒擲骰就成為首富
       *[other] { $turns } 回合後成為首富
    }
finale-stopped = 遊戲提早結束
finale-stopped-when = { $turns ->
        [0] 還沒有人擲骰
       *[other] 共進行 { $turns } 回合
    }
finale-stopped-order = 不分勝負，依總資產排列
finale-left-bankrupt = 破產
finale-left-resigned = 認輸
finale-earned = 客宿費用收入 { MONEY($amount) }
finale-earned-all = 收入 { MONEY($amount) }，從未漏收
finale-forgot = { $count ->
        [0] 從未漏收客宿費用
       *[other] 漏收 { $count } 次 · 每晚共 { MONEY($amount) }
    }

finale-costliest = 最貴的住宿
finale-stay-where = { $hotel } { $nights } 晚
finale-stay-who = { $guest } 付給 { $owner }
finale-no-stay = 沒有人入住
finale-top-earner = 最賺錢的酒店
finale-no-earner = 沒有人付過客宿費用

finale-chart = 總資產
finale-thousands = { MONEY($dollars) }
finale-start = 開局
finale-turn = 第 { $turn } 回合
finale-point-stay = { $guest } 在{ $hotel }住 { $nights } 晚，付了 { MONEY($amount) }
finale-point-takeover = { $buyer } 以 { MONEY($amount) } 投得{ $hotel }
finale-point-cleared = { $seller } 的{ $hotel }以 { MONEY($amount) } 賣給銀行
finale-point-bankrupt = { $player } 破產
finale-point-resigned = { $player } 認輸
finale-point-lead = { $player } 從此一路領先
finale-no-points = 局勢還沒轉變，遊戲就結束了

## The replay

finale-replay-turn = 第 { $turn } 回合，共 { $turns } 回合

## Alt text

alt-finale = 一局酒店大亨的結果。{ $player }{ $turns ->
        [0] 在第一次擲骰前
       *[other] 在 { $turns } 回合後
    }獲勝。
alt-finale-stopped = 一局酒店大亨{ $turns ->
        [0] 在第一次擲骰前
       *[other] 在 { $turns } 回合後
    }提早結束，不分勝負。玩家依總資產排列。
alt-finale-stopped-board = 酒店大亨提早結束時的棋盤，不分勝負。
alt-finale-worth = 第 { $place } 名：{ $player }，總資產 { MONEY($amount) }。
alt-finale-bankrupt = 第 { $place } 名：{ $player }，第 { $turn } 回合破產。
alt-finale-resigned = 第 { $place } 名：{ $player }，{ $turn ->
        [0] 第一次擲骰前
       *[other] 第 { $turn } 回合
    }認輸。
alt-finale-stay = 最貴的住宿：{ $guest }在{ $hotel }住 { $nights } 晚，付給{ $owner } { MONEY($amount) }。
alt-finale-earner = { $hotel }賺得最多，共 { MONEY($amount) }。
alt-finale-no-rent = 沒有人付過客宿費用。
alt-finale-forgot = { $player }漏收 { $count } 次客宿費用，每晚共 { MONEY($amount) }。
alt-finale-point = { $turn ->
        [0] 第一次擲骰前
       *[other] 第 { $turn } 回合
    }：{ $what }。
alt-replay = 一局酒店大亨的動畫，從空棋盤到結束。
