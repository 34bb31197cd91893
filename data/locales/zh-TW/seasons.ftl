podium-title = ### 🏆 { $month }的賽季結束了
podium-next = -# 新賽季已經開始，每個人都從 { NUMBER(1000) } 分起算。用 `/hotels leaderboard` 查看。
podium-champion = { $month }冠軍
podium-footer = 本賽季共 { $games } 局
alt-podium = 頒獎台上的金色獎盃，頒給 { $month }的賽季。

field-time-zone = 時區
about-time-zone = 用於錦標賽和賽季。輸入城市或國家就可以
field-podium = 賽季
do-podium-on = 賽季結束時貼出頒獎台
settings-seasons = 🕗 { $zone } · { $podium ->
        [0] 不貼頒獎台
       *[other] 賽季結束時貼出頒獎台
    }

do-export-csv = 匯出試算表
csv-ready = 可以用任何試算表軟體開啟。不是以文字開頭的名字前面會加上一個撇號，以免被當成公式或數字。
csv-cut-short = 一次上傳只放得下這麼多，所以名單的後段沒有包含在內。
refused-export-coming = 這個伺服器的資料正在匯出，請等它完成再試。

choose-void = 作廢本賽季的某一局…
do-void = 確定作廢
history-voided = `{ $number }` { $when } · 🚫 已作廢：{ $players }
history-option-voided = 第 { $number } 局 · 已作廢
void-question = 確定要作廢第 { $number } 局嗎？作廢後無法復原。積分和統計會當作沒有這一局重新計算，我也會在這個頻道公告。錦標賽的得分不變。
void-under-way = 正在重新計算本賽季…
void-done = 已經作廢。
void-told = 🚫 { $manager } 作廢了第 { $number } 局。{ $count ->
        [0] 積分和統計已回到這一局之前。
       *[other] 積分和統計已連同之後的 { $count } 局重新計算。
    }
refused-cannot-void = 只有本賽季的結果可以作廢，而且每局只能作廢一次。
refused-not-a-league-manager = 只有具備 **管理伺服器** 權限的人才能作廢結果或匯出資料。
