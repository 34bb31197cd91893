told-first = { $player } 掷出 { $roll } 点，点数最大，先走。
told-moved = { $player } 掷出 { $die }{ $roll } 点{ $bumps ->
        [0] {""}
       *[other] ，越过 { $bumps } 辆车
    }，停在第 { $space } 格（{ $kind }）。
told-end-turn = { $player } 结束了回合。
told-land-bought = { $player } 花 { MONEY($amount) } 买下{ $hotel }。
told-land-taken = { $player } 花 { MONEY($amount) } 从 { $other } 手里收购了还没建楼的{ $hotel }。
buildings = { $count } 栋楼
told-planning-denied = { $player } 在{ $hotel }建楼的申请被 { $die }**驳回**。
told-planning-approved = { $player } { $die }获得批准，花 { MONEY($cost) } 在{ $hotel }建了 { buildings }。
told-planning-double = { $player } 掷出 { $die }**双倍**，花 { MONEY($cost) } 在{ $hotel }建了 { buildings }。
told-planning-free = { $player } { $die }获得批准，在{ $hotel } **免费** 建了 { buildings }。
told-free-building = { $player } 在{ $hotel }免费建了一栋楼，现在每晚 { MONEY($rate) }。
told-facilities = { $player } 花 { MONEY($amount) } 给{ $hotel }加了娱乐设施。
told-new-rent = { $told }现在每晚 { MONEY($rate) }。
told-entrance = { $player } 花 { MONEY($price) } 在第 { $space } 格给{ $hotel }开了入口。
told-free-entrance = { $player } 在第 { $space } 格给{ $hotel }免费开了入口。
told-salary = { $other } 在银行领了 { MONEY($amount) }。
told-rent-claimed = { $player } 来收房费了。
told-nights = { $player } 在{ $hotel }住了 { $die }{ $nights } 晚，房费 **{ MONEY($amount) }**。
told-lost-salary = { $player } 没领工资，损失 { MONEY($worth) }。
told-lost-rent = { $player } 漏收了{ $hotels }的房费，每晚损失 { MONEY($worth) }。
told-lost-entrances = { $player } 离开了市政厅，没给{ $hotels }买新入口。
told-bid = { $player } 出价 { MONEY($amount) }。
told-pass = { $player } 放弃了。
told-sold = { $player } 以 { MONEY($amount) } 拍下 { $other } 的{ $hotel }。
told-sold-to-bank = 没人出价：银行付给 { $other } { MONEY($amount) }，收回并拆除了{ $hotel }。
told-auction-void = { $hotel }的拍卖取消了。
told-bankrupt = { $player } **破产** 了。
told-resigned = { $player } 认输了。
told-stopped = 对局提前结束。
told-picked = { $player } 花 { MONEY($price) } 选了{ $hotel }。
told-stay = { $player } 在{ $hotel }住了 { $die }{ $nights } 晚，付给 { $other } { MONEY($amount) }。
told-rent = { $player } 付给 { $other } { MONEY($amount) }，结清了{ $hotel }的房费。
told-building = { $player } 付给银行 { MONEY($amount) }，结清了{ $hotel }的建造费。
told-turn = 第 { $turn } 回合
nameless = 无名玩家

noted-timed-out = ⏰ { $player } 超时，电脑代走了一步。
noted-away = ⏰ { $player } 再次超时，回来之前由电脑托管。
noted-back = { $player } 回来了。
noted-reminder = ⏰ 时间快到了。
noted-undone = { $player } 撤销了“{ $move }”。
noted-paused = { $player } 暂停了对局。
noted-resumed = { $player } 恢复了对局。
noted-offered = { $player } 想把座位交给 { $friend }。
noted-offer-declined = { $friend } 没有接手 { $player } 的座位。
noted-offer-withdrawn = { $player } 不再把座位交给 { $friend }。
noted-handed-over = { $player } 接替了 { $former }。
noted-stop-proposed = { $player } 提议结束对局。
noted-stop-agreed = { $player } 同意结束。
noted-played-on = { $player } 想接着玩，结束对局的投票取消。
noted-vote-lapsed = 玩家有变动，结束对局的投票取消。
noted-moderator-stopped = 🛑 { $player } 以管理员身份结束了对局。
noted-finish-asked = { $player } 让电脑打完了这一局。
noted-set-aside = 对局已搁置。
noted-removed = { $player } 把 { $other } 移出了房间。
noted-lobby-closed = { $player } 关闭了房间。
noted-lobby-expired = 一直没人开始，房间已关闭。
noted-abandoned = 已经 30 天没人玩了。
noted-closing-soon = ⏰ 如果没有玩家回来，这一局将在 { $days } 天后结束。
noted-pace-proposed = { $player } 提议把节奏改为“{ $pace }”。
noted-pace-kept = { $player } 想保持现在的节奏。
noted-pace-changed = ⏳ 节奏已改为“{ $pace }”。

digest = { $player } { $deeds }。
digest-comma = ，
digest-and = { $others }，{ $last }
digest-more = 还有 { $count } 条，详见“记录”。
digest-much-more = 还有很多，详见“记录”。
did-drive = 开到第 { $space } 格
did-pick = 选了{ $hotel }
did-buy-land = 买下{ $hotel }
did-take-land = 收购了 { $other } 的{ $hotel }
did-build = 在{ $hotel }{ $face ->
        [free] 免费
        [double] 花双倍价
       *[approved] {""}
    }建了 { $count } 栋楼
did-open = 建起{ $hotel }（每晚 { MONEY($rate) }）
did-raise = 把{ $hotel }的房费从每晚 { MONEY($before) } 涨到 { MONEY($rate) }
did-get-building = 在{ $hotel }免费建了一栋楼（现在每晚 { MONEY($rate) }）
did-get-denied = 在{ $hotel }建楼的申请被驳回
did-add-entrance = { $count ->
        [1] 在第 { $space } 格给{ $hotel }开了入口
       *[other] 给{ $hotel }开了 { $count } 个入口
    }
did-pay-rent = { $count ->
        [1] 住{ $hotel }
       *[other] 住了 { $count } 次{ $hotel }，共
    }付给 { $other } { MONEY($amount) }
did-draw-salary = 领了 { MONEY($amount) } 工资
did-miss-rent = 漏收每晚 { MONEY($amount) } 的房费
did-miss-salary = 漏领 { MONEY($amount) } 工资
did-owe = 付不起 { MONEY($amount) }
did-win-auction = 以 { MONEY($amount) } 拍下 { $other } 的{ $hotel }
did-lose-to-bank = 被银行收走了{ $hotel }
did-leave-bankrupt = {"**"}破产** 了
did-leave-resigned = 认输了
