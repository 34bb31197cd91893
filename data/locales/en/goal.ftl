## The score, on the board

board-place = { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] 4th
    }
board-worth = worth
board-rounds-left = { $rounds ->
        [1] LAST ROUND
       *[other] { $rounds } rounds left
    }
alt-score = { $player } is { $place }, worth ${ $worth }.
alt-rounds-left = { $rounds ->
        [1] It is the last round.
       *[other] { $rounds } rounds are left.
    }
