about-pace-untimed = Prenditi tutto il tempo che vuoi
lobby-group-paces = -# Qui posso scrivere solo per 15 minuti dopo un clic, troppo poco per i ritmi lenti. Per una partita lenta scegli **Senza timer**, o gioca in un server.
unrated-no-server = Non classificata: contano solo le partite nei canali di un server.
games-private = 🔒 Partita privata · turno { $turn }
do-try-again = Riprova da qui
do-continue-private = Continua dal turno { $turn }
refused-only-in-a-server = Funziona solo in un server. Usalo in uno dei suoi canali.
refused-no-channel = Discord non mi ha detto che canale è questo. Riprova in un canale testuale.
refused-nobody-else-here = Solo tu puoi vedere questa partita. Per giocare con gli amici usa `/hotels start` in un server o in una chat di gruppo.
refused-another-chat = Questa partita si può riprendere solo nella chat in cui è iniziata.
refused-external-apps-denied = Questo server non mi ha aggiunto e non ti dà il permesso **Usare app esterne**, quindi nessun altro vedrebbe la partita. Gioca in una chat di gruppo o con me nei messaggi diretti.

command-daily = La partita breve di oggi: stessi dadi per tutti, si gioca in privato
games-daily = 📅 Partita del giorno · turno { $turn }
do-continue-daily = Partita del giorno, turno { $turn }
do-share-daily = Condividi qui
refused-daily-is-your-own = La partita del giorno puoi finirla solo tu. Per abbandonarla premi **Altro**.
daily-title = ### Partita del giorno · { $day }
daily-summary = **{ $place }°** posto al tavolo, patrimonio **{ MONEY($worth) }** · 🔥 { $count ->
        [one] 1 giorno
       *[other] { $count } giorni di fila
    }
daily-ranking = {"**"}Questo server** · { $count ->
        [one] 1 partita finita
       *[other] { $count } partite finite
    }
daily-line = `{ $place }` { $who } · { MONEY($worth) }
daily-next = -# Prossima partita: { $when }, con `/hotels daily`.
daily-ready = -# La partita di oggi è pronta: `/hotels daily`.
daily-shared =
    { $who } ha giocato la partita del giorno { $day }. { $summary }
    -# Con `/hotels daily` giochi quella di oggi: stessi dadi per tutti.
daily-card-title = Hotels · { $day }
daily-card-worth = { MONEY($worth) }
daily-card-out = FUORI
daily-card-streak = SERIE
daily-alt = La scheda della partita del giorno { $day }: { $place }° posto, patrimonio di { MONEY($worth) } e serie di { $count }.
refused-daily-over = Quella partita del giorno è finita. Con `/hotels daily` trovi il tuo risultato o la partita di oggi.
refused-daily-was-played = Hai giocato la partita di oggi prima di cancellare i tuoi dati, e c’è un solo tentativo al giorno. La prossima sarà pronta { $when }.
refused-private-game-waits = Una partita privata non ha timer, quindi ti aspetta comunque. La ritrovi con `/hotels board`.
refused-your-game-is-here = Hai già una partita qui: { $link }
    `/hotels board` la riporta in fondo, e `/hotels stop` la chiude per fartene iniziare un’altra.
refused-pace-too-slow = Quel ritmo è troppo lento per questo tavolo.
