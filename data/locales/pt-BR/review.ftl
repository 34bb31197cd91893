do-review = Análise
do-see-choices = { $count ->
        [1] Ver sua escolha mais cara
       *[other] Ver suas { $count } escolhas mais caras
    }
do-chart = Gráfico
do-previous-choice = Voltar
do-next-choice = Próxima
review-yours = ### Sua sorte e seu jogo
review-no-choices = Você não teve nenhuma escolha a fazer.
review-took-over = Só as suas escolhas contam. A sorte é a do lugar, desde o início da partida.
review-handed-on = Aqui a partida conta até você passar seu lugar.
review-everyone = ### A mesa toda
review-figures = { $player } · sorte **{ $luck }** · jogo **{ $play }**
review-explained = Um ponto é { PERCENT(1) } de chance de vitória, somado ao longo da partida. Sorte é o que os dados deram. Jogo é o que as escolhas desperdiçaram, então 0 é o melhor.
review-choice = ### Escolha cara { $page } de { $pages } · turno { $turn }
review-close-choice = ### Escolha { $page } de { $pages } · turno { $turn } · foi por pouco
refused-reviews-busy = Há várias análises sendo feitas. Tente de novo em um minuto.
refused-no-review = Não dá para analisar esta partida, porque o registro dela está incompleto.

chances-title = CHANCE DE VITÓRIA
chances-key = Mais cor, mais chance
chances-rose = { $player } subiu de { PERCENT($before) } para { PERCENT($after) }
chances-fell = { $player } caiu de { PERCENT($before) } para { PERCENT($after) }
chances-no-swings = Nenhum turno mudou muita coisa.
alt-chances = Um gráfico da chance de vitória de cada participante, do início até o turno { $turns }.
