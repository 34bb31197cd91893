## Odds

odds-chance = { $times ->
        [0] 不可能
       *[other] { $times }/{ $of }（{ $percent }%）
    }
odds-roll-title = ### 你下一次擲標準骰
odds-landing = 🎲 **{ $roll }** → { $space } { $kind }{ $bumps ->
        [0] {""}
       *[other] ，繞過 { $bumps } 輛車
    }
odds-salary = +${ $amount }
odds-charge = 入住{ $hotel }，付給 { $player } **每晚 ${ $rate }**
odds-no-bill = **擲出幾點都不用付客宿費用。**
odds-bill = **要付客宿費用：{ $chance }。** 從 ${ $smallest } 到 ${ $largest }，平均 ${ $average }。
odds-no-debt = 不管多少，你的現金都夠付。
odds-debt =
    現金不夠付：**{ $debt }**。
    如果酒店只賣得底價，會破產：**{ $ruin }**。
odds-build-title =
    ### 特製骰
    🎁 免費，{ $free }：仍有 ${ $cash }
    ⛔ 否決，{ $denied }：仍有 ${ $cash }
    ✅ 獲准，{ $approved }，或 💸 雙倍，{ $double }，會剩下：
odds-build = **{ $hotel } ×{ $count }** ✅ { $approved } 💸 { $double }
odds-in-debt = **負債 ${ $amount }**

## Hints

hint = 💡 **{ $move }**
hint-chance = 你的獲勝機會：**{ $chance }%**
hint-next-clear = 其次是「{ $move }」：{ $chance }%
hint-next-likely = 「{ $move }」多半較差：{ $chance }%
hint-next-close = 「{ $move }」也很接近：{ $chance }%
hint-nothing = 你現在沒有需要做的事。
hint-roll = 擲骰之前沒有更該做的事。
hint-roll-nights = 每晚 ${ $rate }，住幾晚由骰子決定。
hint-claim-salary = 這 ${ $amount } 要開口才拿得到。
hint-claim-rent = 客人每晚要付 ${ $rate }，但你要開口才收得到。
