log-title = ### La partida hasta ahora · página { $page } de { $pages }
do-first = Inicio
do-earlier = Antes
do-later = Después
do-latest = Final

export-ready = El registro de la partida, jugada a jugada. Solo nombra a cada cual por su color.

history-title = ### Partidas terminadas
history-empty = Aún no hay partidas terminadas en este servidor. `/hotels start` abre una.
history-game = `{ $number }` { $when } · 🏆 { $player }, por delante de { $others }
history-game-unrated = `{ $number }` { $when } · 🏆 { $player }, por delante de { $others } · no puntuó
history-handed-over = { $player } (cedió su asiento)
history-option = Partida { $number } · { $winner }
history-stopped = `{ $number }` { $when } · 🏁 Detenida, sin ganador: { $players }
history-option-stopped = Partida { $number } · detenida
about-game = { $turns ->
        [one] 1 turno
       *[other] { $turns } turnos
    }
choose-game = Ver los resultados de una partida…

do-span-all = Histórica
do-span-month = Este mes
do-span-champions = Campeones
do-previous = Anterior
do-next = Siguiente
do-post = Publicar
refused-may-not-speak = No puedes enviar mensajes en este canal, así que no puedo publicarlo por ti.
leaderboard-title-all = ### Clasificación · histórica
leaderboard-title-month = ### Clasificación · { $month }
leaderboard-title-champions = ### Campeones anteriores
leaderboard-empty-month = Nadie tiene puntuación este mes. Todos empiezan cada mes con { NUMBER(1000) }.
leaderboard-empty-champions = Aún no hay. Quien lidera al acabar un mes gana su campeonato.
leaderboard-season = 🏆 { $month } · { $champions } · { $rating }
leaderboard-others = { $count } más
leaderboard-own = -# Tu puesto: { $place }, con una puntuación de { $rating }
leaderboard-unplaced = -# Aún no tienes puesto aquí. Termina una partida contra otra persona, sin pistas.
leaderboard-empty-all = Aún nadie tiene puntuación. Una partida cuenta si dos o más personas la juegan hasta el final, sin pistas.
leaderboard-line = { $place } { $name } · { $rating } · ganó { $wins } de { $games }
league-with-leads = { $line } · superó a todos sus rivales puntuables en { $leads }
leaderboard-explained = -# Tu puntuación sube si terminas por delante de otras personas, aunque gane una máquina.
leaderboard-forgotten = alguien que pidió borrar sus datos
leaderboard-forgotten-lead = { $place } { leaderboard-forgotten } · { $rating }

stats-title = ### 🏨 { $name }
stats-none = {"**"}{ $name }** no tiene partidas terminadas en este servidor.
stats-games = Ganó **{ $wins }** de **{ $games }** { $games ->
        [one] partida
       *[other] partidas
    }
stats-league = { $games ->
        [0] Aún sin puntuación: hay que terminar una partida contra otra persona, sin pistas
        [one] Puntuación **{ $rating }** · ganó { $wins } de 1 puntuable
       *[other] Puntuación **{ $rating }** · ganó { $wins } de { $games } puntuables
    }
stats-computers = Contra máquinas de nivel { $level }: superó a **{ $ahead }** de { $met }
stats-favourite = Hotel favorito: **{ $hotel }**, que le ha dado { MONEY($earned) }
stats-best-night = Mayor factura cobrada: **{ MONEY($amount) }** a un solo huésped
stats-forgotten = Alquileres olvidados: { $count ->
        [0] ninguno
        [one] uno, de { MONEY($nightly) } por noche
       *[other] { $count }, que suman { MONEY($nightly) } por noche
    }
