## A puzzle

command-puzzle = 一個局面：找出最好的一步
puzzle-title = ### 🧩 哪一步最好？
puzzle-rating = 你的解題積分是 { $rating }，這一題的難度是 { $difficulty }。
do-next-puzzle = 下一題
do-puzzles = 題庫
refused-puzzle-gone = 這一題已經不在題庫裡了。請輸入 `/hotels puzzle` 換一題。

## Its solution

puzzle-best = ### ✅ 這就是最好的一步！
puzzle-good = ### ✅ 這一步和最好的差不多
puzzle-missed = ### ❌ 還有更好的一步
puzzle-board = 棋盤上是走了最好一步之後的局面。
puzzle-board-approved = 棋盤上是走了最好一步、而且建築獲准之後的局面。
puzzle-option = {"**"}{ PERCENT($chance) }** { $move }
puzzle-your-option = {"**"}{ PERCENT($chance) } { $move }** ← 你的答案
puzzle-other-options = -# 另外 { $count } 種走法最多只有 { PERCENT($chance) }。
puzzle-rating-rose = 你的解題積分加 { $change }，現在是 { $rating }。
puzzle-rating-fell = 你的解題積分減 { $change }，現在是 { $rating }。
puzzle-not-rated = 這一題你答過了，解題積分仍是 { $rating }。

## For a channel

do-ask-the-channel = 考考大家
puzzle-for-all = ### 🧩 大家來解題：哪一步最好？
puzzle-tally = 你的答案只有你看得到。{ $answered ->
        [0] 還沒有人作答。
       *[other] 目前 { $answered } 人作答，{ $solved } 人答對。
    }

## A person's own mistakes

do-my-mistakes = 我的失誤
do-next-mistake = 下一個失誤
puzzle-mistake-title = ### 🧩 當時哪一步最好？
puzzle-from-your-game = 這是你自己某一局的第 { $turn } 回合。
puzzle-in-the-game = 當時你選了「{ $move }」。
refused-no-mistakes = 目前沒有可以練習的失誤。在你的遊戲結束後按 **復盤**，失分多的選擇就會出現在這裡。

## In a person's own statistics

recent-puzzles = 解題積分：**{ $rating }**
