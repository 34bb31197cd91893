about-pace-untimed = Leve o tempo que quiser
lobby-group-paces = -# Aqui só posso postar por 15 minutos depois de um clique, o que é pouco para os relógios mais lentos. Para jogar com calma, escolha **Sem relógio** ou jogue em um servidor.
unrated-no-server = Não vale ranking: só contam partidas nos canais de um servidor.
games-private = 🔒 Partida privada · turno { $turn }
do-try-again = Tentar de novo daqui
do-continue-private = Continuar do turno { $turn }
refused-only-in-a-server = Isso é só para servidores. Use em um canal do servidor.
refused-no-channel = O Discord não informou que canal é este. Tente de novo em um canal de texto.
refused-nobody-else-here = Só você vê esta partida. Para jogar com amigos, use `/hotels start` em um servidor ou grupo.
refused-another-chat = Esta partida só pode ser retomada na conversa em que começou.
refused-external-apps-denied = Este servidor não me adicionou e não dá a você a permissão **Usar aplicativos externos**, então ninguém mais veria a partida. Jogue em um grupo ou por mensagem direta comigo.

command-daily = A partida curta de hoje: os mesmos dados para todo mundo, e só você vê
games-daily = 📅 Partida do dia · turno { $turn }
do-continue-daily = Partida do dia, turno { $turn }
do-share-daily = Compartilhar aqui
refused-daily-is-your-own = Só você pode terminar sua partida do dia. Em **Mais**, dá para desistir.
daily-title = ### Partida do dia · { $day }
daily-summary = **{ $place }º** lugar na mesa, com patrimônio de **{ MONEY($worth) }** · 🔥 { $count ->
        [1] 1 dia
       *[other] { $count } dias seguidos
    }
daily-ranking = {"**"}Neste servidor** · { $count ->
        [1] 1 terminou
       *[other] { $count } terminaram
    }
daily-line = `{ $place }` { $who } · { MONEY($worth) }
daily-next = -# Próxima partida: { $when }, com `/hotels daily`.
daily-ready = -# A partida de hoje já saiu: `/hotels daily`.
daily-shared =
    { $who } jogou a partida do dia { $day }. { $summary }
    -# Jogue a de hoje com `/hotels daily`: os dados são os mesmos para todo mundo.
daily-card-title = Hotels do dia · { $day }
daily-card-worth = { MONEY($worth) }
daily-card-out = FORA
daily-card-streak = SEQUÊNCIA
daily-alt = Cartão da partida do dia { $day }: { $place }º lugar, patrimônio de { MONEY($worth) } e sequência de { $count }.
refused-daily-over = Essa partida do dia já acabou. `/hotels daily` traz seu resultado ou a partida de hoje.
refused-daily-was-played = Você jogou a partida de hoje antes de apagar seus dados, e é só uma tentativa por dia. A próxima sai { $when }.
refused-private-game-waits = Partida privada não tem relógio, então ela já espera por você. `/hotels board` traz o tabuleiro de volta.
refused-your-game-is-here = Você já tem uma partida aqui: { $link }
    `/hotels board` traz o tabuleiro de volta, e `/hotels stop` interrompe a partida para você começar outra.
refused-pace-too-slow = Esse ritmo é lento demais para esta mesa.
