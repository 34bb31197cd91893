lobby-kept = place réservée pour { $who }
do-take-kept-seat = Prendre ma place
do-open-seats = Libérer les places
command-start-friend = Une personne à qui réserver une place
noted-seats-opened = { $player } libère les places réservées.
refused-seat-kept = { $colour } : place réservée. La personne qui a ouvert le lobby peut libérer les places.
refused-no-seat-kept = Tu n’as pas de place réservée. Choisis une couleur libre.
refused-cannot-open-seats = { $guild ->
        [0] Seule la personne qui a ouvert ce lobby peut libérer les places.
       *[other] Pour libérer les places, il faut avoir ouvert ce lobby ou avoir la permission Gérer les salons.
    }

predict-question = 🔮 **Qui va gagner ?** Tu as droit à un seul pronostic. On saura à la fin qui a vu juste.
predict-invitation = -# 🔮 Hors jeu ou dans le public ? Fais ton pronostic.
prediction-made = 🔮 J’ai noté ton pronostic. On saura à la fin qui a vu juste.
predictor = { $player } (tour { $turn })
predictions = 🔮 { $count ->
        [0] Aucun bon pronostic sur { $made }.
        [one] 1 bon pronostic sur { $made } : { $who }.
       *[other] { $count } bons pronostics sur { $made } : { $who }.
    }
refused-players-do-not-predict = Les pronostics sont pour le public et les joueurs hors jeu.
refused-already-predicted = Tu as déjà fait ton pronostic.
refused-predicted-player-is-out = Cette personne est hors jeu. Choisis quelqu’un qui joue encore.
refused-too-many-predictions = Cette partie a déjà ses { $most } pronostics.

friends-invited = Des places attendent tes amis dans { $link }
refused-too-few-seats = { $count ->
        [0] Ton lobby n’a plus de place à réserver.
        [one] Ton lobby n’a plus qu’une place à réserver.
       *[other] Ton lobby n’a plus que { $count } places à réserver.
    } Je n’ai invité personne.
refused-you-were-removed = { $from_tournament ->
        [0] Ton exclusion de cette table tient toujours. Pour revenir, il te faut une invitation de la personne qui a ouvert le lobby.
       *[other] Après ton exclusion de ce tournoi, tu ne peux pas t’asseoir à ses tables.
    }
refused-friend-was-removed = { $from_tournament ->
        [0] Exclue de cette table, cette personne ne peut pas prendre ta place.
       *[other] Exclue de ce tournoi, cette personne ne peut pas prendre ta place.
    }
