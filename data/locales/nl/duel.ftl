preset-duel = Duel
about-preset-duel = Grootste vermogen na { $rounds } rondes wint. Eén tegen één, met elk drie hotels
rule-reserve_price = Bodemprijs
about-rule-reserve_price = Een geveild hotel brengt minstens de helft van zijn waarde op
running-score = ⚔️ { $player } **{ $wins } – { $other_wins }** { $other }
