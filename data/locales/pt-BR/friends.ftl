lobby-kept = { $who } tem lugar reservado
do-take-kept-seat = Pegar meu lugar
do-open-seats = Liberar lugares
command-start-friend = Alguém para quem guardar um lugar
noted-seats-opened = { $player } liberou os lugares reservados.
refused-seat-kept = O lugar de { $colour } está reservado. Quem abriu a sala pode liberar os lugares.
refused-no-seat-kept = Não há lugar reservado para você. Escolha uma cor livre.
refused-cannot-open-seats = { $guild ->
        [0] Só quem abriu esta sala pode liberar os lugares.
       *[other] Só quem abriu esta sala, ou quem tem Gerenciar canais, pode liberar os lugares.
    }

predict-question = 🔮 **Quem vai vencer?** Você tem um palpite, e no fim todo mundo vê quem acertou.
predict-invitation = -# 🔮 Está fora ou só assistindo? Dê seu palpite.
prediction-made = 🔮 Palpite anotado. No fim, você vê quem acertou.
predictor = { $player } (turno { $turn })
predictions = 🔮 { $count ->
        [0] Ninguém acertou. Palpites: { $made }.
        [1] 1 de { $made } acertou: { $who }.
       *[other] { $count } de { $made } acertaram: { $who }.
    }
refused-players-do-not-predict = Os palpites são para quem está fora ou assistindo.
refused-already-predicted = Você já deu seu palpite.
refused-predicted-player-is-out = Essa cor já está fora. Escolha alguém que continua no jogo.
refused-too-many-predictions = Esta partida já chegou aos { $most } palpites.

friends-invited = Seus amigos têm lugar reservado em { $link }
refused-too-few-seats = { $count ->
        [0] Sua sala não tem mais lugar para amigos.
        [1] Sua sala só tem mais um lugar para amigos.
       *[other] Sua sala só tem mais { $count } lugares para amigos.
    } Nenhum convite foi enviado.
refused-you-were-removed = { $from_tournament ->
        [0] Removeram você desta mesa. Só dá para voltar com um convite de quem abriu a sala.
       *[other] Removeram você deste torneio, então não dá para jogar nas mesas dele.
    }
refused-friend-was-removed = { $from_tournament ->
        [0] Essa pessoa foi removida desta mesa, então não pode assumir seu lugar.
       *[other] Essa pessoa foi removida deste torneio, então não pode assumir seu lugar.
    }
