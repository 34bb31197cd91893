command-puzzle = Ein Spielstand: Finde den besten Zug
puzzle-title = ### 🧩 Was ist am besten?
puzzle-rating = Deine Wertung ist { $rating }, die des Rätsels { $difficulty }.
do-next-puzzle = Nächstes Rätsel
do-puzzles = Rätsel
refused-puzzle-gone = Dieses Rätsel gibt es nicht mehr. `/hotels puzzle` bringt ein anderes.

puzzle-best = ### ✅ Das ist der beste Zug!
puzzle-good = ### ✅ Das ist etwa so gut wie der beste Zug
puzzle-missed = ### ❌ Es gab einen besseren Zug
puzzle-board = Der Spielplan zeigt den besten Zug.
puzzle-board-approved = Der Spielplan zeigt den besten Zug, falls der Bau genehmigt wird.
puzzle-option = {"**"}{ PERCENT($chance) }** { $move }
puzzle-your-option = {"**"}{ PERCENT($chance) } { $move }** ← du
puzzle-other-options = -# { $count ->
        [one] Ein weiterer Zug gewinnt zu { PERCENT($chance) }.
       *[other] { $count } weitere Züge gewinnen zu höchstens { PERCENT($chance) }.
    }
puzzle-rating-rose = Deine Wertung steigt um { $change } auf { $rating }.
puzzle-rating-fell = Deine Wertung sinkt um { $change } auf { $rating }.
puzzle-not-rated = Das hast du schon einmal beantwortet, deine Wertung bleibt bei { $rating }.

do-ask-the-channel = Den Kanal fragen
puzzle-for-all = ### 🧩 Für alle: Was ist am besten?
puzzle-tally = Nur du siehst deine Antwort. { $answered ->
        [0] Noch hat niemand geantwortet.
       *[other] Bisher richtig: { $solved } von { $answered }.
    }

do-my-mistakes = Meine Fehler
do-next-mistake = Nächster Fehler
puzzle-mistake-title = ### 🧩 Was war hier am besten?
puzzle-from-your-game = Das ist Zug { $turn } aus einem deiner Spiele.
puzzle-in-the-game = Im Spiel hast du „{ $move }“ gewählt.
refused-no-mistakes = Noch gibt es nichts zu üben. Drück nach einem deiner Spiele **Analyse**, dann landen die teuren Entscheidungen hier.

recent-puzzles = Rätselwertung: **{ $rating }**
