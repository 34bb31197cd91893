## Direct messages, group chats and private games.

about-pace-untimed = 想多久都可以
lobby-group-paces = -# 在這裡，我只能在有人按下按鈕後的 15 分鐘內發言，較慢的計時來不及。想慢慢玩，請選不計時，或到伺服器裡玩。
unrated-no-server = 不計積分：只有伺服器頻道裡的遊戲才列入。
games-private = 🔒 私人遊戲 · 第 { $turn } 回合
do-continue-private = 從第 { $turn } 回合繼續
refused-only-in-a-server = 這是伺服器的功能，請在伺服器的頻道裡使用。
refused-no-channel = 無法得知這是哪個頻道，請到文字頻道再試一次。
refused-nobody-else-here = 這局只有你看得到。想和朋友一起玩，請在伺服器或群組聊天輸入 `/hotels start`。
refused-another-chat = 這局只能在原本的聊天室繼續。
refused-external-apps-denied = 這個伺服器沒有加入我，也沒有給你**使用外部應用程式**的權限，所以其他人看不到遊戲。請到群組聊天裡玩，或私訊我。
