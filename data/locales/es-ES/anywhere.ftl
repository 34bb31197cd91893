about-pace-untimed = Tómate el tiempo que quieras
lobby-group-paces = -# Aquí solo puedo publicar durante 15 minutos tras un clic, muy poco para los relojes más lentos. Para jugar con calma, elige **Sin reloj** o juega en un servidor.
unrated-no-server = No puntúa: solo cuentan las partidas en canales de un servidor.
games-private = 🔒 Partida privada · turno { $turn }
do-try-again = Reintentar desde aquí
do-continue-private = Seguir desde el turno { $turn }
refused-only-in-a-server = Eso es para servidores. Úsalo en un canal del servidor.
refused-no-channel = Discord no indicó qué canal es este. Prueba en un canal de texto.
refused-nobody-else-here = Solo tú ves esta partida. Para jugar con amigos, usa `/hotels start` en un servidor o un chat de grupo.
refused-another-chat = Esta partida solo se puede reanudar en el chat donde empezó.
refused-external-apps-denied = No estoy en este servidor y aquí no tienes el permiso **Usar aplicaciones externas**, así que nadie más vería la partida. Juega en un chat de grupo o por mensaje directo conmigo.

command-daily = La partida corta de hoy: los mismos dados para todos, en privado
games-daily = 📅 Partida diaria · turno { $turn }
do-continue-daily = Partida diaria, turno { $turn }
do-share-daily = Compartir aquí
refused-daily-is-your-own = La partida diaria solo la puedes terminar tú. En **Más** puedes abandonar.
daily-title = ### Partida diaria · { $day }
daily-summary = Puesto **{ $place }** en la mesa, con **{ MONEY($worth) }** de patrimonio · 🔥 { $count ->
        [one] 1 día
       *[other] { $count } días seguidos
    }
daily-ranking = {"**"}Este servidor** · { $count ->
        [one] 1 resultado
       *[other] { $count } resultados
    }
daily-line = `{ $place }` { $who } · { MONEY($worth) }
daily-next = -# Próxima partida: { $when }, con `/hotels daily`.
daily-ready = -# La partida de hoy está lista: `/hotels daily`.
daily-shared =
    { $who } jugó la partida diaria del { $day }. { $summary }
    -# Juega la de hoy con `/hotels daily`: los mismos dados para todos.
daily-card-title = Hotels del día · { $day }
daily-card-worth = { MONEY($worth) }
daily-card-out = FUERA
daily-card-streak = RACHA
daily-alt = Tarjeta de la partida diaria del { $day }: puesto { $place }, patrimonio de { MONEY($worth) } y racha de { $count }.
refused-daily-over = Esa partida diaria ya terminó. En `/hotels daily` está tu resultado, o la de hoy.
refused-daily-was-played = Jugaste la partida de hoy antes de borrar tus datos, y solo hay un intento al día. La próxima estará lista { $when }.
refused-private-game-waits = Una partida privada no tiene reloj, así que te espera sin más. `/hotels board` la muestra de nuevo.
refused-your-game-is-here = Ya tienes una partida aquí: { $link }
    `/hotels board` la muestra de nuevo, y `/hotels stop` la termina para que puedas empezar otra.
refused-pace-too-slow = Ese ritmo es demasiado lento para esta mesa.
