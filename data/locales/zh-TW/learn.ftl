## The guided game. Each step is two short lines, and the board points at what they speak of.

command-learn = 邊玩邊學：三分鐘的教學局，只有自己看得到
do-learn = 教學
do-play-for-real = 正式玩一局
do-start-a-game = 開一桌
learn-progress = 第 { $number } 步，共 { $steps } 步

learn-drive =
    蓋酒店，讓對手付錢住宿。
    你開紅車。請按 **擲骰**。
learn-land =
    停在 **$** 格，可以買旁邊的土地。
    買下便宜的 **{ hotel-boomerang }** 吧。
learn-land-instead = 那樣也可以！這次我們先買{ hotel-boomerang }。
learn-find-hammer =
    空地賺不到錢。
    停在 **鐵鎚** 格才能興建，擲骰吧。
learn-build =
    能不能蓋、要付多少，由 **特製骰** 決定。
    從清單選擇要蓋的建築物。
learn-build-instead = 你隨時可以先不蓋。這次我們先蓋了。
learn-find-door =
    獲准！酒店蓋好了。
    還缺入口，擲骰前往 **拱門** 格。
learn-entrance =
    對手停在你的 **入口** 就要付錢。
    領一個免費的，第一個設在 ★。
learn-entrance-instead = 可以不要，但既然免費，我們就領了。
learn-facilities =
    星級越高，每晚收費越高。
    加建 **娛樂設施**，升上兩星。
learn-facilities-instead = 晚點再建也可以。這次我們先建了。
learn-find-bank =
    酒店可以迎接客人了。
    前面就是 **銀行**，擲骰開過去。
learn-salary =
    經過銀行可以領 **薪金**。
    要在下一位玩家擲骰前領取。
learn-danger =
    藍車在第 14 格也有入口。
    擲骰吧，別擲出 3 就好。
learn-bill =
    偏偏是 3！你成了藍車的客人。
    擲骰決定要付 **幾晚** 的錢。
learn-decline =
    付了兩晚。有現金才不會出局。
    這塊地先不買，**結束回合** 吧。
learn-decline-instead = 買也不錯！這次我們把現金留到後面用。
learn-rent =
    綠車停在你的入口了！
    趁還沒人擲骰，收取 **客宿費用**。
learn-rent-instead = 先擲骰就收不到錢，所以我們先收了。
learn-auction =
    綠車付不出六晚的錢，只好 **拍賣** 酒店。
    出價 **{ MONEY($price) }**，壓過藍車。
learn-auction-instead = 那樣也可以！這次我們出價 { MONEY($price) }。
learn-bankruptcy =
    你得標，綠車破產了。**撐到最後的人獲勝。**
    有輪數上限時，則是最富有的人贏。擲最後一輪吧！
learn-won =
    ### 🏆 你贏了！
    你的現金加酒店共值 **{ MONEY($worth) }**，藍車是 { MONEY($rival) }。
    接著用真正的骰子試試吧。

learn-pointer = 我只用按鈕玩酒店大亨，不會讀訊息。第一次玩？請按 **教學**，或輸入 `/hotels help`。
