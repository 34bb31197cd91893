told-first = { $player } 擲出最大的 { $roll } 點，先走。
told-moved = { $player } 擲出 { $die }{ $roll }{ $bumps ->
        [0] {""}
       *[other] ，繞過 { $bumps } 輛車
    }，停在第 { $space } 格（{ $kind }）。
told-end-turn = { $player } 結束了回合。
told-land-bought = { $player } 以 { MONEY($amount) } 買下{ $hotel }。
told-land-taken = { $player } 以 { MONEY($amount) } 向 { $other } 收購尚未興建的{ $hotel }。
buildings = { $count } 幢
told-planning-denied = { $player } 在{ $hotel }興建的申請 { $die }**被否決**。
told-planning-approved = { $player } { $die }申請獲准，以 { MONEY($cost) } 在{ $hotel }建了 { buildings }。
told-planning-double = { $player } 付了 { $die }**雙倍價錢** { MONEY($cost) }，在{ $hotel }建了 { buildings }。
told-planning-free = { $player } { $die }申請獲准，在{ $hotel } **免費** 建了 { buildings }。
told-free-building = { $player } 在{ $hotel }免費增建一幢，現在每晚 { MONEY($rate) }。
told-facilities = { $player } 以 { MONEY($amount) } 為{ $hotel }加建娛樂設施。
told-new-rent = { $told }現在每晚 { MONEY($rate) }。
told-entrance = { $player } 以 { MONEY($price) } 在第 { $space } 格為{ $hotel }買了入口。
told-free-entrance = { $player } 在第 { $space } 格為{ $hotel }設了免費入口。
told-salary = { $other } 在銀行領了 { MONEY($amount) }。
told-rent-claimed = { $player } 要收客宿費用。
told-nights = { $player } 在{ $hotel }住了 { $die }{ $nights } 晚，客宿費用 **{ MONEY($amount) }**。
told-lost-salary = { $player } 沒有領薪金，損失 { MONEY($worth) }。
told-lost-rent = { $player } 沒有收{ $hotels }的客宿費用，損失每晚 { MONEY($worth) }。
told-lost-entrances = { $player } 離開大會堂，沒有為{ $hotels }買入口。
told-bid = { $player } 出價 { MONEY($amount) }。
told-pass = { $player } 放棄了。
told-sold = { $player } 以 { MONEY($amount) } 投得 { $other } 的{ $hotel }。
told-sold-to-bank = 沒有人出價：銀行付給 { $other } { MONEY($amount) }，並清空{ $hotel }。
told-auction-void = { $hotel }的拍賣取消了。
told-bankrupt = { $player } **破產** 了。
told-resigned = { $player } 認輸了。
told-stopped = 遊戲提早結束。
told-picked = { $player } 以 { MONEY($price) } 挑了{ $hotel }。
told-stay = { $player } 在{ $hotel }住了 { $die }{ $nights } 晚，付給 { $other } **{ MONEY($amount) }**。
told-rent = { $player } 付給 { $other } **{ MONEY($amount) }**，作為{ $hotel }的客宿費用。
told-building = { $player } 付給銀行 { MONEY($amount) }，作為{ $hotel }的建築費。
told-turn = 第 { $turn } 回合
nameless = 無名玩家

noted-timed-out = ⏰ { $player } 時間到了，由電腦代走一步。
noted-away = ⏰ { $player } 又逾時了。回來之前由電腦代打。
noted-back = { $player } 回來了。
noted-reminder = ⏰ 時間快到了。
noted-undone = { $player } 收回了「{ $move }」。
noted-paused = { $player } 暫停了遊戲。
noted-resumed = { $player } 繼續了遊戲。
noted-offered = { $player } 想把座位交給 { $friend }。
noted-offer-declined = { $friend } 婉拒了 { $player } 的座位。
noted-offer-withdrawn = { $player } 不把座位交給 { $friend } 了。
noted-handed-over = { $player } 接手了 { $former } 的座位。
noted-stop-proposed = { $player } 提議結束這一局。
noted-stop-agreed = { $player } 同意結束。
noted-played-on = { $player } 想繼續玩，表決取消。
noted-vote-lapsed = 場上的玩家變了，表決取消。
noted-moderator-stopped = 🛑 管理員 { $player } 結束了遊戲。
noted-finish-asked = { $player } 讓電腦玩完這一局。
noted-set-aside = 這一局先收了起來。
noted-removed = { $player } 請 { $other } 離開了這一桌。
noted-lobby-closed = { $player } 關閉了這一桌。
noted-lobby-expired = 一直沒有人開始，這一桌已關閉。
noted-abandoned = 已經 30 天沒有人玩了。
noted-closing-soon = ⏰ 再過 { $days } 天沒有玩家回來，這一局就會結束。
noted-pace-proposed = { $player } 提議把節奏改成「{ $pace }」。
noted-pace-kept = { $player } 想維持原本的節奏。
noted-pace-changed = ⏳ 節奏已改成「{ $pace }」。

## One line for a player. Each `did-` is one thing that they did

digest = { $player } { $deeds }。
digest-comma = ，
digest-and = { $others }，{ $last }
digest-more = 另有 { $count } 項，請看「經過」。
digest-much-more = 還有更多，請看「經過」。
did-drive = 開到第 { $space } 格
did-pick = 挑了{ $hotel }
did-buy-land = 買下{ $hotel }
did-take-land = 向 { $other } 收購{ $hotel }
did-build = 在{ $hotel }{ $face ->
        [free] 免費
        [double] 以雙倍價錢
       *[approved] {""}
    }建了 { $count } 幢
did-open = 建了{ $hotel }（每晚 { MONEY($rate) }）
did-raise = 把{ $hotel }由每晚 { MONEY($before) } 加到 { MONEY($rate) }
did-get-building = 在{ $hotel }免費增建一幢（現在每晚 { MONEY($rate) }）
did-get-denied = 在{ $hotel }的申請被否決
did-add-entrance = { $count ->
        [1] 在第 { $space } 格設了{ $hotel }入口
       *[other] 為{ $hotel }設了 { $count } 個入口
    }
did-pay-rent = 在{ $hotel }{ $count ->
        [1] {""}
       *[other] 住了 { $count } 次，共
    }付給 { $other } **{ MONEY($amount) }**
did-draw-salary = 領了 { MONEY($amount) } 薪金
did-miss-rent = 漏收每晚 { MONEY($amount) } 的客宿費用
did-miss-salary = 漏領 { MONEY($amount) } 薪金
did-owe = 付不出 { MONEY($amount) }
did-win-auction = 以 { MONEY($amount) } 投得 { $other } 的{ $hotel }
did-lose-to-bank = 把{ $hotel }賣給了銀行
did-leave-bankrupt = {"**"}破產** 了
did-leave-resigned = 認輸了
