## Direct messages, group chats and private games.

about-pace-untimed = 想多久都可以
lobby-group-paces = -# 在這裡，我只能在有人按下按鈕後的 15 分鐘內發言，較慢的計時來不及。想慢慢玩，請選不計時，或到伺服器裡玩。
unrated-no-server = 不計積分：只有伺服器頻道裡的遊戲才列入。
games-private = 🔒 私人遊戲 · 第 { $turn } 回合
do-try-again = 從這裡再試一次
do-continue-private = 從第 { $turn } 回合繼續
refused-only-in-a-server = 這是伺服器的功能，請在伺服器的頻道裡使用。
refused-no-channel = 無法得知這是哪個頻道，請到文字頻道再試一次。
refused-nobody-else-here = 這局只有你看得到。想和朋友一起玩，請在伺服器或群組聊天輸入 `/hotels start`。
refused-another-chat = 這局只能在原本的聊天室繼續。
refused-external-apps-denied = 這個伺服器沒有加入我，也沒有給你**使用外部應用程式**的權限，所以其他人看不到遊戲。請到群組聊天裡玩，或私訊我。

## The daily game.

command-daily = 今天的短局：每個人的骰子都一樣，只有自己看得到
games-daily = 📅 每日挑戰 · 第 { $turn } 回合
do-continue-daily = 每日挑戰，第 { $turn } 回合
do-share-daily = 分享到這裡
refused-daily-is-your-own = 每日挑戰要自己完成。想認輸，請按**更多**。
daily-title = ### 每日挑戰 · { $day }
daily-summary = 本桌第 **{ $place }** 名，總資產 **{ MONEY($worth) }** · 🔥 連續 { $count } 天
daily-ranking = {"**"}本伺服器** · { $count } 人完成
daily-line = `{ $place }` { $who } · { MONEY($worth) }
daily-next = -# 下一局：{ $when }，輸入 `/hotels daily` 開始。
daily-ready = -# 今天的挑戰已經開始：`/hotels daily`。
daily-shared =
    { $who } 完成了 { $day } 的每日挑戰。{ $summary }
    -# 輸入 `/hotels daily` 挑戰今天這局，每個人的骰子都一樣。
daily-card-title = 每日挑戰 · { $day }
daily-card-worth = { MONEY($worth) }
daily-card-out = 出局
daily-card-streak = 連續天數
daily-alt = { $day } 的每日挑戰卡片：第 { $place } 名，總資產 { MONEY($worth) }，連續 { $count } 天。
refused-daily-over = 那局每日挑戰已經結束。用 `/hotels daily` 查看成績，或玩今天的一局。
refused-daily-was-played = 你在移除資料之前已經玩過今天的一局，而每天只有一次機會。下一局 { $when } 開放。
refused-private-game-waits = 私人遊戲不計時，本來就會等你。用 `/hotels board` 可以叫回來。
refused-your-game-is-here = 你在這裡已經有一局：{ $link }
    用 `/hotels board` 可以叫回來；用 `/hotels stop` 結束它，就能再開一局。
refused-pace-too-slow = 這個節奏對這一桌來說太慢了。
