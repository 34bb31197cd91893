ping-turn = { $who }, te toca en Hotels.
ping-stay = { $who }, te alojas en un hotel. Tira el dado de noches.
ping-debt = { $who }, tienes una factura pendiente en Hotels.
ping-bid = { $who }, se subasta un hotel. Puja o pasa.
ping-reminder = { $who }, se te acaba el tiempo para jugar en Hotels.
ping-resumed = { $who }, tu partida de Hotels continúa.
ping-invited = { $who }, te invitan a una partida de Hotels.
ping-offer = { $who }, te ofrecen un asiento en una partida de Hotels.
ping-declined = { $who }, no aceptaron tu asiento en Hotels, así que sigue siendo tuyo.
ping-stop-vote = { $who }, hay una votación para detener tu partida de Hotels.
ping-pace-vote = { $who }, hay una votación para cambiar el ritmo de tu partida de Hotels.
ping-away = { $who }, la máquina te guarda el asiento en Hotels hasta que vuelvas.
ping-set-aside = { $who }, tu partida de Hotels se archivó. Reanúdala con `/hotels games`.
ping-lobby-expired = { $who }, tu sala de Hotels se cerró sin que empezara la partida.
ping-closing-soon = { $who }, tu partida de Hotels se detendrá en { $days ->
        [one] 1 día
       *[other] { $days } días
    } si nadie juega. Búscala con `/hotels games`.
ping-over = { $who }, tu partida de Hotels terminó.

picture-refused = Discord rechazó la imagen aquí, así que va en palabras. Un moderador puede revisar mi permiso **Adjuntar archivos** y los límites de subida del servidor.
upload-refused = Discord rechazó el archivo aquí. Un moderador puede revisar los límites de subida del servidor.
not-shown = Discord no me dejó mostrar la mesa. `/hotels board` lo intenta de nuevo.
permission-connect = **Conectar**
cannot-post-no-bot = Este servidor tiene mis comandos, pero no a mí, así que solo puedo publicar durante 15 minutos tras un clic. Basta para el ritmo **En vivo**. Para uno más lento, pide a un moderador que [me añada al servidor](<{ $link }>).
cannot-post-private-thread = No estoy en este hilo privado, así que solo puedo publicar durante 15 minutos tras un clic. Basta para el ritmo **En vivo**. Para uno más lento, menciona aquí a { $bot } y así entraré.
refused-cannot-post = { $advice }

names-blocked = El AutoMod de este servidor bloqueó una palabra, así que omito los nombres.
post-blocked = El AutoMod de este servidor bloqueó mi mensaje, quizá por algún nombre.
thread-name-plain = Hotels

refused-threads-too-fast = Discord limita cuántos hilos seguidos puedo abrir aquí. Se pasa en unos minutos.
refused-too-many-threads = Este servidor tiene el máximo de hilos activos que permite Discord. Un moderador puede cerrar algunos.
refused-thread-title-blocked = El AutoMod de este servidor bloqueó el título del hilo. Un moderador puede permitir la palabra «Hotels».
refused-thread-no-permission = Para abrir un hilo necesito **Crear hilos públicos** aquí. Un moderador puede permitirlo.
refused-thread-no-access = Para abrir un hilo necesito **Ver canal** aquí. Un moderador puede permitirlo.
refused-thread-wrong-channel = Este tipo de canal no admite hilos. Usa un canal de texto.
refused-thread-channel-gone = El canal se eliminó, así que no se pueden abrir hilos en él.
refused-thread-unanswered = Discord no respondió cuando pedí un hilo. Suele arreglarse en unos minutos.
refused-thread-declined = Discord se negó a abrir un hilo y no sé por qué. Quien administra este bot tiene el error en su registro.

play-from-channel = Mis turnos llegan al canal
about-play-from-channel = Te aviso allí. Las partidas nuevas también empiezan así.
play-from-this-game = Mis turnos llegan por mensaje directo
about-play-from-this-game = En esta partida. Dejo de avisarte en el canal.
play-from-all-games = Por mensaje directo, en todas mis partidas
about-play-from-all-games = Todas las que no sean en vivo, ahora y en adelante.
chose-play-from-channel = 💬 Te avisaré en el canal de esta partida.
chose-play-from-this-game = 📬 Listo. Tus turnos de esta partida te llegarán por mensaje directo.
chose-play-from-all-games = 📬 Listo. Tus turnos de todas las partidas lentas te llegarán por mensaje directo.
direct-messages-hello-this-game = 📬 Tus turnos de { $channel } llegarán aquí. Puedes cambiarlo en **Más**.
direct-messages-hello-all-games = 📬 Tus turnos de todas las partidas que no sean en vivo llegarán aquí. Puedes cambiarlo con `/hotels me`.
direct-messages-heading = Tu partida en { $channel }
direct-messages-ended = -# La partida de { $channel } ya no llega aquí.
direct-messages-stopped = { $who }, desde ahora te avisaré aquí. { $why }
refused-direct-messages-closed = Discord no me deja escribirte. Permite los mensajes directos en los **Ajustes de privacidad** de este servidor y vuelve a elegir.
refused-direct-messages-limited = Discord dice que estoy abriendo demasiados mensajes directos. Vuelve a elegir más tarde.
refused-direct-messages-unanswered = Discord no respondió cuando te escribí, así que nada cambió. Inténtalo de nuevo.
refused-no-direct-messages = Una partida solo puede llegar por mensaje directo si juega más gente y no es en vivo.
refused-which-game = Tienes varias partidas aquí y no sé a cuál te refieres. Usa los botones de su tablero, o este comando en su canal.
refused-left-the-server = Ya no estás en el servidor de esta partida, así que no puedes jugarla.
