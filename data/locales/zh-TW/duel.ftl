## The Duel preset and its house rules

preset-duel = 對決
about-preset-duel = { $rounds } 輪後總資產最高者獲勝。兩人對戰，每人三間酒店
rule-reserve_price = 保底價
about-rule-reserve_price = 拍賣的酒店至少賣得價值的一半
running-score = ⚔️ { $player } **{ $wins } 比 { $other_wins }** { $other }
