lobby-kept = Reserviert für { $who }
do-take-kept-seat = Platz nehmen
do-open-seats = Plätze freigeben
command-start-friend = Für wen du einen Platz reservierst
noted-seats-opened = { $player } gibt die reservierten Plätze frei.
refused-seat-kept = { $colour } ist reserviert. Wer die Lobby eröffnet hat, kann die Plätze freigeben.
refused-no-seat-kept = Für dich ist kein Platz reserviert. Wähl eine freie Farbe.
refused-cannot-open-seats = { $guild ->
        [0] Die Plätze kann nur freigeben, wer diese Lobby eröffnet hat.
       *[other] Die Plätze kann nur freigeben, wer diese Lobby eröffnet hat oder „Kanäle verwalten“ darf.
    }

predict-question = 🔮 **Wer gewinnt?** Du darfst einmal raten. Am Ende steht da, wer richtig lag.
predict-invitation = -# 🔮 Du bist raus oder schaust zu? Rate, wer gewinnt.
prediction-made = 🔮 Deine Prognose ist notiert. Am Ende steht da, wer richtig lag.
predictor = { $player } (Zug { $turn })
predictions = 🔮 { $count ->
        [0] 0 von { $made } lagen richtig.
        [one] 1 von { $made } lag richtig: { $who }.
       *[other] { $count } von { $made } lagen richtig: { $who }.
    }
refused-players-do-not-predict = Prognosen sind für alle, die raus sind oder zuschauen.
refused-already-predicted = Du hast deine Prognose schon abgegeben.
refused-predicted-player-is-out = Diese Person ist raus. Wähl jemanden, der noch mitspielt.
refused-too-many-predictions = Dieses Spiel hat seine { $most } Prognosen schon.

friends-invited = Für deine Freunde sind Plätze reserviert: { $link }
refused-too-few-seats = { $count ->
        [0] Deine Lobby hat keinen Platz mehr für Freunde.
        [one] Deine Lobby hat nur noch einen Platz für Freunde.
       *[other] Deine Lobby hat nur noch { $count } Plätze für Freunde.
    } Niemand wurde eingeladen.
refused-you-were-removed = { $from_tournament ->
        [0] Du wurdest von diesem Tisch entfernt. Nur wer die Lobby eröffnet hat, kann dich wieder einladen.
       *[other] Du wurdest aus diesem Turnier entfernt und kannst an keinem seiner Tische sitzen.
    }
refused-friend-was-removed = { $from_tournament ->
        [0] Diese Person wurde vom Tisch entfernt und kann deinen Platz nicht übernehmen.
       *[other] Diese Person wurde aus dem Turnier entfernt und kann deinen Platz nicht übernehmen.
    }
