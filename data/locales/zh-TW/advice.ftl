## Odds

odds-chance = { $times ->
        [0] 不可能
       *[other] { $times }/{ $of }（{ PERCENT($percent) }）
    }
odds-roll-title = ### 你下一次擲標準骰
odds-landing = 🎲 **{ $roll }** → { $space } { $kind }{ $bumps ->
        [0] {""}
       *[other] ，繞過 { $bumps } 輛車
    }
odds-salary = +{ MONEY($amount) }
odds-charge = 入住{ $hotel }，付給 { $player } **每晚 { MONEY($rate) }**
odds-no-bill = **擲出幾點都不用付客宿費用。**
odds-bill = **要付客宿費用：{ $chance }。** 從 { MONEY($smallest) } 到 { MONEY($largest) }，平均 { MONEY($average) }。
odds-no-debt = 不管多少，你的現金都夠付。
odds-debt =
    現金不夠付：**{ $debt }**。
    如果酒店只賣得底價，會破產：**{ $ruin }**。
odds-build-title =
    ### 特製骰
    🎁 免費，{ $free }：仍有 { MONEY($cash) }
    ⛔ 否決，{ $denied }：仍有 { MONEY($cash) }
    ✅ 獲准，{ $approved }，或 💸 雙倍，{ $double }，會剩下：
odds-build = **{ $hotel } ×{ $count }** ✅ { $approved } 💸 { $double }
odds-in-debt = **負債 { MONEY($amount) }**

## Hints

hint = 💡 **{ $move }**
hint-chance = 你的獲勝機會：**{ PERCENT($chance) }**
hint-next-clear = 其次是「{ $move }」：{ PERCENT($chance) }
hint-next-likely = 「{ $move }」多半較差：{ PERCENT($chance) }
hint-next-close = 「{ $move }」也很接近：{ PERCENT($chance) }
hint-nothing = 你現在沒有需要做的事。
hint-roll = 擲骰之前沒有更該做的事。
hint-roll-nights = 每晚 { MONEY($rate) }，住幾晚由骰子決定。
hint-claim-salary = 這 { MONEY($amount) } 要開口才拿得到。
hint-claim-rent = 客人每晚要付 { MONEY($rate) }，但你要開口才收得到。
