command-puzzle = Yksi pelitilanne: löydä paras siirto
puzzle-title = ### 🧩 Mikä on paras siirto?
puzzle-rating = Vahvuuslukusi on { $rating } ja tämän pulman { $difficulty }.
do-next-puzzle = Seuraava pulma
do-puzzles = Pulmat
refused-puzzle-gone = Se pulma ei ole enää kokoelmassa. `/hotels puzzle` antaa uuden.

puzzle-best = ### ✅ Se on paras siirto!
puzzle-good = ### ✅ Se on lähes yhtä hyvä kuin paras siirto
puzzle-missed = ### ❌ Oli parempikin siirto
puzzle-board = Laudalla näkyy paras siirto.
puzzle-board-approved = Laudalla näkyy paras siirto, jos lupanoppa antaa luvan.
puzzle-option = {"**"}{ PERCENT($chance) }** { $move }
puzzle-your-option = {"**"}{ PERCENT($chance) } { $move }** ← sinä
puzzle-other-options = -# { $count ->
        [one] Yksi muu siirto: { PERCENT($chance) }.
       *[other] { $count } muuta siirtoa: enintään { PERCENT($chance) }.
    }
puzzle-rating-rose = Vahvuuslukusi nousee: { $rating } (+{ $change }).
puzzle-rating-fell = Vahvuuslukusi laskee: { $rating } (−{ $change }).
puzzle-not-rated = Olet vastannut tähän aiemmin, joten vahvuuslukusi on yhä { $rating }.

do-ask-the-channel = Kysy kanavalta
puzzle-for-all = ### 🧩 Kaikille: mikä on paras siirto?
puzzle-tally = Vain sinä näet vastauksesi. { $answered ->
        [0] Kukaan ei ole vielä vastannut.
       *[other] Oikein tähän mennessä: { $solved }/{ $answered }.
    }

do-my-mistakes = Omat virheet
do-next-mistake = Seuraava virhe
puzzle-mistake-title = ### 🧩 Mikä olisi ollut parasta?
puzzle-from-your-game = Tämä on vuoro { $turn } omasta pelistäsi.
puzzle-in-the-game = Pelissä valintasi oli ”{ $move }”.
refused-no-mistakes = Harjoiteltavaa ei vielä ole. Paina pelisi päätyttyä **Analyysi**, niin sen kalliit valinnat tulevat tänne.

recent-puzzles = Vahvuusluku pulmissa: **{ $rating }**
