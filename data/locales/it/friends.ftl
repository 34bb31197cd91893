lobby-kept = { $who } ha un posto riservato
do-take-kept-seat = Prendo il mio posto
do-open-seats = Libera i posti
command-start-friend = Una persona a cui riservare un posto
noted-seats-opened = { $player } ha liberato i posti riservati.
refused-seat-kept = Il colore { $colour } è riservato a un amico. Chi ha aperto la lobby può liberare i posti.
refused-no-seat-kept = Non hai un posto riservato. Scegli un colore libero.
refused-cannot-open-seats = { $guild ->
        [0] Solo chi ha aperto questa lobby può liberare i posti.
       *[other] Solo chi ha aperto questa lobby, o chi ha il permesso Gestire i canali, può liberare i posti.
    }

predict-question = 🔮 **Chi vincerà?** Hai un solo pronostico, e alla fine si scopre chi ha indovinato.
predict-invitation = -# 🔮 Sei fuori o stai guardando? Indovina chi vince.
prediction-made = 🔮 Pronostico registrato. Alla fine si scopre chi ha indovinato.
predictor = { $player } (turno { $turn })
predictions = 🔮 { $count ->
        [0] Nessun pronostico giusto, su { $made }.
        [one] 1 pronostico giusto su { $made }: { $who }.
       *[other] { $count } pronostici giusti su { $made }: { $who }.
    }
refused-players-do-not-predict = I pronostici sono per chi è fuori o sta guardando.
refused-already-predicted = Hai già fatto il tuo pronostico.
refused-predicted-player-is-out = Quel giocatore è fuori. Scegli chi è ancora in partita.
refused-too-many-predictions = Questa partita ha già i suoi { $most } pronostici.

friends-invited = I tuoi amici hanno un posto riservato in { $link }
refused-too-few-seats = { $count ->
        [0] Nella tua lobby non restano posti per gli amici.
        [one] Nella tua lobby resta un solo posto per un amico.
       *[other] Nella tua lobby restano solo { $count } posti per gli amici.
    } Non ho invitato nessuno.
refused-you-were-removed = { $from_tournament ->
        [0] Ti hanno tolto il posto a questo tavolo. Puoi rientrare solo su invito di chi ha aperto la lobby.
       *[other] Ti hanno tolto il posto in questo torneo, quindi non puoi sederti ai suoi tavoli.
    }
refused-friend-was-removed = { $from_tournament ->
        [0] Questa persona è stata rimossa dal tavolo, quindi non può prendere il tuo posto.
       *[other] Questa persona è stata rimossa dal torneo, quindi non può prendere il tuo posto.
    }
