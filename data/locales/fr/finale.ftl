finale-winner = VICTOIRE
finale-last-standing = Encore debout { $turns ->
        [0] avant le premier lancer
        [one] après 1 tour
       *[other] après { $turns } tours
    }
finale-richest = Plus grosse fortune { $turns ->
        [0] avant le premier lancer
        [one] après 1 tour
       *[other] après { $turns } tours
    }
finale-stopped = Partie arrêtée
finale-stopped-when = { $turns ->
        [0] Avant le premier lancer
        [one] Après 1 tour
       *[other] Après { $turns } tours
    }
finale-stopped-order = Joueurs par ordre de fortune
finale-left-bankrupt = Faillite
finale-left-resigned = Abandon
finale-earned = { MONEY($amount) } de loyers
finale-earned-all = { MONEY($amount) } de loyers, aucun oubli
finale-forgot = { $count ->
        [0] Aucun loyer oublié
        [one] 1 loyer oublié · { MONEY($amount) } la nuit
       *[other] { $count } loyers oubliés · { MONEY($amount) } la nuit en tout
    }

finale-costliest = SÉJOUR RECORD
finale-stay-where = { $nights ->
        [one] { $nights } nuit
       *[other] { $nights } nuits
    } à { $hotel }
finale-stay-who = { $guest } a payé { $owner }
finale-no-stay = Aucun séjour
finale-top-earner = RECETTE RECORD
finale-no-earner = Aucun loyer payé

finale-chart = FORTUNE
finale-thousands = { $amount }{"\u00A0"}k$
finale-start = Début
finale-turn = Tour { $turn }
finale-point-stay = { $guest } paie { MONEY($amount) } pour { $nights ->
        [one] { $nights } nuit
       *[other] { $nights } nuits
    } à { $hotel }
finale-point-takeover = { $buyer } remporte { $hotel } aux enchères pour { MONEY($amount) }
finale-point-cleared = { $seller } cède { $hotel } à la Banque pour { MONEY($amount) }
finale-point-bankrupt = { $player } fait faillite
finale-point-resigned = { $player } abandonne
finale-point-lead = { $player } prend la tête pour de bon
finale-no-points = La partie a pris fin sans rebondissement

finale-replay-turn = Tour { $turn } sur { $turns }

alt-finale = Les résultats d’une partie d’Hotels. { $player } a gagné { $turns ->
        [0] avant le premier lancer
        [one] après 1 tour
       *[other] après { $turns } tours
    }.
alt-finale-stopped = Une partie d’Hotels arrêtée { $turns ->
        [0] avant le premier lancer
        [one] après 1 tour
       *[other] après { $turns } tours
    }. Personne n’a gagné. Les joueurs figurent par ordre de fortune.
alt-finale-stopped-board = Le plateau d’Hotels à l’arrêt de la partie. Personne n’a gagné.
alt-finale-worth = { $place } : { $player }, fortune de { MONEY($amount) }.
alt-finale-bankrupt = { $place } : { $player }, faillite au tour { $turn }.
alt-finale-resigned = { $place } : { $player }, abandon { $turn ->
        [0] avant le premier lancer
       *[other] au tour { $turn }
    }.
alt-finale-stay = Séjour le plus cher : { $guest } a payé { MONEY($amount) } à { $owner } pour { $nights ->
        [one] { $nights } nuit
       *[other] { $nights } nuits
    } à { $hotel }.
alt-finale-earner = { $hotel } a rapporté le plus : { MONEY($amount) }.
alt-finale-no-rent = Personne n’a payé de loyer.
alt-finale-forgot = { $player } a oublié { $count ->
        [one] { $count } loyer, à { MONEY($amount) } la nuit
       *[other] { $count } loyers, à { MONEY($amount) } la nuit en tout
    }.
alt-finale-point = { $turn ->
        [0] Avant le premier lancer
       *[other] Tour { $turn }
    } : { $what }.
alt-replay = L’animation d’une partie d’Hotels, du plateau vide jusqu’à la fin.
