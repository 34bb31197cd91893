ping-turn = { $who }, tocca a te in Hotels.
ping-stay = { $who }, sei ospite di un hotel. Tira per le notti.
ping-debt = { $who }, hai un conto da saldare in Hotels.
ping-bid = { $who }, c’è un hotel all’asta. Offri o passa.
ping-reminder = { $who }, il tempo per la tua mossa in Hotels sta per scadere.
ping-resumed = { $who }, la tua partita a Hotels riprende.
ping-invited = { $who }, hai un invito per una partita a Hotels.
ping-offer = { $who }, ti offrono un posto in una partita a Hotels.
ping-declined = { $who }, il posto che hai offerto in Hotels è stato rifiutato, quindi resta tuo.
ping-stop-vote = { $who }, si vota per interrompere la tua partita a Hotels.
ping-pace-vote = { $who }, si vota per cambiare il ritmo della tua partita a Hotels.
ping-away = { $who }, il computer ti tiene il posto in Hotels finché non lo riprendi.
ping-set-aside = { $who }, la tua partita a Hotels è stata accantonata. Riprendila con `/hotels games`.
ping-lobby-expired = { $who }, la tua lobby di Hotels si è chiusa prima dell’inizio della partita.
ping-closing-soon = { $who }, se nessuno gioca, la tua partita a Hotels sarà interrotta tra { $days ->
        [one] un giorno
       *[other] { $days } giorni
    }. La trovi con `/hotels games`.
ping-over = { $who }, la tua partita a Hotels è finita.

picture-refused = Qui Discord ha rifiutato l’immagine, quindi uso le parole. Un moderatore può controllare il mio permesso **Allegare file** e i limiti di caricamento del server.
upload-refused = Qui Discord ha rifiutato il file. Un moderatore può controllare i limiti di caricamento del server.
not-shown = Discord non mi ha lasciato mostrare il tavolo. Riprova con `/hotels board`.
permission-connect = **Collegarsi**
cannot-post-no-bot = In questo server ci sono i miei comandi ma non io, quindi posso scrivere solo per 15 minuti dopo un clic. Per il ritmo **In diretta** basta. Per uno più lento, chiedi a un moderatore di [aggiungermi al server](<{ $link }>).
cannot-post-private-thread = Non faccio parte di questo thread privato, quindi posso scrivere solo per 15 minuti dopo un clic. Per il ritmo **In diretta** basta. Per uno più lento, menziona qui { $bot }, così mi aggiungi.
refused-cannot-post = { $advice }

names-blocked = L’AutoMod di questo server ha bloccato una parola, quindi tralascio i nomi.
post-blocked = L’AutoMod di questo server ha bloccato il mio messaggio, forse per via di un nome.
thread-name-plain = Hotels

refused-threads-too-fast = Discord non mi lascia aprire thread così in fretta. Passa in pochi minuti.
refused-too-many-threads = Questo server ha il massimo di thread attivi consentito da Discord. Un moderatore può chiuderne qualcuno.
refused-thread-title-blocked = L’AutoMod di questo server ha bloccato il titolo del thread. Un moderatore può consentire la parola «Hotels».
refused-thread-no-permission = Per aprire un thread qui mi serve il permesso **Creare thread pubblici**. Un moderatore può darmelo.
refused-thread-no-access = Per aprire un thread qui mi serve il permesso **Visualizzare il canale**. Un moderatore può darmelo.
refused-thread-wrong-channel = Questo tipo di canale non può avere thread. Usa un canale testuale.
refused-thread-channel-gone = Il canale è stato eliminato, quindi non posso aprirci un thread.
refused-thread-unanswered = Discord non ha risposto quando ho chiesto un thread. Di solito passa in pochi minuti.
refused-thread-declined = Discord ha rifiutato di aprire un thread, non so perché. Chi gestisce il bot trova l’errore nel log.

play-from-channel = I miei turni arrivano nel canale
about-play-from-channel = Ricevi lì le notifiche. Vale anche per le nuove partite.
play-from-this-game = I miei turni arrivano nei messaggi diretti
about-play-from-this-game = In questa partita. Niente più notifiche nel canale.
play-from-all-games = Nei messaggi diretti, in tutte le mie partite
about-play-from-all-games = Ogni partita non in diretta, ora e in futuro.
chose-play-from-channel = 💬 Riceverai le notifiche nel canale di questa partita.
chose-play-from-this-game = 📬 Fatto. Ora i tuoi turni di questa partita arrivano nei messaggi diretti.
chose-play-from-all-games = 📬 Fatto. Ora i tuoi turni di tutte le partite lente arrivano nei messaggi diretti.
direct-messages-hello-this-game = 📬 I tuoi turni in { $channel } arriveranno qui. Puoi cambiare da **Altro**.
direct-messages-hello-all-games = 📬 I tuoi turni di ogni partita non in diretta arriveranno qui. Puoi cambiare con `/hotels me`.
direct-messages-heading = La tua partita in { $channel }
direct-messages-ended = -# La partita in { $channel } non arriva più qui.
direct-messages-stopped = { $who }, d’ora in poi ti mando le notifiche qui. { $why }
refused-direct-messages-closed = Discord non mi lascia scriverti. Consenti i messaggi diretti nelle **Impostazioni privacy** di questo server, poi scegli di nuovo.
refused-direct-messages-limited = Per Discord sto aprendo troppi messaggi diretti in questo momento. Scegli di nuovo più tardi.
refused-direct-messages-unanswered = Discord non ha risposto quando ti ho scritto, quindi non è cambiato niente. Riprova.
refused-no-direct-messages = Solo una partita con altri e non in diretta può arrivare nei messaggi diretti.
refused-which-game = Qui hai più partite e non so quale intendi. Usa i pulsanti sotto il suo tabellone, o questo comando nel suo canale.
refused-left-the-server = Non sei più nel server di questa partita, quindi non puoi giocarla.
