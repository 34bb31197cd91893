command-tournament = Noche de juegos para grupos de 4 a 64 personas
command-tournament-pace = En vivo o por correo. Si lo omites, en vivo
command-tournament-rounds = Cuántas rondas hay antes de la final. Si lo omites, dos
command-tournament-rules = Las reglas de cada partida. Si lo omites, modo Rápido
command-tournament-starts = Cuánto dura la inscripción. Si lo omites, 15 minutos, o un día por correo
switch-minutes-5 = En 5 minutos
switch-minutes-15 = En 15 minutos
switch-minutes-60 = En una hora
switch-minutes-1440 = En un día
switch-minutes-4320 = En 3 días

do-sign-up = Inscribirme
do-withdraw = Retirarme
do-organise = Organizar
do-my-table = Mi mesa
do-everyone = Todos
do-rejoin = Volver al torneo
do-start-now = Empezar ya
do-call-off = Cancelar torneo
do-remove-entrant = Expulsar
choose-entrant = Expulsar a alguien…

thread-name-round = Ronda { $round } · Mesa { $table }
thread-name-final = Final del torneo

tournament-sign-up =
    ### 🏆 { $name }
    Empieza { $when }. { $rounds ->
        [one] Una ronda
       *[other] { $rounds } rondas
    } en mesas de tres o cuatro, y una final entre los cuatro primeros.
tournament-scoring =
    {"**"}Puntos por puesto:** { $of4 } en mesa de cuatro, { $of3 } en mesa de tres, { $of2 } en mesa de dos.
    {"**"}Desempate:** más victorias, luego patrimonio total, luego quién se inscribió antes.
    {"**"}Abandono:** quien deja una partida o el torneo queda por detrás de quien sigue.
    {"**"}Sin jugar:** si dejas una partida antes de tu primera jugada, sumas 0. Si no te presentas, además quedas fuera hasta que pidas volver.
tournament-limits-live = -# Una partida se decide por patrimonio tras { $round } horas, o si pasa { $still } minutos parada. Si no llegó a arrancar, quien se quedó suma { $average }.
tournament-limits-post = -# Una partida se decide por patrimonio tras { $round } días, o si pasa { $still } días parada. Si no llegó a arrancar, quien se quedó suma { $average }.
tournament-entered = {"**"}Inscripciones: { $count }** · hacen falta de { $fewest } a { $most }
tournament-title = ### 🏆 { $name } · { $stage }
tournament-round = Ronda { $round } de { $rounds }
tournament-final = Final
tournament-table = Mesa { $table }
tournament-opening = ⏳ { $table } · abriéndose
tournament-playing = 🎲 { $table } · en juego
tournament-table-won = ✅ { $table } · ganó { $first }
tournament-table-computer-won = ✅ { $table } · ganó una máquina
tournament-table-finished = ✅ { $table } · terminada
tournament-table-stopped = ➖ { $table } · detenida, sin ganador
tournament-table-unplayed = ➖ { $table } · no se jugó
tournament-no-threads = ⚠️ Una mesa aún no se puede abrir, y sigo intentándolo. { $why }
tournament-ends = -# El plazo de esta ronda vence { $when }. Las partidas que sigan en juego se decidirán por patrimonio.
tournament-standings = ### Clasificación
tournament-points = { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
tournament-status-no-show = no se presentó
tournament-status-withdrew = se retiró
tournament-status-removed = expulsión
tournament-more = …y { $count } más
tournament-order = -# Juegan la final los cuatro primeros que sigan en el torneo. Desempatan las victorias y luego el patrimonio total.
tournament-order-final = -# La final decide los primeros puestos. Los puntos y el patrimonio son los de las rondas.
tournament-won = ### 🏆 ¡{ $winner } gana el torneo!
tournament-called-off = ### Torneo cancelado
tournament-off-organiser = La organización lo canceló.
tournament-off-too-few = Hacen falta { $fewest } personas, y se inscribieron menos.
tournament-off-deserted = Quedó muy poca gente para terminarlo.
tournament-off-channel-gone = Se eliminó su canal.
tournament-call =
    ### 🏆 { $stage }
    { $who }: ¡a jugar en esta mesa!
    -# La clasificación está en { $channel }.

tournament-told-won = 🏆 Tu torneo de Hotels terminó, y lo ganó { $winner }.
tournament-told-off = Tu torneo de Hotels se canceló, y no lo gana nadie. { $why }
tournament-told-not-in-final = Ya hay finalistas en tu torneo de Hotels, y no pasaste. Te diré quién gana.
tournament-told-removed = La organización te expulsó de este torneo de Hotels.
tournament-told-no-show = No hiciste ninguna jugada en tu partida del torneo de Hotels, así que sumas 0 y tu torneo termina aquí.
tournament-told-may-rejoin = No hiciste ninguna jugada en tu partida del torneo de Hotels, así que sumas 0 y quedas fuera. Para jugar de nuevo, pulsa **Mi mesa** y luego **Volver al torneo**.
tournament-told-delayed = Tu mesa del torneo de Hotels aún no se puede abrir. Sigo intentándolo, y te llamaré cuando se abra. { $why }
tournament-told-unplayed = Tu partida del torneo de Hotels no se pudo jugar, así que sumas el promedio: { $average }.

tournament-opened = La inscripción está abierta. El torneo empieza solo, o antes con **Organizar**. Para jugar tú también, pulsa **Inscribirme**.
tournament-here = Este canal tiene un torneo, así que lo publico de nuevo.
tournament-signed-up = Ya te inscribiste. Te llamaré al hilo de tu mesa cuando empiece.
tournament-rejoined = Vuelves a jugar desde la próxima ronda.
tournament-withdraw-question = ¿Dejar el torneo para siempre? Quedarás por detrás de quienes sigan, y una máquina ocupará tu asiento si estás jugando.
tournament-remove-player-question = ¿Expulsar a { $player } para siempre? Bajará al último puesto y no podrá volver. Una máquina ocupará su asiento si está jugando.
tournament-remove-entrant-question = ¿Expulsar a { $player } para siempre? Perderá su lugar y no podrá inscribirse de nuevo.
tournament-remove-outsider-question = { $player } no se inscribió. ¿Prohibirle participar para siempre? No podrá inscribirse ni sentarse en ninguna de sus mesas.
tournament-call-off-sign-up-question = ¿Cancelar el torneo definitivamente? Se perderán las inscripciones. Hasta ahora: { $count }.
tournament-call-off-play-question = ¿Cancelar el torneo definitivamente? No habrá más rondas, ni copa, ni medallas. Las partidas en curso seguirán como partidas normales. Participantes que quedan: { $count }.
tournament-withdrawn = Te retiraste.
tournament-you-missed = No hiciste ninguna jugada en tu partida, así que por ahora estás fuera.
tournament-no-table = No tienes mesa en esta ronda.
tournament-panel =
    ### Organizar el torneo
    Participantes que quedan: { $count }.
tournament-panel-sign-up =
    ### Organizar el torneo
    Inscripciones hasta ahora: { $count }. **Empezar ya** cierra la inscripción definitivamente y llama a todos a sus mesas.
tournament-begun = Ya empezó. Las mesas se están abriendo.
tournament-removed = { $player } queda fuera del torneo.
tournament-off-done = Quedó cancelado.

refused-not-an-organiser = Solo quien tenga **Gestionar eventos** o **Gestionar servidor** puede organizar un torneo.
refused-needs-threads = Cada mesa tiene su hilo, así que abre el torneo en un canal de texto.
refused-tournament-cannot-post = Para un torneo necesito publicar por mi cuenta. { $advice }
refused-tournament-over = Ese torneo ya terminó.
refused-tournament-gone = Ese torneo ya no está guardado.
refused-tournament-full = Está lleno: ya se inscribieron { $most } personas.
refused-sign-up-closed = La inscripción está cerrada.
refused-too-few-entrants = Hacen falta { $fewest } personas para empezar. Inscripciones hasta ahora: { $count }.
refused-not-entered = No participas en este torneo.
refused-entrant-barred = Te expulsaron de este torneo o lo dejaste para siempre, así que no puedes volver a entrar.
refused-table-out-of-reach = No pude acceder a su hilo.
refused-table-call = Discord no me dejó publicar en su hilo. Necesito **Enviar mensajes en hilos** aquí.
refused-entrant-in = Ya participas.
refused-entrant-withdrew = Te retiraste de este torneo.
refused-entrant-removed = La organización te expulsó de este torneo.

noted-time-called = ⏰ El torneo no puede esperar más a esta partida.
ended-time-called = Se acabó el tiempo tras { turn-count }. Gana el mayor patrimonio.

trophy-champion = GANA EL TORNEO
trophy-footer = Hotels · { $players } participantes · { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
trophy-unnamed = Huésped de incógnito
alt-trophy = Una copa de oro sobre un podio, por un torneo. Participantes: { $players }. Partidas: { $games }.
alt-trophy-place = Puesto { $place }: { $player }.
