command-puzzle = Una posición: encuentra la mejor jugada
puzzle-title = ### 🧩 ¿Qué es lo mejor?
puzzle-rating = Tu puntuación es { $rating }, y la de este reto, { $difficulty }.
do-next-puzzle = Otro reto
do-puzzles = Retos
refused-puzzle-gone = Ese reto ya no está en la colección. `/hotels puzzle` te da otro.

puzzle-best = ### ✅ ¡Es la mejor jugada!
puzzle-good = ### ✅ Es casi tan buena como la mejor jugada
puzzle-missed = ### ❌ Había una jugada mejor
puzzle-board = El tablero muestra la mejor jugada.
puzzle-board-approved = El tablero muestra la mejor jugada, si el dado de permisos la aprueba.
puzzle-option = {"**"}{ PERCENT($chance) }** { $move }
puzzle-your-option = {"**"}{ PERCENT($chance) } { $move }** ← tú
puzzle-other-options = -# { $count ->
        [one] Otra jugada gana el { PERCENT($chance) } de las veces.
       *[other] Otras { $count } jugadas ganan el { PERCENT($chance) } de las veces o menos.
    }
puzzle-rating-rose = Tu puntuación sube { $change } y queda en { $rating }.
puzzle-rating-fell = Tu puntuación baja { $change } y queda en { $rating }.
puzzle-not-rated = Este ya lo habías respondido, así que tu puntuación sigue en { $rating }.

do-ask-the-channel = Retar al canal
puzzle-for-all = ### 🧩 Para todos: ¿qué es lo mejor?
puzzle-tally = Solo tú ves tu respuesta. { $answered ->
        [0] Aún no hay respuestas.
       *[other] Aciertos hasta ahora: { $solved } de { $answered }.
    }

do-my-mistakes = Mis errores
do-next-mistake = Siguiente error
puzzle-mistake-title = ### 🧩 ¿Qué era lo mejor aquí?
puzzle-from-your-game = Es el turno { $turn } de una de tus partidas.
puzzle-in-the-game = En la partida elegiste «{ $move }».
refused-no-mistakes = Aún no hay ninguno que practicar. Pulsa **Análisis** al terminar una partida, y tus decisiones costosas aparecerán aquí.

recent-puzzles = Puntuación en retos: **{ $rating }**
