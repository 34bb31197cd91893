log-title = ### Journal de la partie · page { $page } sur { $pages }
do-first = Début
do-earlier = Avant
do-later = Après
do-latest = Fin

export-ready = La partie, coup par coup. Les joueurs n’y figurent que par leur couleur.

history-title = ### Parties terminées
history-empty = Encore aucune partie terminée dans ce serveur. `/hotels start` en ouvre une.
history-game = `{ $number }` { $when } · 🏆 { $player }, devant { $others }
history-game-unrated = `{ $number }` { $when } · 🏆 { $player }, devant { $others } · non classée
history-handed-over = { $player } (place cédée)
history-option = Partie { $number } · { $winner }
history-stopped = `{ $number }` { $when } · 🏁 Arrêtée, sans vainqueur : { $players }
history-option-stopped = Partie { $number } · arrêtée
about-game = { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
choose-game = Voir les résultats d’une partie…

do-span-all = Général
do-span-month = Ce mois-ci
do-span-champions = Palmarès
do-previous = Précédent
do-next = Suivant
do-post = Publier
refused-may-not-speak = Tu ne peux pas envoyer de messages dans ce salon, donc je ne peux pas le publier pour toi.
leaderboard-title-all = ### Classement général
leaderboard-title-month = ### Classement · { $month }
leaderboard-title-champions = ### Palmarès
leaderboard-empty-month = Personne n’a encore de cote ce mois-ci. Chaque mois, tout le monde repart de { NUMBER(1000) }.
leaderboard-empty-champions = Personne pour l’instant. Qui mène à la fin d’un mois remporte la saison.
leaderboard-season = 🏆 { $month } · { $champions } · { $rating }
leaderboard-others = { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
leaderboard-own = -# Ton rang : { $place }, avec une cote de { $rating }
leaderboard-unplaced = -# Tu n’as pas encore de rang ici. Finis une partie contre une autre personne, sans conseils.
leaderboard-empty-all = Personne n’a encore de cote. Une partie compte quand au moins deux personnes la jouent jusqu’au bout, sans conseils.
leaderboard-line = { $place } { $name } · { $rating } · { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } sur { $games }
league-with-leads = { $line } · { $leads } fois devant tous ses adversaires classés
leaderboard-explained = -# Ta cote monte quand tu finis devant d’autres personnes, même si un ordi gagne la partie.
leaderboard-forgotten = une personne qui a demandé l’oubli
leaderboard-forgotten-lead = { $place } { leaderboard-forgotten } · { $rating }

stats-title = ### 🏨 { $name }
stats-none = {"**"}{ $name }** n’a fini aucune partie dans ce serveur.
stats-games = **{ $wins }** { $wins ->
        [one] victoire
       *[other] victoires
    } en **{ $games }** { $games ->
        [one] partie
       *[other] parties
    }
stats-league = { $games ->
        [0] Pas encore de cote : il faut finir une partie contre une autre personne, sans conseils
        [one] Cote **{ $rating }** · parties classées gagnées : { $wins } sur 1
       *[other] Cote **{ $rating }** · parties classées gagnées : { $wins } sur { $games }
    }
stats-computers = Ordis de niveau { $level } devancés : **{ $ahead }** sur { $met }
stats-favourite = Hôtel favori : **{ $hotel }**, qui a rapporté { MONEY($earned) }
stats-best-night = Meilleure recette : **{ MONEY($amount) }** en un séjour
stats-forgotten = Loyers oubliés : { $count ->
        [0] aucun
        [one] un seul, à { MONEY($nightly) } la nuit
       *[other] { $count }, à { MONEY($nightly) } la nuit en tout
    }
