preset-duel = Duelo
about-preset-duel = Vence o maior patrimônio em { $rounds } rodadas. Um contra um, três hotéis cada
rule-reserve_price = Preço de reserva
about-rule-reserve_price = Hotel leiloado rende pelo menos metade do que vale
running-score = ⚔️ { $player } **{ $wins } × { $other_wins }** { $other }
