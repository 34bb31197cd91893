command-puzzle = Une situation : trouve le meilleur coup
puzzle-title = ### 🧩 Quel est le meilleur coup ?
puzzle-rating = Ta cote est de { $rating }, celle de cette énigme de { $difficulty }.
do-next-puzzle = Énigme suivante
do-puzzles = Énigmes
refused-puzzle-gone = Cette énigme n’existe plus. `/hotels puzzle` t’en donne une autre.

puzzle-best = ### ✅ C’est le meilleur coup !
puzzle-good = ### ✅ Ce coup vaut à peu près le meilleur
puzzle-missed = ### ❌ Il y avait mieux
puzzle-board = Le plateau montre le meilleur coup.
puzzle-board-approved = Le plateau montre le meilleur coup, si le dé accorde le permis.
puzzle-option = {"**"}{ PERCENT($chance) }** { $move }
puzzle-your-option = {"**"}{ PERCENT($chance) } { $move }** ← toi
puzzle-other-options = -# { $count ->
        [one] Un autre coup gagne dans { PERCENT($chance) } des cas.
       *[other] { $count } autres coups gagnent dans { PERCENT($chance) } des cas au plus.
    }
puzzle-rating-rose = Ta cote monte de { $change } et passe à { $rating }.
puzzle-rating-fell = Ta cote baisse de { $change } et passe à { $rating }.
puzzle-not-rated = Tu as déjà répondu à celle-ci, donc ta cote reste à { $rating }.

do-ask-the-channel = Demander au salon
puzzle-for-all = ### 🧩 Pour tout le monde : quel est le meilleur coup ?
puzzle-tally = Personne d’autre ne voit ta réponse. { $answered ->
        [0] Aucune réponse pour l’instant.
       *[other] Bonnes réponses pour l’instant : { $solved } sur { $answered }.
    }

do-my-mistakes = Mes erreurs
do-next-mistake = Erreur suivante
puzzle-mistake-title = ### 🧩 Quel était le meilleur coup ?
puzzle-from-your-game = Voici le tour { $turn } d’une de tes parties.
puzzle-in-the-game = Dans la partie, tu as choisi « { $move } ».
refused-no-mistakes = Aucune erreur à travailler pour l’instant. Appuie sur **Analyse** à la fin d’une de tes parties, et tes choix coûteux arriveront ici.

recent-puzzles = Cote aux énigmes : **{ $rating }**
