command-puzzle = 给你一个局面，找出最佳走法
puzzle-title = ### 🧩 怎么走最好？
puzzle-rating = 你的积分是 { $rating }，这道题的难度是 { $difficulty }。
do-next-puzzle = 下一题
do-puzzles = 谜题
refused-puzzle-gone = 这道题已经不在题库里了。用 `/hotels puzzle` 换一道。

puzzle-best = ### ✅ 这就是最佳走法！
puzzle-good = ### ✅ 和最佳走法不相上下
puzzle-missed = ### ❌ 还有更好的走法
puzzle-board = 棋盘上显示的是最佳走法。
puzzle-board-approved = 棋盘上显示的是最佳走法，假设审批骰掷出批准。
puzzle-option = {"**"}{ PERCENT($chance) }** { $move }
puzzle-your-option = {"**"}{ PERCENT($chance) } { $move }** ← 你的选择
puzzle-other-options = -# { $count ->
        [1] 还有一种走法，胜率 { PERCENT($chance) }。
       *[other] 还有 { $count } 种走法，胜率不超过 { PERCENT($chance) }。
    }
puzzle-rating-rose = 你的积分上涨 { $change }，现在是 { $rating }。
puzzle-rating-fell = 你的积分下降 { $change }，现在是 { $rating }。
puzzle-not-rated = 这道题你答过，积分仍是 { $rating }。

do-ask-the-channel = 考考大家
puzzle-for-all = ### 🧩 考考大家：怎么走最好？
puzzle-tally = 你的答案只有自己能看到。{ $answered ->
        [0] 还没有人作答。
       *[other] 目前 { $answered } 人作答，{ $solved } 人答对。
    }

do-my-mistakes = 我的失误
do-next-mistake = 下一个失误
puzzle-mistake-title = ### 🧩 当时怎么走最好？
puzzle-from-your-game = 这是你自己某一局的第 { $turn } 回合。
puzzle-in-the-game = 当时你选了“{ $move }”。
refused-no-mistakes = 还没有可以练习的失误。对局结束后点 **复盘**，丢分多的选择就会收录到这里。

recent-puzzles = 谜题积分：**{ $rating }**
