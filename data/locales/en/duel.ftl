## The Duel preset and its house rules

preset-duel = Duel
about-preset-duel = Three hotels each, one on one. Top net worth after { $rounds } rounds wins
rule-extra_picks = { $value ->
        [0] One hotel each in a draft
        [one] { $value } extra pick in a draft
       *[other] { $value } extra picks in a draft
    }
rule-reserve_price = { $value ->
        [0] No reserve price
       *[other] Reserve price
    }
about-rule-reserve_price = An auctioned hotel fetches at least half its worth
running-score = ⚔️ { $player } **{ $wins } – { $other_wins }** { $other }
