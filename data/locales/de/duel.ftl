preset-duel = Duell
about-preset-duel = Das größte Vermögen nach { $rounds } Runden gewinnt. Zu zweit, mit je drei Hotels
rule-reserve_price = Mindestpreis
about-rule-reserve_price = Ein versteigertes Hotel bringt mindestens den halben Wert
running-score = ⚔️ { $player } **{ $wins } : { $other_wins }** { $other }
