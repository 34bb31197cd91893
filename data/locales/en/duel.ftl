## The Duel preset and its house rules

preset-duel = Duel
about-preset-duel = Top net worth after { $rounds } rounds wins. One on one, with three hotels each
rule-reserve_price = Reserve price
about-rule-reserve_price = An auctioned hotel fetches at least half its worth
running-score = ⚔️ { $player } **{ $wins } – { $other_wins }** { $other }
