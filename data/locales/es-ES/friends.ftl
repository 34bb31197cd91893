lobby-kept = { $who } tiene asiento reservado
do-take-kept-seat = Ocupar mi asiento
do-open-seats = Liberar asientos
command-start-friend = Alguien a quien reservarle asiento
noted-seats-opened = { $player } liberó los asientos reservados.
refused-seat-kept = El color { $colour } está reservado. Quien abrió la sala puede liberar los asientos.
refused-no-seat-kept = No tienes asiento reservado. Elige un color libre.
refused-cannot-open-seats = { $guild ->
        [0] Solo quien abrió esta sala puede liberar los asientos.
       *[other] Solo quien abrió esta sala, o quien tenga Gestionar canales, puede liberar los asientos.
    }

predict-question = 🔮 **¿Quién ganará?** Tienes un solo intento, y al final se verá quién acertó.
predict-invitation = -# 🔮 ¿Estás fuera o mirando? Adivina quién gana.
prediction-made = 🔮 Pronóstico anotado. Al final se verá quién acertó.
predictor = { $player } (turno { $turn })
predictions = 🔮 { $count ->
        [0] Ningún acierto de { $made }.
        [one] Acertó 1 de { $made }: { $who }.
       *[other] Acertaron { $count } de { $made }: { $who }.
    }
refused-players-do-not-predict = Los pronósticos son para quienes están fuera o mirando.
refused-already-predicted = Ya hiciste tu pronóstico.
refused-predicted-player-is-out = Ya está fuera. Elige a alguien que siga en juego.
refused-too-many-predictions = Esta partida ya tiene sus { $most } pronósticos.

friends-invited = Tus amigos tienen asiento reservado en { $link }
refused-too-few-seats = { $count ->
        [0] En tu sala no quedan asientos para amigos.
        [one] En tu sala solo queda un asiento para amigos.
       *[other] En tu sala solo quedan { $count } asientos para amigos.
    } No se invitó a nadie.
refused-you-were-removed = { $from_tournament ->
        [0] Te expulsaron de esta mesa. Solo puedes volver si te invita quien abrió la sala.
       *[other] Te expulsaron de este torneo, así que no puedes sentarte en sus mesas.
    }
refused-friend-was-removed = { $from_tournament ->
        [0] A esa persona la expulsaron de esta mesa, así que no puede ocupar tu asiento.
       *[other] A esa persona la expulsaron de este torneo, así que no puede ocupar tu asiento.
    }
