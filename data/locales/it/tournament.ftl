command-tournament = Un torneo da 4 a 64 persone
command-tournament-pace = In diretta o per posta. Se lasci vuoto, in diretta
command-tournament-rounds = Quante manche prima della finale. Se lasci vuoto, due
command-tournament-rules = La modalità di ogni partita. Se lasci vuoto, Rapida
command-tournament-starts = Quanto restano aperte le iscrizioni. Se lasci vuoto, 15 minuti (per posta, un giorno)
switch-minutes-5 = Tra 5 minuti
switch-minutes-15 = Tra 15 minuti
switch-minutes-60 = Tra un’ora
switch-minutes-1440 = Tra un giorno
switch-minutes-4320 = Tra 3 giorni

do-sign-up = Iscriviti
do-withdraw = Ritirati
do-organise = Organizza
do-my-table = Il mio tavolo
do-everyone = Tutti
do-rejoin = Rientro in gara
do-start-now = Inizia ora
do-call-off = Annulla torneo
do-remove-entrant = Rimuovi
choose-entrant = Rimuovi qualcuno…

thread-name-round = Manche { $round } · Tavolo { $table }
thread-name-final = Finale del torneo

tournament-sign-up =
    ### 🏆 { $name }
    Inizia { $when }. { $rounds ->
        [one] Una manche
       *[other] { $rounds } manche
    } a tavoli da tre o quattro, poi i primi quattro giocano la finale.
tournament-scoring =
    {"**"}Punti per piazzamento:** { $of4 } a un tavolo da quattro, { $of3 } da tre, { $of2 } da due.
    {"**"}Parità:** contano le vittorie, poi il patrimonio totale, poi l’ordine di iscrizione.
    {"**"}Ritiri:** chi lascia una partita o il torneo finisce dietro a chi resta.
    {"**"}Nessuna mossa:** se lasci una partita prima della tua prima mossa, fai 0 punti. Se non ti presenti, resti anche fuori finché non chiedi di rientrare.
tournament-limits-live = -# Una partita si decide per patrimonio dopo { $round } ore, o se resta ferma per { $still } minuti. Se non è mai iniziata, chi resta ottiene { $average } punti.
tournament-limits-post = -# Una partita si decide per patrimonio dopo { $round } giorni, o se resta ferma per { $still } giorni. Se non è mai iniziata, chi resta ottiene { $average } punti.
tournament-entered = {"**"}Iscritti: { $count }** · ne servono da { $fewest } a { $most }
tournament-title = ### 🏆 { $name } · { $stage }
tournament-round = Manche { $round } di { $rounds }
tournament-final = Finale
tournament-table = Tavolo { $table }
tournament-opening = ⏳ { $table } · in apertura
tournament-playing = 🎲 { $table } · in gioco
tournament-table-won = ✅ { $table } · ha vinto { $first }
tournament-table-computer-won = ✅ { $table } · ha vinto un computer
tournament-table-finished = ✅ { $table } · partita finita
tournament-table-stopped = ➖ { $table } · partita interrotta, senza vincitore
tournament-table-unplayed = ➖ { $table } · partita non giocata
tournament-no-threads = ⚠️ Non riesco ancora ad aprire un tavolo, ma continuo a provare. { $why }
tournament-ends = -# Questa manche scade { $when }. Le partite ancora in corso si decideranno per patrimonio.
tournament-standings = ### Classifica
tournament-points = { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }
tournament-status-no-show = assente
tournament-status-withdrew = ritiro
tournament-status-removed = esclusione
tournament-more = …e { $count ->
        [one] un’altra persona
       *[other] altre { $count } persone
    }
tournament-order = -# I primi quattro ancora in gara giocano la finale. A pari punti contano le vittorie, poi il patrimonio totale.
tournament-order-final = -# La finale decide i primi posti. Punti e patrimonio sono quelli delle manche.
tournament-won = ### 🏆 { $winner } vince il torneo!
tournament-called-off = ### Il torneo è annullato
tournament-off-organiser = L’ha annullato chi organizza.
tournament-off-too-few = Servono { $fewest } persone, e se ne sono iscritte meno.
tournament-off-deserted = Sono rimaste troppo poche persone per finirlo.
tournament-off-channel-gone = Il suo canale è stato eliminato.
tournament-call =
    ### 🏆 { $stage }
    { $who }: si gioca a questo tavolo.
    -# La classifica è in { $channel }.

tournament-told-won = 🏆 Il tuo torneo di Hotels è finito: ha vinto { $winner }.
tournament-told-off = Il tuo torneo di Hotels è annullato, senza vincitore. { $why }
tournament-told-not-in-final = I finalisti del tuo torneo di Hotels sono decisi, e tu non ci sei. Ti dirò chi vince.
tournament-told-removed = Chi organizza ti ha tolto il posto in questo torneo di Hotels.
tournament-told-no-show = Non hai fatto mosse nella tua partita del torneo di Hotels, quindi fai 0 punti e il tuo torneo finisce qui.
tournament-told-may-rejoin = Non hai fatto mosse nella tua partita del torneo di Hotels, quindi fai 0 punti e resti fuori. Per tornare a giocare premi **Il mio tavolo**, poi **Rientro in gara**.
tournament-told-delayed = Non riesco ancora ad aprire il tuo tavolo del torneo di Hotels. Continuo a provare e ti chiamo appena è pronto. { $why }
tournament-told-unplayed = La tua partita del torneo di Hotels non si è potuta giocare, quindi ottieni la media: { $average } punti.

tournament-opened = Le iscrizioni sono aperte. Il torneo inizia da solo, o prima con **Organizza**. Per giocare anche tu premi **Iscriviti**.
tournament-here = In questo canale c’è un torneo, quindi lo ripubblico.
tournament-signed-up = Iscrizione fatta. All’inizio ti chiamerò nel thread del tuo tavolo.
tournament-rejoined = Sei di nuovo in gara, dalla prossima manche.
tournament-withdraw-question = Lasciare il torneo per sempre? Finisci dietro a tutti quelli che restano e, se stai giocando, un computer prende il tuo posto.
tournament-remove-player-question = Rimuovere { $player } per sempre? Scende in fondo alla classifica e non può rientrare. Se sta giocando, un computer prende il suo posto.
tournament-remove-entrant-question = Rimuovere { $player } per sempre? Perde il posto e non può più iscriversi.
tournament-remove-outsider-question = { $player } non è tra gli iscritti. Escludere questa persona per sempre? Non potrà iscriversi né sedersi ai tavoli del torneo.
tournament-call-off-sign-up-question = Annullare il torneo per sempre? Le iscrizioni andranno perse. Iscritti finora: { $count }.
tournament-call-off-play-question = Annullare il torneo per sempre? Niente più manche, né titolo, né medaglie. Le partite in corso continuano come partite normali. Ancora in gara: { $count }.
tournament-withdrawn = Hai lasciato il torneo.
tournament-you-missed = Non hai fatto mosse nella tua partita, quindi resti fuori.
tournament-no-table = In questa manche non hai un tavolo.
tournament-panel =
    ### Organizza il torneo
    Ancora in gara: { $count }.
tournament-panel-sign-up =
    ### Organizza il torneo
    Iscritti finora: { $count }. **Inizia ora** chiude per sempre le iscrizioni e chiama tutti ai tavoli.
tournament-begun = È iniziato. Sto aprendo i tavoli.
tournament-removed = { $player } è fuori dal torneo.
tournament-off-done = Torneo annullato.

refused-not-an-organiser = Solo chi ha il permesso **Gestire gli eventi** o **Gestire il server** può organizzare un torneo.
refused-needs-threads = Ogni tavolo ha un thread, quindi apri il torneo in un canale testuale.
refused-tournament-cannot-post = Per un torneo devo poter scrivere di mia iniziativa. { $advice }
refused-tournament-over = Quel torneo è finito.
refused-tournament-gone = Quel torneo non è più in archivio.
refused-tournament-full = È al completo: si sono iscritte { $most } persone.
refused-sign-up-closed = Le iscrizioni sono chiuse.
refused-too-few-entrants = Per iniziare servono { $fewest } persone. Iscritti finora: { $count }.
refused-not-entered = Non partecipi a questo torneo.
refused-entrant-barred = Ti hanno tolto il posto in questo torneo o l’hai lasciato per sempre, quindi non puoi rientrare.
refused-table-out-of-reach = Non ho potuto raggiungere il suo thread.
refused-table-call = Discord non mi ha lasciato scrivere nel suo thread. Qui mi serve il permesso **Inviare messaggi nei thread**.
refused-entrant-in = Partecipi già.
refused-entrant-withdrew = Hai lasciato questo torneo.
refused-entrant-removed = Chi organizza ti ha tolto il posto in questo torneo.

noted-time-called = ⏰ Il torneo non può più aspettare questa partita.
ended-time-called = Tempo scaduto dopo { turn-count }. Vince il patrimonio più alto.

trophy-champion = VINCE IL TORNEO
trophy-footer = Hotels · { $players } giocatori · { $games ->
        [one] 1 partita
       *[other] { $games } partite
    }
trophy-unnamed = Ospite in incognito
alt-trophy = Una coppa d’oro su un podio, per un torneo. Giocatori: { $players }. Partite: { $games }.
alt-trophy-place = { $place }° posto: { $player }.
