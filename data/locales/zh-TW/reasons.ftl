## Why the better of two moves is better

reason-salary = 原因：只要開口，這 { MONEY($amount) } 就是你的。
reason-unclaimed-rent = 原因：客人每晚要付 { MONEY($rate) }，但你要開口才收得到。
reason-double = 原因：選另一步的話，特製骰可能讓價錢加倍到 { MONEY($double) }，而你只有 { MONEY($cash) }。
reason-gamble = 原因：這一把值得賭。如果擲到免費，你的獲勝機會是 { PERCENT($chance_if_free) }。
reason-no-gamble = 原因：另一步是不必要的冒險。如果擲到加倍，你的獲勝機會是 { PERCENT($chance_if_double) }。
reason-covers-debt = 原因：這樣應該能還清欠款。賣另一間的話，大約還差 { MONEY($shortfall) }。
reason-forced-sale = 原因：前面有帳單等著你。這一步把被迫拍賣的風險從 { PERCENT($other_risk) } 降到 { PERCENT($risk) }。
reason-shut-out = 原因：這樣{ $hotel }就不能在第 { $space } 格設入口。
reason-keeps-square = 原因：這樣可以把第 { $space } 格留給你的{ $hotel }。
reason-denies-hotel = 原因：這樣{ $hotel }就不會在對手手上。
reason-cars-near = 原因：對手快要經過了，兩回合內大約可多收 { MONEY($amount) }。
reason-worth = 原因：你的總資產（現金加酒店）大約會多 { MONEY($amount) }。
reason-rent = 原因：預計大約可多收 { MONEY($amount) } 的客宿費用。
reason-prospect = 原因：{ $hotel }的潛力。全部建好後，每個入口每晚可收 { MONEY($top_rate) }。
reason-price = 原因：你大約會多 { MONEY($amount) } 現金，此時這比你放棄的東西更重要。
reason-none = 沒有哪一個原因特別突出。
reason-none-close = 兩者很接近，沒有哪一個原因特別突出。

## Two moves side by side, the better first

compare-nothing = 什麼都不要
compare-ahead = 還剩 { $rounds } 輪，你的總資產領先 { MONEY($amount) }。
compare-behind = 還剩 { $rounds } 輪，你的總資產落後 { MONEY($amount) }。
compare-level = 還剩 { $rounds } 輪，你的總資產與對手相同。
compare-title = 「{ $better }」對「{ $other }」的預估：
compare-sale = • 買家：{ $better } 對 { $other }
compare-buyer-you = 你（{ MONEY($amount) }）
compare-buyer-rival = 對手（{ MONEY($amount) }）
compare-buyer-bank = 銀行（{ MONEY($amount) }）
compare-cash = • 剩餘現金：{ $better } 對 { $other }
compare-rent-to-end = • 結束前的客宿收入：{ $better } 對 { $other }
compare-rent-ahead = • { $rounds } 輪內的客宿收入：{ $better } 對 { $other }
compare-bills-to-end = • 結束前的客宿支出：{ $better } 對 { $other }
compare-bills-ahead = • { $rounds } 輪內的客宿支出：{ $better } 對 { $other }
compare-lead = • 結束時總資產領先：{ $better } 對 { $other }
compare-risk = • 擲 { $rolls } 次內被迫拍賣：{ PERCENT($better) } 對 { PERCENT($other) }
compare-risk-with-die = • 因特製骰或在擲 { $rolls } 次內被迫拍賣：{ PERCENT($better) } 對 { PERCENT($other) }
compare-luck = • 擲特製骰後的獲勝機會：{ $better } 對 { $other }
compare-auction = 以上按預計的成交價計算。
compare-approved = 以上金額假設特製骰批准按原價興建。
compare-open-claims = 以上金額已計入目前待收付的薪金或客宿費用。
compare-range = { $worst }–{ PERCENT($best) }
compare-certain = { PERCENT($chance) }
compare-below-zero = −{ MONEY($amount) }

## What happened in a turn that changed the game

swing-roll = { $player } 擲出 { $roll }，停在第 { $space } 格（{ $kind }）。
swing-missed = { $player } 擲出 { $roll }，停在第 { $space } 格，避開了所有入口。
swing-bill = { $player } 在{ $hotel }住了 { $nights } 晚，要付 { MONEY($amount) }。
swing-bill-and-sale = { $player } 在{ $hotel }欠下 { MONEY($amount) }，只好拍賣酒店。
swing-ruin = { $player } 在{ $hotel }欠下 { MONEY($amount) }，破產了。
swing-lapse = { $player } 沒有收取{ $hotel }的客宿費用。
swing-bought = { $player } 以 { MONEY($amount) } 標得{ $hotel }。
swing-unsold = 沒有人競投{ $hotel }，{ $player } 從銀行拿到 { MONEY($amount) }。
swing-denied = { $player } 興建{ $hotel }的申請被駁回。
swing-approved = { $player } 花 { MONEY($amount) } 興建{ $hotel }。
swing-double = { $player } 興建{ $hotel }要付雙倍價錢：{ MONEY($amount) }。
swing-free = 特製骰讓 { $player } 免費興建{ $hotel }。
swing-land = { $player } 買下{ $hotel }的土地。
swing-gift = { $player } 免費增建了{ $hotel }。
swing-facilities = { $player } 為{ $hotel }加建娛樂設施。
swing-entrance = { $player } 在第 { $space } 格設了{ $hotel }的入口。
swing-declined = { $player } 什麼都沒有要。
swing-resigned = { $player } 認輸了。
swing-unclear = 這一回合沒有哪一步特別關鍵。
