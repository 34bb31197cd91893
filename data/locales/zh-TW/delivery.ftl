## What a notification says.

ping-turn = { $who }，酒店大亨輪到你了。
ping-stay = { $who }，你住進了酒店，請擲骰決定住幾晚。
ping-debt = { $who }，你在酒店大亨有一筆帳要付。
ping-bid = { $who }，有酒店正在拍賣，請出價或放棄。
ping-reminder = { $who }，你在酒店大亨的時間快到了。
ping-resumed = { $who }，你的酒店大亨繼續進行了。
ping-invited = { $who }，有人邀請你玩一局酒店大亨。
ping-offer = { $who }，有人想把酒店大亨的座位讓給你。
ping-declined = { $who }，朋友婉拒了你在酒店大亨的座位，座位仍然是你的。
ping-stop-vote = { $who }，你的酒店大亨正在表決是否結束。
ping-pace-vote = { $who }，你的酒店大亨正在表決是否改變節奏。
ping-away = { $who }，電腦正替你保管酒店大亨的座位，等你回來。
ping-set-aside = { $who }，你的酒店大亨已被擱置，可用 `/hotels games` 繼續。
ping-lobby-expired = { $who }，你的酒店大亨還沒開局就關閉了。
ping-closing-soon = { $who }，如果沒有人繼續玩，你的酒店大亨將在 { $days } 天後結束。可用 `/hotels games` 找到它。
ping-over = { $who }，你的酒店大亨結束了。

## When Discord refuses something.

picture-refused = 這裡無法上傳圖片，所以改用文字。請管理員檢查我的**附加檔案**權限和伺服器的上傳限制。
upload-refused = 這裡無法上傳檔案。請管理員檢查伺服器的上傳限制。
not-shown = 目前無法顯示這一桌。可用 `/hotels board` 再試一次。
permission-connect = **連接**
cannot-post-no-bot = 這個伺服器只加入了我的指令，所以我只能在有人按下按鈕後的 15 分鐘內發文，只夠玩**即時**節奏。想玩較慢的節奏，請管理員[把我加入伺服器](<{ $link }>)。
cannot-post-private-thread = 我不在這個私人討論串裡，所以只能在有人按下按鈕後的 15 分鐘內發文，只夠玩**即時**節奏。想玩較慢的節奏，請在這裡提及 { $bot }，把我加進來。
refused-cannot-post = { $advice }

## When a server's AutoMod blocks something.

names-blocked = 這個伺服器的自動審核擋下了某個字詞，所以我不顯示名字。
post-blocked = 這個伺服器的自動審核擋下了我的貼文，可能是因為裡面的名字。
# The title of a thread whose own was blocked.
thread-name-plain = 酒店大亨

## Why a thread was not opened. A tournament's message shows these too.

refused-threads-too-fast = 我在這裡開討論串的速度受到限制，幾分鐘內就會恢復。
refused-too-many-threads = 這個伺服器進行中的討論串已達上限。請管理員關閉一些。
refused-thread-title-blocked = 這個伺服器的自動審核擋下了討論串的標題。請管理員允許「酒店大亨」這個詞。
refused-thread-no-permission = 我需要這裡的**建立公開討論串**權限才能開討論串。請管理員開啟。
refused-thread-no-access = 我需要這裡的**檢視頻道**權限才能開討論串。請管理員開啟。
refused-thread-wrong-channel = 這種頻道不能開討論串，請改用文字頻道。
refused-thread-channel-gone = 頻道已被刪除，無法開討論串。
refused-thread-unanswered = 我要求開討論串時沒有得到回應。通常幾分鐘內就會恢復。
refused-thread-declined = 開討論串的要求遭到拒絕，原因不明。架設這個機器人的人可以在日誌裡看到錯誤。

## Playing from one's direct messages.

play-from-channel = 輪到我時在頻道通知
about-play-from-channel = 在頻道提及你，之後的新遊戲也一樣。
play-from-this-game = 輪到我時私訊我
about-play-from-this-game = 只限這一局，頻道不再提及你。
play-from-all-games = 所有遊戲都私訊我
about-play-from-all-games = 現在和以後，所有比即時慢的遊戲。
chose-play-from-channel = 💬 之後會在這一局的頻道提及你。
chose-play-from-this-game = 📬 好了，這一局輪到你時會私訊你。
chose-play-from-all-games = 📬 好了，所有較慢的遊戲輪到你時都會私訊你。
direct-messages-hello-this-game = 📬 { $channel } 輪到你時，會傳到這裡。可以在 **更多** 裡更改。
direct-messages-hello-all-games = 📬 所有比即時慢的遊戲輪到你時，都會傳到這裡。可以用 `/hotels me` 更改。
direct-messages-heading = 你在 { $channel } 的遊戲
direct-messages-ended = -# { $channel } 的遊戲不再傳到這裡。
direct-messages-stopped = { $who }，之後我會在這裡提及你。{ $why }
refused-direct-messages-closed = 我無法私訊你。請在這個伺服器的 **隱私設定** 允許私訊，再重新選擇。
refused-direct-messages-limited = 我現在開啟的私訊太多，被暫時擋下了。請稍後再重新選擇。
refused-direct-messages-unanswered = 私訊你時沒有收到回應，所以沒有任何改變。請再試一次。
refused-no-direct-messages = 只有和別人一起玩、比即時慢的遊戲才能用私訊進行。
refused-which-game = 你在這裡有好幾局，我不知道是哪一局。請用棋盤下方的按鈕，或到那一局的頻道下這個指令。
refused-left-the-server = 你已經不在這一局的伺服器裡，所以不能繼續玩。
