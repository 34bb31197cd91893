odds-chance = { $times ->
        [0] 不会发生
       *[other] { $times }/{ $of }（{ PERCENT($percent) }）
    }
odds-roll-title = ### 你的下一次掷骰
odds-landing = 🎲 **{ $roll }** → 第 { $space } 格 { $kind }{ $bumps ->
        [0] {""}
       *[other] ，越过 { $bumps } 辆车
    }
odds-salary = +{ MONEY($amount) }
odds-charge = 住{ $hotel }，**每晚 { MONEY($rate) }** 付给 { $player }
odds-no-bill = **掷出几点都不用付房费。**
odds-bill = **要付房费的概率：{ $chance }。** 最少 { MONEY($smallest) }，最多 { MONEY($largest) }，平均 { MONEY($average) }。
odds-no-debt = 不管哪种情况，你的现金都够。
odds-debt =
    现金不够付：**{ $debt }**。
    酒店都只卖出底价时会破产：**{ $ruin }**。
odds-build-title =
    ### 审批骰
    🎁 免费，{ $free }：你仍有 { MONEY($cash) }
    ⛔ 驳回，{ $denied }：你仍有 { MONEY($cash) }
    ✅ 批准，{ $approved }，或 💸 双倍，{ $double }，你会剩下：
odds-build = **{ $hotel } ×{ $count }** ✅ { $approved } 💸 { $double }
odds-in-debt = **欠 { MONEY($amount) }**

hint = 💡 **{ $move }**
hint-chance = 你的胜率：**{ PERCENT($chance) }**
hint-next-clear = 其次是“{ $move }”：{ PERCENT($chance) }
hint-next-likely = “{ $move }”多半差一些：{ PERCENT($chance) }
hint-next-close = “{ $move }”也差不多：{ PERCENT($chance) }
hint-nothing = 现在没有需要你做的事。
hint-roll = 没有别的事要先做了。
hint-roll-nights = 每晚 { MONEY($rate) }，住几晚由骰子决定。
hint-claim-salary = 这 { MONEY($amount) } 要领了才是你的。
hint-claim-rent = 客人每晚该付 { MONEY($rate) }，但你不收就没有。
