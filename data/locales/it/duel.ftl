preset-duel = Duello
about-preset-duel = Vince il patrimonio più alto dopo { $rounds } round. Uno contro uno, 3 hotel a testa
rule-reserve_price = Prezzo di riserva
about-rule-reserve_price = Un hotel all’asta frutta almeno metà del suo valore
running-score = ⚔️ { $player } **{ $wins } – { $other_wins }** { $other }
