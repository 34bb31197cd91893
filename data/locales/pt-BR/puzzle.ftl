command-puzzle = Uma situação de jogo: ache a melhor jogada
puzzle-title = ### 🧩 Qual é a melhor jogada?
puzzle-rating = Sua pontuação é { $rating }, e a deste desafio é { $difficulty }.
do-next-puzzle = Próximo desafio
do-puzzles = Desafios
refused-puzzle-gone = Esse desafio saiu da coleção. `/hotels puzzle` traz outro.

puzzle-best = ### ✅ Essa é a melhor jogada!
puzzle-good = ### ✅ Essa é quase tão boa quanto a melhor
puzzle-missed = ### ❌ Havia uma jogada melhor
puzzle-board = O tabuleiro mostra a melhor jogada.
puzzle-board-approved = O tabuleiro mostra a melhor jogada, se o dado do alvará aprovar.
puzzle-option = {"**"}{ PERCENT($chance) }** { $move }
puzzle-your-option = {"**"}{ PERCENT($chance) } { $move }** ← você
puzzle-other-options = -# { $count ->
        [1] Mais uma jogada vence { PERCENT($chance) } das vezes.
       *[other] Mais { $count } jogadas vencem { PERCENT($chance) } das vezes ou menos.
    }
puzzle-rating-rose = Sua pontuação sobe { $change } e vai para { $rating }.
puzzle-rating-fell = Sua pontuação cai { $change } e vai para { $rating }.
puzzle-not-rated = Você já respondeu este antes, então sua pontuação continua em { $rating }.

do-ask-the-channel = Desafiar o canal
puzzle-for-all = ### 🧩 Para todo mundo: qual é a melhor jogada?
puzzle-tally = Só você vê sua resposta. { $answered ->
        [0] Ninguém respondeu ainda.
       *[other] Acertos até agora: { $solved } de { $answered }.
    }

do-my-mistakes = Meus erros
do-next-mistake = Próximo erro
puzzle-mistake-title = ### 🧩 Qual era a melhor jogada aqui?
puzzle-from-your-game = Este é o turno { $turn } de uma partida sua.
puzzle-in-the-game = Na partida, você escolheu “{ $move }”.
refused-no-mistakes = Ainda não há nenhum para treinar. Toque em **Análise** no fim de uma partida sua, e as escolhas que custaram caro vêm para cá.

recent-puzzles = Pontuação nos desafios: **{ $rating }**
