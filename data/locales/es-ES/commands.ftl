command-hotels = Juega a Hotels, el juego de mesa
command-start = Abre una partida en este canal
command-board = Trae el tablero y sus botones al final del canal
command-status = Toda la posición, en palabras
command-deed = Precios y alquileres de un hotel
command-deed-hotel = El nombre del hotel
command-log = Lo ocurrido en esta partida, turno a turno
command-history = Las partidas terminadas del servidor o, por mensaje directo, las tuyas
command-leaderboard = Quiénes juegan mejor en este servidor
command-stats = Victorias y puntuación de alguien aquí o, por mensaje directo, tus niveles y récords
command-stats-player = De quién. Omítelo para ver las tuyas
command-rules = Cómo se juega y qué muestra el tablero
command-help = Esta lista de comandos
command-pings = Activa o desactiva tus avisos de turno
command-pings-setting = Si quieres un aviso cuando una partida te espera
command-settings = Reglas, ritmo, idioma y canales de este servidor
command-forget-me = Borra tu nombre y tu ID de todo lo que guarda el bot
switch-on = Activar
switch-off = Desactivar
command-games = Tus partidas en curso, primero las que te esperan
command-pause = Detén el reloj hasta que alguien reanude
command-resume = Reanuda una partida en pausa
command-resign = Abandona la partida, o cede tu asiento a la máquina o a otra persona
command-stop = Termina la partida antes de tiempo, con puestos por patrimonio

help-title = ### Comandos
pings-on = Te avisaré cuando una partida te espere.
pings-off = No te avisaré. `/hotels games` muestra qué partidas te esperan.

settings =
    ### Hotels en este servidor
    Cada sala nueva empieza con las reglas, el ritmo y el idioma de abajo.
    Se puede jugar en { $channels }.
    { $threads ->
        [0] Cada partida se juega donde se abre.
       *[other] Cada partida abre su propio hilo.
    }
every-channel = todos los canales
starters-language = El idioma de quien la abre
choose-channels = Permitir partidas solo en…
do-threads-on = Abrir un hilo por partida

forget-question =
    {"**"}¿Borrar tu nombre y tu ID de todo lo que guarda el bot?**
    Tus puntuaciones y estadísticas se pierden para siempre, en todos los servidores. La máquina ocupa tu asiento en las partidas en curso. Los demás conservan sus partidas, donde solo queda tu color. Los mensajes ya publicados no se borran.
forget-done = Tus datos están borrados.
forget-cancelled = No se borró nada.
do-forget-me = Borrar mis datos
do-keep-me = Cancelar

posted-below = El tablero está al final del canal.
pace-asked = El ritmo cambiará cuando toda la mesa acepte.

resign-question =
    {"**"}¿Dejar esta partida?** No podrás volver.
    Si abandonas, tu efectivo y tus hoteles pasan al banco. También puedes cedérselos a la máquina o a otra persona.
resign-handed = La máquina ocupa tu asiento.
resign-offered = Ya le pregunté. El asiento es tuyo hasta que acepte.
resign-done = Abandonaste la partida.
resign-cancelled = Sigues en la partida.

games-title = ### Tus partidas
games-none = No estás en ninguna partida. `/hotels start` abre una.
games-due = 🔔 { $link } · **te toca**, vence { $when }
games-waiting = 🔔 { $link } · **te toca**
games-away = 💤 { $link } · la máquina te guarda el asiento
games-paused = ⏸️ { $link } · en pausa
games-running = 🎲 { $link } · turno { $turn }
games-lobby = 🪑 { $link } · sin empezar
games-shelved = 🗄️ { $link } · archivada en el turno { $turn }; se guarda hasta el { $until }
games-shelved-elsewhere = 🗄️ { $link } · archivada en el turno { $turn }. Reanúdala en ese servidor antes del { $until }
games-more = -# Y { $count } más.

status-title = ### Turno { $turn }: { $player }
status-last-move = Última jugada: { $player } sacó un { $roll } y cayó en la casilla { $space }.
status-paused = La partida está en pausa.
status-player = { $player } · { MONEY($cash) } en efectivo · patrimonio **{ MONEY($worth) }** · { $space ->
        [0] en el estacionamiento
       *[other] en la casilla { $space } ({ $kind })
    }
status-squares = ; recuadros libres en { $spaces }
status-for-sale = {"**"}En venta**
status-lot = { $hotel }: { MONEY($price) }, se compra en { $spaces }
status-lines = La línea del Banco está tras la casilla { $bank }, y la del Ayuntamiento, tras la { $town_hall }.
status-out = { $player } · fuera
status-land = { $hotel }: terreno vacío
status-hotel = { $hotel }: edificios { $built } de { $buildings }, { MONEY($rate) } por noche, { $entrances }
status-complete = { $hotel }: terminado y con complejo, { MONEY($rate) } por noche, { $entrances }
status-entrances = { $count ->
        [0] sin entradas
        [one] entrada en { $spaces }
       *[other] entradas en { $spaces }
    }
