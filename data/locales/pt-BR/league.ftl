log-title = ### A partida até aqui · página { $page } de { $pages }
do-first = Início
do-earlier = Antes
do-later = Depois
do-latest = Fim

export-ready = O registro da partida, jogada a jogada. Cada um aparece só pela cor.

history-title = ### Partidas terminadas
history-empty = Nenhuma partida terminou neste servidor ainda. `/hotels start` abre uma.
history-game = `{ $number }` { $when } · 🏆 { $player }, à frente de { $others }
history-game-unrated = `{ $number }` { $when } · 🏆 { $player }, à frente de { $others } · não valeu ranking
history-handed-over = { $player } (passou o lugar)
history-option = Partida { $number } · { $winner }
history-stopped = `{ $number }` { $when } · 🏁 Interrompida, sem vencedor: { $players }
history-option-stopped = Partida { $number } · interrompida
about-game = { $turns ->
        [1] 1 turno
       *[other] { $turns } turnos
    }
choose-game = Ver o resultado de uma partida…

do-span-all = Geral
do-span-month = Este mês
do-span-champions = Campeões
do-previous = Anterior
do-next = Próxima
do-post = Postar no canal
refused-may-not-speak = Você não pode enviar mensagens neste canal, então não posso postar por você.
leaderboard-title-all = ### Ranking · geral
leaderboard-title-month = ### Ranking · { $month }
leaderboard-title-champions = ### Galeria de campeões
leaderboard-empty-month = Ninguém pontuou este mês ainda. Todo mundo começa o mês com { NUMBER(1000) }.
leaderboard-empty-champions = Ninguém ainda. Quem lidera no fim do mês leva o título.
leaderboard-season = 🏆 { $month } · { $champions } · { $rating }
leaderboard-others = mais { $count }
leaderboard-own = -# Sua colocação: { $place }, com pontuação de { $rating }
leaderboard-unplaced = -# Você ainda não está no ranking. Termine uma partida contra outra pessoa, sem dicas.
leaderboard-empty-all = Ninguém pontuou ainda. Uma partida conta quando duas ou mais pessoas jogam até o fim, sem dicas.
leaderboard-line = { $place } { $name } · { $rating } · venceu { $wins } de { $games }
league-with-leads = { $line } · superou todos os rivais ranqueados em { $leads ->
        [1] 1 partida
       *[other] { $leads } partidas
    }
leaderboard-explained = -# Sua pontuação sobe quando você termina à frente de outras pessoas, mesmo que um robô vença.
leaderboard-forgotten = alguém que pediu para apagar os dados
leaderboard-forgotten-lead = { $place } { leaderboard-forgotten } · { $rating }

stats-title = ### 🏨 { $name }
stats-none = {"**"}{ $name }** ainda não terminou nenhuma partida neste servidor.
stats-games = Venceu **{ $wins }** de **{ $games }** { $games ->
        [1] partida
       *[other] partidas
    }
stats-league = { $games ->
        [0] Ainda sem pontuação: é preciso terminar uma partida contra outra pessoa, sem dicas
        [1] Pontuação **{ $rating }** · venceu { $wins } de 1 ranqueada
       *[other] Pontuação **{ $rating }** · venceu { $wins } de { $games } ranqueadas
    }
stats-computers = Contra robôs de nível { $level }: ficou à frente de **{ $ahead }** em { $met }
stats-favourite = Hotel favorito: **{ $hotel }**, que já rendeu { MONEY($earned) }
stats-best-night = Melhor estadia: **{ MONEY($amount) }** de um só hóspede
stats-forgotten = Aluguéis esquecidos: { $count ->
        [0] nenhum
        [1] um, de { MONEY($nightly) } por noite
       *[other] { $count }, somando { MONEY($nightly) } por noite
    }
