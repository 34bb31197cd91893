do-review = Analyse
do-see-choices = { $count ->
        [one] Je duurste keuze
       *[other] Je { $count } duurste keuzes
    }
do-chart = Grafiek
do-previous-choice = Vorige
do-next-choice = Volgende
review-yours = ### Je geluk en je spel
review-no-choices = Je had niets te kiezen.
review-took-over = Alleen je eigen keuzes tellen. Het geluk is dat van de stoel, vanaf het begin van het spel.
review-handed-on = Het spel telt hier tot het moment dat je je stoel overdroeg.
review-everyone = ### Iedereen
review-figures = { $player } · geluk **{ $luck }** · spel **{ $play }**
review-explained = Een punt is { PERCENT(1) } winstkans, opgeteld over alle beurten. Geluk is wat de dobbelstenen gaven. Spel is wat keuzes kostten, dus 0 is het best.
review-choice = ### Dure keuze { $page } van { $pages } · beurt { $turn }
review-close-choice = ### Keuze { $page } van { $pages } · beurt { $turn } · een twijfelgeval
refused-reviews-busy = Er worden al meerdere analyses gemaakt. Probeer het over een minuut opnieuw.
refused-no-review = Dit spel is niet te analyseren, want het verslag is onvolledig.

chances-title = WINSTKANS
chances-key = Meer kleur, meer kans
chances-rose = { $player } steeg van { PERCENT($before) } naar { PERCENT($after) }
chances-fell = { $player } daalde van { PERCENT($before) } naar { PERCENT($after) }
chances-no-swings = Geen enkele beurt veranderde veel.
alt-chances = Een grafiek van de winstkans van elke speler, van het begin tot beurt { $turns }.
