preset-duel = Duelo
about-preset-duel = Gana el mayor patrimonio tras { $rounds } rondas. Mano a mano, con tres hoteles
rule-reserve_price = Precio de reserva
about-rule-reserve_price = Un hotel subastado se vende al menos por la mitad de su valor
running-score = ⚔️ { $player } **{ $wins } – { $other_wins }** { $other }
