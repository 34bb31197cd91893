limit-idle = Se ninguém jogar, ela será interrompida { $when }.
limit-round-ends = 🏆 Será pontuada como estiver { $when }, no fim da rodada.
limit-stands-still = 🏆 **Se não for retomada, { $when } o torneio pontua a partida como estiver.**
lobby-closes = Fecha { $when } se nada acontecer.
lobby-hints-off = 💡 Dicas desligadas. Com elas, a partida não valeria ranking.
lobby-hints-on = 💡 Dicas ligadas, então a partida não vale ranking.
unrated-hints = Não vale ranking: as dicas estavam ligadas.
review-had-hints = As dicas estavam ligadas. Jogada que veio de dica conta aqui como sua.

stop-if-agreed = { $rated ->
        [0] Se todos concordarem, ninguém vence. Se os outros sumirem, o patrimônio decide. Não vale ranking.
       *[other] Se todos concordarem, ninguém vence e não vale ranking. Se os outros sumirem, o patrimônio decide e vale ranking.
    }
stop-while-away = { $rated ->
        [0] Tem alguém ausente, então o patrimônio decidiria. Não vale ranking.
       *[other] Tem alguém ausente, então o patrimônio decidiria, valendo ranking.
    }
stop-in-tournament = Para o torneio, conta de qualquer jeito.
vote-lapses = A votação cai { $when }, ou assim que alguém jogar sem concordar.

points-of = { $player } +{ $points }
round-points = 🏆 Pontos da rodada { $round }: { $points }
next-is-a-round = A rodada { $round } começa quando todas as mesas terminarem. Classificação: { $standings }
next-is-the-final = Os líderes jogam a final quando todas as mesas terminarem. Classificação: { $standings }
after-the-final = 🏆 Essa foi a final. O resultado do torneio está em { $standings }

do-ask-resign = Desistir…
resign-daily-question = **Desistir da partida do dia?** Seu resultado fica em { MONEY(0) }, e não dá para jogar esse dia de novo.
resign-try-question = **Desistir desta partida privada?** Ela acaba na hora. A partida original não muda.
resign-alone-question = **Sair desta partida?** Se você desistir, seus hotéis voltam para o banco. Ou um robô pode continuar por você. Nenhum dos dois tem volta.
refused-friends-are-expected = **Começar sem esperar?** { $count ->
        [1] Uma pessoa convidada ainda não chegou e perderia o lugar.
       *[other] { $count } pessoas convidadas ainda não chegaram e perderiam o lugar.
    }
do-friends-are-expected = Começar sem esperar
begun-anyway = A partida começou.
refused-stop-as-moderator = Você jogou nesta partida, então é preciso votar para interromper. Por ser da moderação, você pode **passar por cima da votação**: a partida acaba na hora, sem vencedor e sem valer ranking, e todo mundo vê que foi você.
do-stop-as-moderator = Interromper sem votação
overruled = Você interrompeu a partida.
refused-cannot-overrule = Só quem tem Gerenciar canais pode interromper uma partida sem votação.
