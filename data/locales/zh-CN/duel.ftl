preset-duel = 对决
about-preset-duel = { $rounds } 轮后总资产最高者获胜。一对一，每人三家酒店
rule-reserve_price = 拍卖保底价
about-rule-reserve_price = 被拍卖的酒店至少能卖到价值的一半
running-score = ⚔️ { $player } **{ $wins } – { $other_wins }** { $other }
