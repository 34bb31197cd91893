preset-duel = Kaksinpeli
about-preset-duel = Rikkain { $rounds } kierroksen jälkeen voittaa. Kummallekin kolme hotellia
rule-reserve_price = Pohjahinta
about-rule-reserve_price = Hotellista saa huutokaupassa ainakin puolet sen arvosta
running-score = ⚔️ { $player } **{ $wins }–{ $other_wins }** { $other }
