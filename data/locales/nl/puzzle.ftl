command-puzzle = Eén spelsituatie: vind de beste zet
puzzle-title = ### 🧩 Wat is de beste zet?
puzzle-rating = Je rating is { $rating }, die van deze puzzel { $difficulty }.
do-next-puzzle = Volgende puzzel
do-puzzles = Puzzels
refused-puzzle-gone = Die puzzel bestaat niet meer. `/hotels puzzle` geeft een andere.

puzzle-best = ### ✅ Dat is de beste zet!
puzzle-good = ### ✅ Dat is vrijwel net zo goed als de beste zet
puzzle-missed = ### ❌ Er was een betere zet
puzzle-board = Het bord toont de beste zet.
puzzle-board-approved = Het bord toont de beste zet, als de bouwdobbelsteen akkoord geeft.
puzzle-option = {"**"}{ PERCENT($chance) }** { $move }
puzzle-your-option = {"**"}{ PERCENT($chance) } { $move }** ← jij
puzzle-other-options = -# { $count ->
        [one] Nog één zet geeft { PERCENT($chance) } winstkans.
       *[other] Nog { $count } zetten geven hoogstens { PERCENT($chance) } winstkans.
    }
puzzle-rating-rose = Je rating stijgt met { $change } naar { $rating }.
puzzle-rating-fell = Je rating daalt met { $change } naar { $rating }.
puzzle-not-rated = Deze heb je al eens beantwoord, dus je rating blijft { $rating }.

do-ask-the-channel = Deel in kanaal
puzzle-for-all = ### 🧩 Voor iedereen: wat is de beste zet?
puzzle-tally = Alleen jij ziet je antwoord. { $answered ->
        [0] Er heeft nog niemand geantwoord.
       *[other] Tot nu toe opgelost door { $solved } van de { $answered }.
    }

do-my-mistakes = Mijn fouten
do-next-mistake = Volgende fout
puzzle-mistake-title = ### 🧩 Wat was hier de beste zet?
puzzle-from-your-game = Dit is beurt { $turn } van een van je eigen spellen.
puzzle-in-the-game = In het spel koos je “{ $move }”.
refused-no-mistakes = Er valt nog niets te oefenen. Druk na een spel op **Analyse**, dan komen je dure keuzes hier terecht.

recent-puzzles = Puzzelrating: **{ $rating }**
