## The score, on the board

board-place = 第{ $place }
board-worth = 資產
board-rounds-left = { $rounds ->
        [1] 最後一輪
       *[other] 還有 { $rounds } 輪
    }
alt-score = { $player }排名{ $place }，總資產 ${ $worth }。
alt-rounds-left = { $rounds ->
        [1] 這是最後一輪。
       *[other] 還有 { $rounds } 輪。
    }
