lobby-kept = { $who } has a seat kept
do-take-kept-seat = Take my seat
do-open-seats = Open the seats
command-start-friend = Someone to keep a seat for
noted-seats-opened = { $player } opened the kept seats to anyone.
refused-seat-kept = { $colour } is kept for a friend. Whoever opened the lobby can open the seats.
refused-no-seat-kept = No seat is kept for you. Choose a free colour.
refused-cannot-open-seats = { $guild ->
        [0] Only whoever opened this lobby can open the seats.
       *[other] Only whoever opened this lobby, or someone with Manage Channels, can open the seats.
    }

predict-question = 🔮 **Who will win?** You get one guess, and the finale says who called it.
predict-invitation = -# 🔮 Out or watching? Call the winner.
prediction-made = 🔮 Your prediction is in. The finale will say who called it.
predictor = { $player } (turn { $turn })
predictions = 🔮 { $count ->
        [0] Nobody called it, out of { $made }.
       *[other] { $count } of { $made } called it: { $who }.
    }
refused-players-do-not-predict = Predictions are for those who are out, or watching.
refused-already-predicted = You have made your prediction.
refused-predicted-player-is-out = That player is out. Choose one who is still in.
refused-too-many-predictions = This game already has its { $most } predictions.

friends-invited = Seats are kept for your friends in { $link }
refused-too-few-seats = { $count ->
        [0] Your lobby has no seat left for a friend.
        [one] Your lobby has only one seat left for a friend.
       *[other] Your lobby has only { $count } seats left for friends.
    } Nobody was invited.
refused-you-were-removed = { $from_tournament ->
        [0] You were removed from this table. Only an invitation from whoever opened its lobby lets you back in.
       *[other] You were removed from this tournament, so you cannot sit at its tables.
    }
refused-friend-was-removed = { $from_tournament ->
        [0] They were removed from this table, so they cannot take your seat.
       *[other] They were removed from this tournament, so they cannot take your seat.
    }
