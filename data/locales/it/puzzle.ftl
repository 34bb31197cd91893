command-puzzle = Un rompicapo: trova la mossa migliore
puzzle-title = ### 🧩 Qual è la mossa migliore?
puzzle-rating = Il tuo rating è { $rating }, quello del rompicapo { $difficulty }.
do-next-puzzle = Altro rompicapo
do-puzzles = Rompicapo
refused-puzzle-gone = Quel rompicapo non è più nella raccolta. `/hotels puzzle` te ne dà un altro.

puzzle-best = ### ✅ È la mossa migliore!
puzzle-good = ### ✅ Vale quasi quanto la mossa migliore
puzzle-missed = ### ❌ C’era una mossa migliore
puzzle-board = Il tabellone mostra la mossa migliore.
puzzle-board-approved = Il tabellone mostra la mossa migliore, se il permesso è concesso.
puzzle-option = {"**"}{ PERCENT($chance) }** { $move }
puzzle-your-option = {"**"}{ PERCENT($chance) } { $move }** ← tu
puzzle-other-options = -# { $count ->
        [one] Un’altra mossa: { PERCENT($chance) }.
       *[other] Altre { $count } mosse: { PERCENT($chance) } o meno.
    }
puzzle-rating-rose = Il tuo rating sale di { $change } e arriva a { $rating }.
puzzle-rating-fell = Il tuo rating scende di { $change } e arriva a { $rating }.
puzzle-not-rated = Avevi già risposto a questo, quindi il tuo rating resta { $rating }.

do-ask-the-channel = Sfida il canale
puzzle-for-all = ### 🧩 Per tutti: qual è la mossa migliore?
puzzle-tally = Solo tu vedi la tua risposta. { $answered ->
        [0] Non ha ancora risposto nessuno.
       *[other] Risposte giuste finora: { $solved } su { $answered }.
    }

do-my-mistakes = I miei errori
do-next-mistake = Prossimo errore
puzzle-mistake-title = ### 🧩 Qual era la mossa migliore?
puzzle-from-your-game = È il turno { $turn } di una tua partita.
puzzle-in-the-game = In partita hai scelto «{ $move }».
refused-no-mistakes = Non hai ancora errori su cui allenarti. Premi **Analisi** alla fine di una tua partita, e le scelte costose arriveranno qui.

recent-puzzles = Rating nei rompicapo: **{ $rating }**
