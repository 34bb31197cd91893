ladder-top = tres expertos
ladder-beaten = 🪜 **Nivel { $rung } de { $rungs } superado:** { $level }.
ladder-climbed = 🪜 **Venciste a tres expertos,** el último nivel.
do-next-level = Siguiente: { $level }
do-easier-level = Bajar a: { $level }

career-none = Aún no tienes partidas terminadas. `/hotels start` abre una contra máquinas fáciles.
career-ladder = {"**"}Niveles superados en solitario**
career-rung = { $beaten ->
        [0] ⬜ { $level }
       *[other] ✅ { $level }
    }
career-bests = {"**"}Récords personales**
career-best-worth = { $preset }: patrimonio de **{ MONEY($worth) }**
career-fastest-win = Clásico: victoria en **{ $turns }** { $turns ->
        [one] turno
       *[other] turnos
    }
career-run = Récord de victorias seguidas: **{ $count }**
career-dailies =
    {"**"}Partidas diarias**
    Ganadas: **{ $wins }** de **{ $games }** · récord: **{ MONEY($worth) }** · mejor racha: **{ $streak }**
career-scope = -# Tus partidas en todos los servidores y chats.
own-history-title = ### Todas tus partidas terminadas
own-history-empty = Aún no tienes partidas terminadas. `/hotels start` abre una.
own-history-daily = { $line } · partida diaria
refused-only-your-own-stats = Fuera de un servidor solo puedes ver tus datos. Pregunta en un servidor donde juegue esa persona.

daily-par-above = ⛳ **Superas el par por { MONEY($gap) }.** La máquina experta logra { MONEY($par) } con estos dados.
daily-par-level = ⛳ **Igualas el par.** La máquina experta también logra { MONEY($par) } con estos dados.
daily-par-below = ⛳ **Te faltaron { MONEY($gap) } para el par.** La máquina experta logra { MONEY($par) } con estos dados.
daily-everywhere = { $count ->
        [one] 🌍 Por ahora, solo tú la terminaste.
       *[other] 🌍 Puesto **{ $place }** entre **{ $count }** que la terminaron, en todos los servidores y chats.
    }
do-play-daily = Jugar
refused-daily-was-shared = Ya compartiste este resultado.
daily-reminder = 🎲 **La partida diaria de hoy te espera.**
daily-reminder-hello = ⏰ Te recordaré aquí la partida diaria cada día, más o menos a esta hora, si aún no la has jugado. Se desactiva en `/hotels me`.
me-daily-reminder-on = ⏰ **Te recuerdo la partida diaria** por mensaje directo, a la hora en que lo pediste. Dejo de hacerlo si pasas una semana sin jugar.
me-daily-reminder-off = 🎲 **No te recuerdo la partida diaria.**
do-daily-reminder-on = Recordármela
do-daily-reminder-off = No recordármela
