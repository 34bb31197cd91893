command-tournament = 辦一場 4 到 64 人的錦標賽
command-tournament-pace = 即時或通信。留空就是即時
command-tournament-rounds = 決賽前有幾輪預賽。留空就是兩輪
command-tournament-rules = 每一局的規則。留空就是快速
command-tournament-starts = 報名開放多久。留空就是 15 分鐘，通信賽則是一天
switch-minutes-5 = 5 分鐘後
switch-minutes-15 = 15 分鐘後
switch-minutes-60 = 一小時後
switch-minutes-1440 = 一天後
switch-minutes-4320 = 3 天後

do-sign-up = 報名
do-withdraw = 退賽
do-organise = 主辦
do-my-table = 我的桌次
do-everyone = 完整名單
do-rejoin = 我要回來參賽
do-start-now = 立刻開賽
do-call-off = 取消比賽
do-remove-entrant = 確定移除
choose-entrant = 移除參賽者…

thread-name-round = 預賽第 { $round } 輪 · 第 { $table } 桌
thread-name-final = 錦標賽決賽

tournament-sign-up =
    ### 🏆 { $name }
    { $when }開賽。先打 { $rounds } 輪預賽，每桌三到四人，前四名進決賽。
tournament-scoring =
    {"**"}名次得分：** 四人桌 { $of4 }，三人桌 { $of3 }，兩人桌 { $of2 }。
    {"**"}同分時：** 依序比勝場、總資產合計、報名先後。
    {"**"}中途離開：** 離開遊戲或退賽的人，排在留下的人之後。
    {"**"}沒有行動：** 還沒行動就離開得 0 分。整局缺席也得 0 分，而且暫停排桌，直到你要求回來。
tournament-limits-live = -# 一局滿 { $round } 小時，或停擺 { $still } 分鐘，就依總資產結算。沒能開打的話，留下的人各得 { $average } 分。
tournament-limits-post = -# 一局滿 { $round } 天，或停擺 { $still } 天，就依總資產結算。沒能開打的話，留下的人各得 { $average } 分。
tournament-entered = {"**"}已有 { $count } 人報名** · 需要 { $fewest } 到 { $most } 人
tournament-title = ### 🏆 { $name } · { $stage }
tournament-round = 預賽第 { $round } 輪，共 { $rounds } 輪
tournament-final = 決賽
tournament-table = 第 { $table } 桌
tournament-opening = ⏳ { $table } · 準備中
tournament-playing = 🎲 { $table } · 進行中
tournament-table-won = ✅ { $table } · { $first } 獲勝
tournament-table-computer-won = ✅ { $table } · 電腦獲勝
tournament-table-finished = ✅ { $table } · 已結束
tournament-table-stopped = ➖ { $table } · 已中止，沒有贏家
tournament-table-unplayed = ➖ { $table } · 沒有開打
tournament-no-threads = ⚠️ 有一桌還無法開啟，我會繼續嘗試。{ $why }
tournament-ends = -# 這一輪的時限在 { $when }，屆時還沒結束的遊戲依總資產結算。
tournament-standings = ### 戰績
tournament-points = { $points } 分
tournament-status-no-show = 缺席
tournament-status-withdrew = 已退賽
tournament-status-removed = 已移除
tournament-more = …還有 { $count } 人
tournament-order = -# 仍在參賽的前四名進決賽。同分先比勝場，再比總資產合計。
tournament-order-final = -# 前幾名由決賽決定。得分和總資產是預賽的成績。
tournament-won = ### 🏆 { $winner } 贏得錦標賽冠軍！
tournament-called-off = ### 錦標賽取消了
tournament-off-organiser = 主辦人取消了比賽。
tournament-off-too-few = 報名的不到 { $fewest } 人。
tournament-off-deserted = 留下來的人太少，無法比完。
tournament-off-channel-gone = 比賽的頻道被刪除了。
tournament-call =
    ### 🏆 { $stage }
    { $who }：這是你們的桌子。
    -# 戰績在 { $channel }。

tournament-told-won = 🏆 你參加的酒店大亨錦標賽結束了，冠軍是 { $winner }。
tournament-told-off = 你參加的酒店大亨錦標賽取消了，沒有冠軍。{ $why }
tournament-told-not-in-final = 酒店大亨錦標賽的決賽名單出爐了，你沒有晉級。冠軍產生時我會通知你。
tournament-told-removed = 主辦人已將你移出這場酒店大亨錦標賽。
tournament-told-no-show = 你在酒店大亨錦標賽整局都沒有行動，所以得 0 分，你的比賽到此結束。
tournament-told-may-rejoin = 你在酒店大亨錦標賽整局都沒有行動，所以得 0 分，並暫停排桌。想繼續參賽，請按 **我的桌次**，再按 **我要回來參賽**。
tournament-told-delayed = 你在酒店大亨錦標賽的那一桌還無法開啟。我會繼續嘗試，開桌時會叫你。{ $why }
tournament-told-unplayed = 你在酒店大亨錦標賽的這一局沒能開打，所以得平均分 { $average } 分。

tournament-opened = 報名開始了。時間到會自動開賽，也可以按 **主辦** 提早開始。你也想參賽的話，請按 **報名**。
tournament-here = 這個頻道已經有一場錦標賽，我再把它貼出來。
tournament-signed-up = 報名成功。開賽時會在你那一桌的討論串叫你。
tournament-rejoined = 歡迎回來，下一輪會替你排桌。
tournament-withdraw-question = 確定要退賽嗎？退賽後不能再回來，名次會排在所有留下的人之後，進行中的遊戲會由電腦接手。
tournament-remove-player-question = 確定要移除 { $player } 嗎？對方會掉到最後一名，不能再回來，進行中的遊戲會由電腦接手。
tournament-remove-entrant-question = 確定要移除 { $player } 嗎？對方會失去名額，也不能再報名。
tournament-remove-outsider-question = { $player } 沒有報名。確定要禁止對方參加嗎？對方將不能報名，也不能坐上這場比賽的任何一桌。
tournament-call-off-sign-up-question = 確定要取消錦標賽嗎？取消後無法復原，報名名單會作廢。目前有 { $count } 人報名。
tournament-call-off-play-question = 確定要取消錦標賽嗎？取消後無法復原，不會再有下一輪，也沒有冠軍和獎牌。進行中的遊戲會當成一般遊戲繼續。目前還有 { $count } 人參賽。
tournament-withdrawn = 你已經退賽了。
tournament-you-missed = 你整局都沒有行動，所以暫停排桌。
tournament-no-table = 這一輪沒有你的桌次。
tournament-panel =
    ### 主辦錦標賽
    目前還有 { $count } 人參賽。
tournament-panel-sign-up =
    ### 主辦錦標賽
    目前有 { $count } 人報名。按 **立刻開賽** 會馬上截止報名並開桌，之後不能再報名。
tournament-begun = 開賽了，各桌會陸續開啟。
tournament-removed = 已將 { $player } 移出比賽。
tournament-off-done = 比賽已取消。

refused-not-an-organiser = 只有具備 **管理活動** 或 **管理伺服器** 權限的人才能主辦錦標賽。
refused-needs-threads = 每一桌都需要一個討論串，請在文字頻道舉辦錦標賽。
refused-tournament-cannot-post = 舉辦錦標賽需要我能自己發送訊息。{ $advice }
refused-tournament-over = 那場錦標賽已經結束了。
refused-tournament-gone = 那場錦標賽的紀錄已經不在了。
refused-tournament-full = 名額已滿：已經有 { $most } 人報名。
refused-sign-up-closed = 報名已經截止了。
refused-too-few-entrants = 要有 { $fewest } 人才能開賽，目前有 { $count } 人報名。
refused-not-entered = 你沒有參加這場錦標賽。
refused-entrant-barred = 你已經被移出或永久退出這場錦標賽，不能再報名。
refused-table-out-of-reach = 我暫時連不上它的討論串。
refused-table-call = 我無法在討論串發言。請確認我在這裡有 **在討論串中傳送訊息** 權限。
refused-entrant-in = 你已經在名單上了。
refused-entrant-withdrew = 你已經退出這場錦標賽了。
refused-entrant-removed = 主辦人已將你移出這場錦標賽。

noted-time-called = ⏰ 錦標賽不能再等這一局了。
ended-time-called = 玩了 { turn-count }後時間到，最富有的人獲勝。

trophy-champion = 錦標賽冠軍
trophy-footer = { $players } 人參賽 · 共 { $games } 局
trophy-unnamed = 神祕房客
alt-trophy = 頒獎台上的金色獎盃。這場錦標賽有 { $players } 人參賽，共 { $games } 局。
alt-trophy-place = 第 { $place } 名：{ $player }。
