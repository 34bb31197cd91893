do-review = Analyse
do-see-choices = { $count ->
        [one] Deine teuerste Entscheidung
       *[other] Die { $count } teuersten Entscheidungen
    }
do-chart = Grafik
do-previous-choice = Zurück
do-next-choice = Weiter
review-yours = ### Dein Glück und dein Spiel
review-no-choices = Du hattest nichts zu entscheiden.
review-took-over = Nur deine eigenen Entscheidungen zählen. Das Glück gilt für den Platz, ab Spielbeginn.
review-handed-on = Gezählt wird, bis du deinen Platz abgegeben hast.
review-everyone = ### Alle
review-figures = { $player } · Glück **{ $luck }** · Spiel **{ $play }**
review-explained = Ein Punkt ist { PERCENT(1) } Siegchance, summiert über die Partie. Glück ist, was die Würfel gebracht haben. Spiel ist, was Entscheidungen gekostet haben: 0 ist am besten.
review-choice = ### Teure Entscheidung { $page } von { $pages } · Zug { $turn }
review-close-choice = ### Entscheidung { $page } von { $pages } · Zug { $turn } · knapp
refused-reviews-busy = Gerade sind mehrere Analysen in Arbeit. Bitte versuch es in einer Minute noch einmal.
refused-no-review = Für dieses Spiel gibt es keine Analyse, weil seine Aufzeichnung unvollständig ist.

chances-title = SIEGCHANCE
chances-key = Mehr Farbe, mehr Chance
chances-rose = { $player } steigt von { PERCENT($before) } auf { PERCENT($after) }
chances-fell = { $player } fällt von { PERCENT($before) } auf { PERCENT($after) }
chances-no-swings = Kein einzelner Zug hat viel verändert.
alt-chances = Eine Grafik mit den Siegchancen aller, vom Start bis Zug { $turns }.
