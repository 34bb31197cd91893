do-walk = Parcourir la partie
do-walk-back = Reculer
do-walk-on = Avancer
do-walk-earlier = Moment clé
do-walk-later = Moment clé
choose-moment = Aller à un moment clé…
choose-retry = Réessayer d’ici…
walk-title = { $turn ->
        [0] ### Le début
       *[other] ### Tour { $turn } sur { $turns }
    }
walk-turn = { $turn ->
        [0] Le début
       *[other] Tour { $turn }
    }
walk-chances = -# Chances de gagner
walk-chance = { $player } { PERCENT($chance) }
walk-chance-rose = { $player } { PERCENT($chance) } · ▲ { $change }
walk-chance-fell = { $player } { PERCENT($chance) } · ▼ { $change }
about-the-end = La fin
about-best-choice = Ton choix était le meilleur
about-close-choice = Ton choix était proche du meilleur
about-costly-choice = Ton choix a coûté { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

retry-title = ### Nouvel essai · tour { $turn }
retry-in-the-game = Dans la partie, tu as choisi « { $move } » : { PERCENT($chance) } de chances de gagner.
retry-best = ✅ « { $move } » gagne dans **{ PERCENT($chance) }** des cas. **C’est le meilleur coup.**
retry-close = 👍 « { $move } » gagne dans **{ PERCENT($chance) }** des cas. C’est proche des { PERCENT($best) } du meilleur coup.
retry-worse = ❌ « { $move } » gagne dans **{ PERCENT($chance) }** des cas. Un autre coup atteint { PERCENT($best) } : sauras-tu le trouver ?
do-back-to-the-turn = Revenir au tour
refused-not-your-choice = Tu ne peux réessayer qu’à partir d’un de tes propres choix.

ask-bid-with = { $who }, **enchérir ou passer ?** Tu as { MONEY($cash) }.
ask-claim = { $who }, **réclamer ton dû ?** Tu as { MONEY($cash) }.
exercise-round = Manche { $round } sur { $limit }. Après la dernière, la plus grosse fortune gagne.
exercise-first-bankruptcy = La plus grosse fortune gagne à la première faillite.
refused-not-an-answer = Ce coup ne fait plus partie des réponses à cette situation. Ouvre-la de nouveau.

recent-play = { $games ->
        [one] Dans ta seule partie analysée, tes choix ont coûté
       *[other] Dans tes { $games } dernières parties analysées, tes choix ont coûté en moyenne
    } **{ $points }** { $points ->
        [one] point
       *[other] points
    }
recent-each = Partie par partie, la plus récente en dernier : { $each }
recent-reviewing = J’analyse tes dernières parties…
recent-costliest = Ce qui te coûte le plus : **{ $kind }**, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    } par partie
choice-kind-land = l’achat de terrains
choice-kind-building = le nombre de bâtiments
choice-kind-entrance = les entrées
choice-kind-sale = le choix de l’hôtel à vendre
choice-kind-bid = les enchères
choice-kind-pick = le choix de l’hôtel de départ
choice-kind-claim = les salaires et loyers non réclamés
