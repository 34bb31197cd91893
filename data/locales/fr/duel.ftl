preset-duel = Duel
about-preset-duel = La plus grosse fortune gagne après { $rounds } manches. À deux, trois hôtels chacun
rule-reserve_price = Prix de réserve
about-rule-reserve_price = Aux enchères, un hôtel rapporte au moins la moitié de sa valeur
running-score = ⚔️ { $player } **{ $wins } – { $other_wins }** { $other }
