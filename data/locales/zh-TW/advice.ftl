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
hint-next-best = 其次是「{ $move }」：{ $chance }%
hint-nothing = 你現在沒有需要做的事。
hint-pick = 一開局就能每晚收 ${ $rate }，你還有 ${ $cash_left }。
hint-roll = 擲骰之前沒有更該做的事。
hint-roll-nights = 每晚 ${ $rate }，住幾晚由骰子決定。
hint-claim-salary = 這 ${ $amount } 要開口才拿得到。
hint-claim-rent = 客人每晚要付 ${ $rate }，但你要開口才收得到。
hint-buy-land = 花 ${ $price }，就能得到一塊每晚最多可賺 ${ $top_rate } 的土地。
hint-take-land = 花 ${ $price }，就能從對手手上拿走一塊每晚最多可賺 ${ $top_rate } 的土地。
hint-build = 客宿費用會升到每晚 ${ $rate }，照原價付款後你還有 ${ $cash_left }。
hint-build-towards = 這是邁向每晚 ${ $top_rate } 的一步，照原價付款後你還有 ${ $cash_left }。
hint-free-building = 可以省下 ${ $saved }，之後每晚收 ${ $rate }。
hint-facilities = 客宿費用會升到每晚 ${ $rate }，你還有 ${ $cash_left }。
hint-entrance = 停在那裡的對手，每晚都要付你 ${ $rate }。
hint-shut-out = 每晚可收 ${ $rate }，還能擋住對面的酒店。
hint-keep-reserve = 留著你的 ${ $cash }：下一次擲骰可能要付 ${ $largest_bill }。
hint-save-cash = 現在沒有值得買的東西。留著你的 ${ $cash }。
hint-sell = 你還差 ${ $shortfall }。賣這一間損失最小，而且至少能賣 ${ $floor }。
hint-bid = 這間酒店對你來說最多值 ${ $limit }。
hint-pass = 現在至少要出 ${ $lowest }，而它對你來說最多值 ${ $limit }。
