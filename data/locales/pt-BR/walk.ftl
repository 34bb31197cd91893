do-walk = Rever a partida
do-walk-back = Voltar
do-walk-on = Avançar
do-walk-earlier = Momento-chave
do-walk-later = Momento-chave
choose-moment = Ir para um momento-chave…
choose-retry = Tentar de novo daqui…
walk-title = { $turn ->
        [0] ### O início
       *[other] ### Turno { $turn } de { $turns }
    }
walk-turn = { $turn ->
        [0] O início
       *[other] Turno { $turn }
    }
walk-chances = -# Chance de vitória
walk-chance = { $player } { PERCENT($chance) }
walk-chance-rose = { $player } { PERCENT($chance) } · ▲ { $change }
walk-chance-fell = { $player } { PERCENT($chance) } · ▼ { $change }
about-the-end = O fim
about-best-choice = Sua escolha foi a melhor
about-close-choice = Sua escolha chegou perto da melhor
about-costly-choice = Sua escolha custou { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }

retry-title = ### Tente de novo · turno { $turn }
retry-in-the-game = Na partida, você escolheu “{ $move }”: { PERCENT($chance) } de chance de vitória.
retry-best = ✅ “{ $move }” vence **{ PERCENT($chance) }** das vezes. **Essa é a melhor jogada.**
retry-close = 👍 “{ $move }” vence **{ PERCENT($chance) }** das vezes. Chega perto da melhor jogada, com { PERCENT($best) }.
retry-worse = ❌ “{ $move }” vence **{ PERCENT($chance) }** das vezes. Outra jogada vence { PERCENT($best) }: consegue achar?
do-back-to-the-turn = Voltar ao turno
refused-not-your-choice = Só dá para tentar de novo a partir de uma escolha sua.

ask-bid-with = { $who }, **dar lance ou passar?** Você tem { MONEY($cash) }.
ask-claim = { $who }, **vai resgatar?** Você tem { MONEY($cash) }.
exercise-round = Rodada { $round } de { $limit }. Após a última, vence o maior patrimônio.
exercise-first-bankruptcy = Vence o maior patrimônio na primeira falência.
refused-not-an-answer = Essa jogada não é mais uma das respostas desta situação. Abra de novo.

recent-play = { $games ->
        [1] Na sua única partida analisada, suas escolhas custaram
       *[other] Nas suas últimas { $games } partidas analisadas, suas escolhas custaram em média
    } **{ $points }** { $points ->
        [1] ponto
       *[other] pontos
    }
recent-each = Partida a partida, da mais antiga à mais recente: { $each }
recent-reviewing = Analisando suas últimas partidas…
recent-costliest = O que mais custa a você: **{ $kind }**, com { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    } por partida
choice-kind-land = compra de terrenos
choice-kind-building = quanto construir
choice-kind-entrance = entradas
choice-kind-sale = o que leiloar
choice-kind-bid = lances
choice-kind-pick = a escolha do hotel inicial
choice-kind-claim = salário e aluguel não resgatados
