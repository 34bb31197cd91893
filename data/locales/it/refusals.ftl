refused-game-over = Quella partita è finita. `/hotels start` ne apre un’altra.
refused-not-in-game = Sei fuori da questa partita.
refused-not-your-turn = Tocca a { $player }.
refused-roll-first = Prima tira il dado.
refused-already-rolled = Hai già tirato in questo turno.
refused-not-on-offer = Non è più disponibile.
refused-not-enough-cash = Servono { MONEY($price) }, e tu hai { MONEY($cash) }.
refused-square-not-open = Quella piazzola non è disponibile per questo hotel.
refused-facilities-not-ready = Le attrezzature si aggiungono una volta sola, a un tuo hotel con tutti gli edifici e un ingresso.
refused-claim-closed = Non si può più: la richiesta è già stata fatta, o il giocatore successivo ha tirato.
refused-not-your-claim = Quella richiesta spetta a { $player }.
refused-bill-comes-first = Prima va saldato il conto di { $player }.
refused-no-such-bill = Quella fase del conto è già conclusa.
refused-not-your-bill = Quel conto è di { $player }.
refused-not-your-hotel = Puoi mettere all’asta solo un tuo hotel.
refused-no-auction = Quell’asta è finita.
refused-your-own-lot = All’asta del tuo hotel non puoi né offrire né passare.
refused-already-passed = Hai passato, e per questo hotel non puoi rientrare.
refused-already-highest = La tua offerta è la più alta. Aspetta gli altri.
refused-priced-out = L’offerta minima è { MONEY($lowest) }, e tu hai { MONEY($cash) }.
refused-bid-too-low = Ora l’offerta minima è { MONEY($lowest) }.
refused-bid-not-in-notes = Le offerte vanno a multipli di { MONEY($note) }.

refused-stale = Quel pulsante non vale più: la partita è andata avanti. Usa il messaggio più recente, o `/hotels board`.
refused-spectator = Non giochi in questa partita. Puoi aprirne una tua in un altro canale.
refused-roll-held = Il tuo tiro aspetta qualche secondo: c’è ancora qualcosa da richiedere. Partirà da solo.
refused-not-an-amount = Non è una somma di denaro. Scrivi un numero intero, come 3000 o { MONEY(3000) }.
refused-not-begun = La partita non è iniziata. Per lasciare il posto premi Esci.
refused-already-begun = La partita è già iniziata.
refused-already-seated = Giochi già come { $colour }.
refused-colour-taken = Il colore { $colour } è già preso.
refused-not-seated = Non hai un posto qui. Prima scegli un colore.
refused-last-seat = L’ultimo posto è riservato a una persona.
refused-too-few-players = Servono almeno due giocatori, e uno deve essere una persona.
refused-cannot-stop = { $guild ->
        [0] Solo chi è ancora in gioco può decidere di interrompere la partita.
       *[other] Solo chi è ancora in gioco, o chi ha il permesso Gestire i canali, può decidere di interrompere la partita.
    }
refused-cannot-close-lobby = { $guild ->
        [0] Solo chi ha aperto questa lobby può chiuderla.
       *[other] Solo chi ha aperto questa lobby, o chi ha il permesso Gestire i canali, può chiuderla.
    }
refused-cannot-remove = { $guild ->
        [0] Solo chi ha aperto questa lobby può rimuovere un giocatore.
       *[other] Solo chi ha aperto questa lobby, o chi ha il permesso Gestire i canali, può rimuovere un giocatore.
    }
refused-already-gone = Quella persona non è più in questa lobby.
refused-rule-fixed-by-pace = Per posta la riscossione è sempre automatica. Prima scegli un altro ritmo.
refused-shelved = Questa partita è stata accantonata. Chi ci gioca può riprenderla da `/hotels games`.
refused-already-resumed = Quella partita è già stata ripresa. Trovi il link in `/hotels games`.
refused-another-server = Una partita si può riprendere solo nel server in cui è iniziata.
refused-channel-in-use = In questo canale c’è già una partita. `/hotels board` la riporta in fondo.
refused-channel-idle = In questo canale c’è una partita ferma: { $link }
    Se nessuno dei suoi giocatori torna, potrai aprirne un’altra qui { $when }. Loro possono chiuderla prima con `/hotels stop`.
refused-lobby-is-open = La tua lobby è già aperta: { $link }
    Inizia la partita, o chiudi la lobby da lì con `/hotels stop`.
refused-too-many-lobbies = Hai già { $most } lobby aperte. Inizia una partita, o chiudi una lobby con `/hotels stop`.
    { $links }
refused-already-agreed = Hai già accettato di interrompere. La partita finisce quando accettano anche gli altri.
refused-same-pace = Il ritmo è già quello.
refused-already-agreed-on-pace = Hai già accettato. Il ritmo cambia quando accettano anche gli altri.
refused-nothing-to-decline = Il tiro non sta aspettando una tua richiesta.
refused-no-rent-due = Non c’è nessun ospite ai tuoi ingressi.
refused-paused = La partita è in pausa. Ogni giocatore può premere Riprendi.
refused-already-paused = La partita è già in pausa.
refused-not-paused = La partita non è in pausa.
refused-no-pauses-left = Hai usato le tue { $most } pause in questa partita. Un altro giocatore può metterla in pausa per te.
refused-no-time-to-undo = La mossa resta: il tuo tempo per scegliere è scaduto.
refused-too-late-to-undo = È troppo tardi per annullare: la partita è andata avanti.
refused-not-your-undo = Solo { $player } può annullare quella mossa.
refused-not-away = Il posto è già tuo.
refused-not-your-offer = Quel posto non è stato offerto a te.
refused-friend-has-played = Chi ha già avuto un posto in questa partita non può prenderne un altro.
refused-friend-is-a-bot = Scegli una persona. Un bot non può prendere un posto.
refused-hints-off = A questo tavolo gli aiuti sono disattivati.

refused-no-game = In questo canale non ci sono partite. `/hotels start` ne apre una.
refused-channel-taken = In questo canale c’è già una partita: { $link }
    `/hotels board` la riporta in fondo.
refused-thread-locked = Questo thread è bloccato. Sbloccalo, o inizia in un altro.
refused-missing-permissions = Per giocare qui { $count ->
        [one] mi serve il permesso { $permissions }. Chiedi a un moderatore di darmelo
       *[other] mi servono i permessi { $permissions }. Chiedi a un moderatore di darmeli
    } in questo canale.
refused-channel-not-allowed = In questo server si gioca a Hotels in { $channels }.
refused-not-a-manager = Solo chi ha il permesso **Gestire il server** può cambiare queste impostazioni.
refused-not-your-rematch = La rivincita è per chi ha giocato. Scegli un colore libero, o apri una partita con `/hotels start`.
refused-game-gone = Quella partita non è più in archivio. `/hotels start` ne apre un’altra.
refused-replay-coming = Sto preparando il tuo replay.
refused-replays-busy = Sto preparando diversi replay. Riprova tra un minuto.
refused-too-large = Il file sarebbe più grande di quanto Discord consente qui.
refused-unreadable = Questa partita è danneggiata e non può continuare. `/hotels start` ne apre un’altra.
refused-slow-down = Piano! Questo clic non conta. Puoi premere un pulsante { $most } volte in { $seconds } secondi, e la risposta richiede un attimo.
refused-restarting = Il bot si sta riavviando, quindi non è cambiato niente. Riprova tra un attimo.
refused-too-busy = Ora il bot è troppo occupato, quindi non è cambiato niente. Riprova tra qualche secondo.
refused-unknown-hotel = Indica un solo hotel tra { $hotels }.

permission-view_channel = **Visualizzare il canale**
permission-send_messages = **Inviare messaggi**
permission-send_messages_in_threads = **Inviare messaggi nei thread**
permission-create_public_threads = **Creare thread pubblici**
permission-attach_files = **Allegare file**

error-not-stored = Il database non ha risposto, quindi non è cambiato niente. Riprova.
error-unsure = Il database ha smesso di rispondere, quindi non so se è andata a buon fine. Tra un attimo lo vedrai sul tabellone.
error-unexpected = Qualcosa è andato storto da parte mia. `/hotels board` mostra a che punto è la partita.

do-never-mind = Lascia stare
never-mind = Non è cambiato niente.
