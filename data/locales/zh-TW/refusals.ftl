## The rules

refused-game-over = 那一局已經結束。用 `/hotels start` 再開一局。
refused-not-in-game = 你已經出局了。
refused-not-your-turn = 現在輪到 { $player }。
refused-roll-first = 請先擲骰。
refused-already-rolled = 這個回合你已經擲過骰了。
refused-not-on-offer = 現在已經不能這樣做了。
refused-not-enough-cash = 這需要 { MONEY($price) }，而你只有 { MONEY($cash) }。
refused-square-not-open = 這間酒店不能在那裡設入口。
refused-facilities-not-ready = 酒店要建好所有建築物，並且有入口，才能加建娛樂設施，而且只能加建一次。
refused-claim-closed = 已經不能領取了：不是領過了，就是下一位玩家已經擲骰。
refused-not-your-claim = 只有 { $player } 可以領取。
refused-bill-comes-first = 要先結清 { $player } 的帳單。
refused-no-such-bill = 帳單的這個步驟已經結束。
refused-not-your-bill = 那是 { $player } 的帳單。
refused-not-your-hotel = 你只能拍賣自己的酒店。
refused-no-auction = 那場拍賣已經結束。
refused-your-own-lot = 你不能競投自己的酒店。
refused-already-passed = 你已經放棄，不能再競投這間酒店。
refused-already-highest = 你的出價最高，請等其他人。
refused-priced-out = 最低出價是 { MONEY($lowest) }，而你只有 { MONEY($cash) }。
refused-bid-too-low = 現在最低出價是 { MONEY($lowest) }。
refused-bid-not-in-notes = 出價必須是 { MONEY($note) } 的倍數。

## The table

refused-stale = 這個按鈕已經過時了。請用最新的訊息，或輸入 `/hotels board`。
refused-spectator = 你不是這一局的玩家。你可以在別的頻道自己開一局。
refused-roll-held = 有人還沒領取款項，你的骰子會在幾秒後自動擲出。
refused-not-an-amount = 這不是金額。請輸入整數，例如 3000 或 { MONEY(3000) }。
refused-not-begun = 遊戲還沒開始。要讓出座位，請按「離開」。
refused-already-begun = 遊戲已經開始了。
refused-already-seated = 你已經是{ $colour }了。
refused-colour-taken = { $colour }已經有人選了。
refused-not-seated = 你還沒有座位。請先選一輛車。
refused-last-seat = 最後一個座位要留給真人。
refused-too-few-players = 至少要有兩位玩家，其中一位必須是真人。
refused-cannot-stop = { $guild ->
        [0] 只有還在場上的玩家才能決定結束這一局。
       *[other] 只有還在場上的玩家，或具備「管理頻道」權限的人，才能決定結束這一局。
    }
refused-cannot-close-lobby = { $guild ->
        [0] 只有開桌的人才能關閉這一桌。
       *[other] 只有開桌的人，或具備「管理頻道」權限的人，才能關閉這一桌。
    }
refused-cannot-remove = { $guild ->
        [0] 只有開桌的人才能請玩家離開。
       *[other] 只有開桌的人，或具備「管理頻道」權限的人，才能請玩家離開。
    }
refused-already-gone = 對方已經不在這一桌了。
refused-rule-fixed-by-pace = 通信節奏一律自動領取。請先改選別的節奏。
refused-shelved = 這一局已先收起來。玩家可以用 `/hotels games` 繼續。
refused-already-resumed = 那一局已經繼續了。`/hotels games` 有它的連結。
refused-another-server = 遊戲只能在原本的伺服器繼續。
refused-channel-in-use = 這個頻道已經有一局了。用 `/hotels board` 可以把它移到最下方。
refused-channel-idle = 這個頻道有一局停著沒動：{ $link }
    如果沒有玩家回來，{ $when } 就可以在這裡另開一局。玩家也可以用 `/hotels stop` 提早結束它。
refused-lobby-is-open = 你已經開了一桌：{ $link }
    請先開始，或在那裡用 `/hotels stop` 關閉。
refused-too-many-lobbies = 你已經有 { $most } 桌還沒開始。請先開始一桌，或用 `/hotels stop` 關閉一桌。
    { $links }
refused-already-agreed = 你已經同意了。其他人也同意後，遊戲就會結束。
refused-same-pace = 現在就是這個節奏。
refused-already-agreed-on-pace = 你已經同意了。其他人也同意後就會更改。
refused-nothing-to-decline = 現在沒有在等你領取。
refused-no-rent-due = 沒有人停在你的酒店入口。
refused-paused = 遊戲暫停中。任何玩家都可以按「繼續」。
refused-already-paused = 遊戲已經暫停了。
refused-not-paused = 遊戲沒有暫停。
refused-no-pauses-left = 你這一局的 { $most } 次暫停已經用完。可以請其他玩家幫你暫停。
refused-no-time-to-undo = 這個選擇的時間已經用完，不能復原了。
refused-too-late-to-undo = 遊戲已經往下進行，來不及復原了。
refused-not-your-undo = 只有 { $player } 可以復原這一步。
refused-not-away = 座位本來就是你的。
refused-not-your-offer = 這個座位不是要交給你的。
refused-friend-has-played = 這一局坐過位子的人，不能再接手別的座位。
refused-friend-is-a-bot = 請選真人，機器人不能接手座位。
refused-hints-off = 這一桌關閉了提示。

## Commands

refused-no-game = 這個頻道沒有遊戲。用 `/hotels start` 開一局。
refused-channel-taken = 這個頻道已經有一局了：{ $link }
    用 `/hotels board` 可以把它移到最下方。
refused-thread-locked = 這個討論串已鎖定。請解鎖，或換個地方開局。
refused-missing-permissions = 要在這裡玩，我需要 { $permissions }。請管理員在這個頻道給我這 { $count } 項權限。
refused-channel-not-allowed = 在這個伺服器，請到 { $channels } 玩酒店大亨。
refused-not-a-manager = 只有具備 **管理伺服器** 權限的人才能更改這些設定。
refused-not-your-rematch = 只有上一局的玩家才能再來一局。請選一輛空著的車，或用 `/hotels start` 開新局。
refused-game-gone = 那一局的紀錄已經不在了。用 `/hotels start` 再開一局。
refused-replay-coming = 你的重播正在製作中。
refused-replays-busy = 目前有好幾段重播在製作，請一分鐘後再試。
refused-too-large = 檔案會超過這裡的上傳限制。
refused-unreadable = 這一局的資料損壞，無法繼續。用 `/hotels start` 再開一局。
refused-slow-down = 請慢一點，剛才的操作沒有執行。同一個按鈕 { $seconds } 秒內最多按 { $most } 次，回應也需要一點時間。
refused-restarting = 機器人正在重新啟動，所以什麼都沒有改變。請稍後再試。
refused-too-busy = 機器人現在太忙，剛才的操作沒有執行。請過幾秒再試。
refused-unknown-hotel = 請輸入一間酒店的名稱：{ $hotels }。

permission-view_channel = **檢視頻道**
permission-send_messages = **發送訊息**
permission-send_messages_in_threads = **在討論串中傳送訊息**
permission-create_public_threads = **建立公開討論串**
permission-attach_files = **附加檔案**

error-not-stored = 資料庫沒有回應，所以什麼都沒有改變。請再試一次。
error-unsure = 資料庫突然沒有回應，剛才的操作不一定有執行。棋盤稍後會顯示結果。
error-unexpected = 我這邊出了問題。用 `/hotels board` 可以查看目前的局面。

do-never-mind = 算了
never-mind = 一切維持原狀。
