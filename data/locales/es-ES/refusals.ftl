refused-game-over = Esa partida ya terminó. `/hotels start` abre otra.
refused-not-in-game = Estás fuera de esta partida.
refused-not-your-turn = Le toca a { $player }.
refused-roll-first = Primero tira el dado.
refused-already-rolled = Ya tiraste en este turno.
refused-not-on-offer = Eso ya no está disponible.
refused-not-enough-cash = Cuesta { MONEY($price) }, y tienes { MONEY($cash) }.
refused-square-not-open = Ese recuadro no está libre para este hotel.
refused-facilities-not-ready = El complejo necesita un hotel tuyo con todos sus edificios y una entrada, y solo se añade una vez.
refused-claim-closed = Eso ya no se puede reclamar: ya se hizo, o ya tiró el siguiente.
refused-not-your-claim = Eso solo lo puede reclamar { $player }.
refused-bill-comes-first = Antes hay que saldar la factura de { $player }.
refused-no-such-bill = Ese paso de la factura ya terminó.
refused-not-your-bill = Esa factura es de { $player }.
refused-not-your-hotel = Solo puedes subastar un hotel tuyo.
refused-no-auction = Esa subasta ya terminó.
refused-your-own-lot = No puedes pujar ni pasar en la subasta de tu propio hotel.
refused-already-passed = Ya pasaste, y no puedes volver a pujar por este hotel.
refused-already-highest = Tu puja es la más alta. Espera a los demás.
refused-priced-out = La puja mínima es de { MONEY($lowest) }, y tienes { MONEY($cash) }.
refused-bid-too-low = Ahora la puja mínima es de { MONEY($lowest) }.
refused-bid-not-in-notes = Las pujas van en múltiplos de { MONEY($note) }.

refused-stale = La partida avanzó desde ese botón. Usa el mensaje más reciente, o `/hotels board`.
refused-spectator = No juegas en esta partida. Puedes abrir la tuya en otro canal.
refused-roll-held = Tu tirada espera unos segundos por si alguien reclama algo. Se hará sola.
refused-not-an-amount = Eso no es una cantidad. Escribe un número entero, como 3000 o { MONEY(3000) }.
refused-not-begun = La partida no ha empezado. Para dejar tu asiento, pulsa Salir.
refused-already-begun = La partida ya empezó.
refused-already-seated = Tu color ya es { $colour }.
refused-colour-taken = El color { $colour } está ocupado.
refused-not-seated = No tienes asiento aquí. Primero elige un color.
refused-last-seat = El último asiento se reserva para una persona.
refused-too-few-players = Hacen falta al menos dos participantes, y uno debe ser una persona.
refused-cannot-stop = { $guild ->
        [0] Solo quienes siguen jugando pueden decidir detener esta partida.
       *[other] Solo quienes siguen jugando, o quien tenga Gestionar canales, pueden decidir detener esta partida.
    }
refused-cannot-close-lobby = { $guild ->
        [0] Solo quien abrió esta sala puede cerrarla.
       *[other] Solo quien abrió esta sala, o quien tenga Gestionar canales, puede cerrarla.
    }
refused-cannot-remove = { $guild ->
        [0] Solo quien abrió esta sala puede expulsar a alguien.
       *[other] Solo quien abrió esta sala, o quien tenga Gestionar canales, puede expulsar a alguien.
    }
refused-already-gone = Ya no está en esta sala.
refused-rule-fixed-by-pace = Por correo, el cobro siempre es automático. Elige antes otro ritmo.
refused-shelved = Esta partida está archivada. Quienes la jugaban pueden reanudarla desde `/hotels games`.
refused-already-resumed = Esa partida ya se reanudó. El enlace está en `/hotels games`.
refused-another-server = Una partida solo se puede reanudar en el servidor donde empezó.
refused-channel-in-use = Este canal ya tiene una partida. `/hotels board` la trae al final del canal.
refused-channel-idle = Este canal tiene una partida parada: { $link }
    Si no vuelve nadie, podrás abrir otra aquí { $when }. Quienes la juegan pueden terminarla antes con `/hotels stop`.
refused-lobby-is-open = Tu sala ya está abierta: { $link }
    Empieza la partida, o cierra allí la sala con `/hotels stop`.
refused-too-many-lobbies = Ya tienes { $most } salas abiertas. Empieza en una, o cierra una con `/hotels stop`.
    { $links }
refused-already-agreed = Ya aceptaste detener la partida. Terminará cuando acepten los demás.
refused-same-pace = Ese ya es el ritmo.
refused-already-agreed-on-pace = Ya aceptaste. El ritmo cambiará cuando acepten los demás.
refused-nothing-to-decline = La tirada no espera a que reclames nada.
refused-no-rent-due = No hay nadie en tus entradas.
refused-paused = La partida está en pausa. Cualquiera de la mesa puede pulsar Reanudar.
refused-already-paused = La partida ya está en pausa.
refused-not-paused = La partida no está en pausa.
refused-no-pauses-left = Ya usaste tus { $most } pausas de esta partida. Otra persona puede pausarla por ti.
refused-no-time-to-undo = Esa jugada se queda: se acabó tu tiempo para decidir.
refused-too-late-to-undo = Es tarde para deshacerlo: la partida ya avanzó.
refused-not-your-undo = Solo { $player } puede deshacerlo.
refused-not-away = Tu asiento ya es tuyo.
refused-not-your-offer = Ese asiento no te lo ofrecen a ti.
refused-friend-has-played = Quien ya tuvo asiento en esta partida no puede ocupar otro.
refused-friend-is-a-bot = Elige a una persona. Un bot no puede ocupar un asiento.
refused-hints-off = En esta mesa no hay pistas.

refused-no-game = No hay partida en este canal. `/hotels start` abre una.
refused-channel-taken = Este canal ya tiene una partida: { $link }
    `/hotels board` la trae al final del canal.
refused-thread-locked = Este hilo está bloqueado. Desbloquéalo o empieza en otro.
refused-missing-permissions = Para jugar aquí necesito { $permissions }. Pide a un moderador que me dé { $count ->
        [one] ese permiso
       *[other] esos permisos
    } en este canal.
refused-channel-not-allowed = En este servidor, Hotels se juega en { $channels }.
refused-not-a-manager = Solo quien tenga **Gestionar servidor** puede cambiar estos ajustes.
refused-not-your-rematch = La revancha es para quienes jugaron. Elige un color libre, o abre una partida con `/hotels start`.
refused-game-gone = Esa partida ya no está guardada. `/hotels start` abre otra.
refused-replay-coming = Estoy preparando tu repetición.
refused-replays-busy = Estoy preparando varias repeticiones. Inténtalo de nuevo en un minuto.
refused-too-large = El archivo superaría el tamaño que Discord permite aquí.
refused-unreadable = Esta partida está dañada y no puede continuar. `/hotels start` abre otra.
refused-slow-down = Más despacio: eso no se hizo. Puedes pulsar un botón { $most } veces en { $seconds } segundos, y necesita un momento para responder.
refused-restarting = El bot se está reiniciando, así que nada cambió. Inténtalo de nuevo en un momento.
refused-too-busy = El bot está muy ocupado, así que eso no se hizo. Inténtalo de nuevo en unos segundos.
refused-unknown-hotel = Indica un solo hotel. Son { $hotels }.

permission-view_channel = **Ver canal**
permission-send_messages = **Enviar mensajes**
permission-send_messages_in_threads = **Enviar mensajes en hilos**
permission-create_public_threads = **Crear hilos públicos**
permission-attach_files = **Adjuntar archivos**

error-not-stored = La base de datos no respondió, así que nada cambió. Inténtalo de nuevo.
error-unsure = La base de datos dejó de responder, y no sé si eso se hizo. El tablero lo mostrará en un momento.
error-unexpected = Algo falló de mi lado. `/hotels board` muestra cómo está la partida.

do-never-mind = Mejor no
never-mind = Nada cambió.
