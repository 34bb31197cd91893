reason-salary = 理由：这 { MONEY($amount) } 领了就是你的。
reason-unclaimed-rent = 理由：客人每晚该付 { MONEY($rate) }，但你不收就没有。
reason-double = 理由：换另一种走法，骰子可能让价格翻倍到 { MONEY($double) }，而你只有 { MONEY($cash) }。
reason-gamble = 理由：值得一搏。如果掷出免费，你的胜率就是 { PERCENT($chance_if_free) }。
reason-no-gamble = 理由：另一种走法是不必要的冒险。如果掷出双倍，你的胜率就是 { PERCENT($chance_if_double) }。
reason-covers-debt = 理由：这样应该能还清欠款。卖另一家还会差 { MONEY($shortfall) } 左右。
reason-forced-sale = 理由：后面还有账单。被迫拍卖的风险会从 { PERCENT($other_risk) } 降到 { PERCENT($risk) }。
reason-shut-out = 理由：这样{ $hotel }就不能在第 { $space } 格开入口了。
reason-keeps-square = 理由：这样能把第 { $space } 格留给你的{ $hotel }。
reason-denies-hotel = 理由：不让{ $hotel }落到对手手里。
reason-cars-near = 理由：对手马上要经过，两回合内大约能多收 { MONEY($amount) } 房费。
reason-worth = 理由：现金加上酒店，你的总资产大约会多 { MONEY($amount) }。
reason-rent = 理由：预计能多收 { MONEY($amount) } 左右的房费。
reason-prospect = 理由：{ $hotel }有潜力。全部建成后，每个入口每晚能收 { MONEY($top_rate) }。
reason-price = 理由：能多留下 { MONEY($amount) } 左右的现金，眼下这比你舍弃的更重要。
reason-none = 没有特别突出的理由。
reason-none-close = 差别不大，也没有特别突出的理由。

compare-nothing = 什么都不要
compare-ahead = 你的总资产领先 { MONEY($amount) }，{ $rounds ->
        [1] 这是最后一轮
       *[other] 还剩 { $rounds } 轮
    }。
compare-behind = 你的总资产落后 { MONEY($amount) }，{ $rounds ->
        [1] 这是最后一轮
       *[other] 还剩 { $rounds } 轮
    }。
compare-level = 你的总资产与对手持平，{ $rounds ->
        [1] 这是最后一轮
       *[other] 还剩 { $rounds } 轮
    }。
compare-title = “{ $better }”和“{ $other }”的预测对比：
compare-sale = • 买家：{ $better } 对 { $other }
compare-buyer-you = 你（{ MONEY($amount) }）
compare-buyer-rival = 对手（{ MONEY($amount) }）
compare-buyer-bank = 银行（{ MONEY($amount) }）
compare-cash = • 剩余现金：{ $better } 对 { $other }
compare-rent-to-end = • 到终局的房费收入：{ $better } 对 { $other }
compare-rent-ahead = • { $rounds } 轮内的房费收入：{ $better } 对 { $other }
compare-bills-to-end = • 到终局的房费支出：{ $better } 对 { $other }
compare-bills-ahead = • { $rounds } 轮内的房费支出：{ $better } 对 { $other }
compare-lead = • 终局时总资产领先：{ $better } 对 { $other }
compare-risk = • { $rolls } 次掷骰内被迫拍卖：{ PERCENT($better) } 对 { PERCENT($other) }
compare-risk-with-die = • 因审批骰或在 { $rolls } 次掷骰内被迫拍卖：{ PERCENT($better) } 对 { PERCENT($other) }
compare-luck = • 掷审批骰后的胜率：{ $better } 对 { $other }
compare-auction = 以上按预计的成交价计算。
compare-approved = 金额按审批骰掷出批准、原价建造计算。
compare-open-claims = 金额已算上现在可领的工资或房费。
compare-range = { $worst }～{ PERCENT($best) }
compare-certain = { PERCENT($chance) }
compare-below-zero = −{ MONEY($amount) }

swing-roll = { $player } 掷出 { $roll } 点，停在第 { $space } 格（{ $kind }）。
swing-missed = { $player } 掷出 { $roll } 点，躲过所有入口，停在第 { $space } 格。
swing-bill = { $player } 在{ $hotel }住了 { $nights } 晚，房费 { MONEY($amount) }。
swing-bill-and-sale = { $player } 在{ $hotel }欠下 { MONEY($amount) }，被迫拍卖酒店。
swing-ruin = { $player } 在{ $hotel }欠下 { MONEY($amount) }，破产了。
swing-lapse = { $player } 漏收了{ $hotel }的房费。
swing-bought = { $player } 以 { MONEY($amount) } 拍下{ $hotel }。
swing-unsold = { $hotel }没人出价，{ $player } 从银行拿到 { MONEY($amount) }。
swing-denied = { $player } 在{ $hotel }建楼的申请被驳回。
swing-approved = { $player } 花 { MONEY($amount) } 在{ $hotel }建楼。
swing-double = { $player } 在{ $hotel }建楼，付了双倍价 { MONEY($amount) }。
swing-free = { $player } 掷出免费，在{ $hotel }建楼没花钱。
swing-land = { $player } 买下{ $hotel }的地皮。
swing-gift = { $player } 在{ $hotel }免费建了一栋楼。
swing-facilities = { $player } 给{ $hotel }加了娱乐设施。
swing-entrance = { $player } 在第 { $space } 格给{ $hotel }开了入口。
swing-declined = { $player } 放过了这次机会。
swing-resigned = { $player } 认输了。
swing-unclear = 这一回合没有哪一步特别关键。
