ladder-top = três mestres
ladder-beaten = 🪜 **Nível { $rung } de { $rungs } vencido:** { $level }.
ladder-climbed = 🪜 **Você venceu três mestres,** o último nível.
do-next-level = Próximo: { $level }
do-easier-level = Descer para: { $level }

career-none = Você ainda não terminou nenhuma partida. `/hotels start` abre uma contra robôs fáceis.
career-ladder = {"**"}Níveis vencidos no modo solo**
career-rung = { $beaten ->
        [0] ⬜ { $level }
       *[other] ✅ { $level }
    }
career-bests = {"**"}Recordes pessoais**
career-best-worth = { $preset }: patrimônio de **{ MONEY($worth) }**
career-fastest-win = Clássico: vitória em **{ $turns }** { $turns ->
        [1] turno
       *[other] turnos
    }
career-run = Recorde de vitórias seguidas: **{ $count }**
career-dailies =
    {"**"}Partidas do dia**
    Venceu **{ $wins }** de **{ $games }** · recorde de **{ MONEY($worth) }** · maior sequência: **{ $streak }**
career-scope = -# Suas partidas em todos os servidores e conversas.
own-history-title = ### Todas as suas partidas terminadas
own-history-empty = Você ainda não terminou nenhuma partida. `/hotels start` abre uma.
own-history-daily = { $line } · partida do dia
refused-only-your-own-stats = Fora de um servidor, você só vê os seus números. Pergunte em um servidor onde a pessoa joga.

daily-par-above = ⛳ **{ MONEY($gap) } acima da meta.** O robô mestre faz { MONEY($par) } com estes dados.
daily-par-level = ⛳ **Na meta.** O robô mestre também faz { MONEY($par) } com estes dados.
daily-par-below = ⛳ **{ MONEY($gap) } abaixo da meta.** O robô mestre faz { MONEY($par) } com estes dados.
daily-everywhere = { $count ->
        [1] 🌍 Até agora, só você terminou.
       *[other] 🌍 **{ $place }º** lugar entre **{ $count }** que terminaram, em todos os servidores e conversas.
    }
do-play-daily = Jogar
refused-daily-was-shared = Você já compartilhou este resultado.
daily-reminder = 🎲 **A partida do dia está esperando você.**
daily-reminder-hello = ⏰ Todo dia, mais ou menos neste horário, vou lembrar você da partida do dia, se ainda não tiver jogado. Para desligar, use `/hotels me`.
me-daily-reminder-on = ⏰ **Você recebe o lembrete da partida do dia** por mensagem direta, no horário em que pediu. Ele para depois de uma semana sem jogar.
me-daily-reminder-off = 🎲 **Você não recebe o lembrete da partida do dia.**
do-daily-reminder-on = Lembrar todo dia
do-daily-reminder-off = Parar de lembrar
