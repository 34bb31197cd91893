## The Duel preset and its house rules

preset-duel = 對決
about-preset-duel = 兩人對戰，每人三間酒店，{ $rounds } 輪後總資產最高者獲勝
rule-extra_picks = { $value ->
        [0] 每人只挑一間酒店
       *[other] 每人多挑 { $value } 間酒店
    }
rule-reserve_price = { $value ->
        [0] 不設保底價
       *[other] 保底價
    }
about-rule-reserve_price = 拍賣的酒店至少賣得價值的一半
running-score = ⚔️ { $player } **{ $wins } 比 { $other_wins }** { $other }
