do-review = Analyse
do-see-choices = { $count ->
        [one] Ton choix le plus coûteux
       *[other] Tes { $count } choix les plus coûteux
    }
do-chart = Graphique
do-previous-choice = Précédent
do-next-choice = Suivant
review-yours = ### Le hasard et ton jeu
review-no-choices = Tu n’as eu aucun choix à faire.
review-took-over = Seuls tes propres choix comptent. Le hasard est celui de ta place, depuis le début de la partie.
review-handed-on = L’analyse s’arrête au moment où tu as cédé ta place.
review-everyone = ### Tout le monde
review-figures = { $player } · hasard **{ $luck }** · jeu **{ $play }**
review-explained = Un point, c’est { PERCENT(1) } de chances de gagner, en cumul sur la partie. Le hasard, c’est ce que les dés ont donné. Le jeu, c’est ce que les choix ont coûté : 0 est donc l’idéal.
review-choice = ### Choix coûteux { $page } sur { $pages } · tour { $turn }
review-close-choice = ### Choix { $page } sur { $pages } · tour { $turn } · très serré
refused-reviews-busy = Plusieurs analyses sont en cours. Réessaie dans une minute.
refused-no-review = Impossible d’analyser cette partie : son enregistrement est incomplet.

chances-title = CHANCES DE GAGNER
chances-key = Plus de couleur, plus de chances
chances-rose = { $player } monte de { PERCENT($before) } à { PERCENT($after) }
chances-fell = { $player } chute de { PERCENT($before) } à { PERCENT($after) }
chances-no-swings = Aucun tour n’a changé grand-chose.
alt-chances = Un graphique des chances de gagner de chaque joueur, du début jusqu’au tour { $turns }.
