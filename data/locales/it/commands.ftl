command-hotels = Gioca a Hotels, il gioco da tavolo
command-start = Apri una partita in questo canale
command-board = Riporta in fondo il tabellone e i suoi pulsanti
command-status = Tutta la situazione, a parole
command-deed = Prezzi e tariffe di un hotel
command-deed-hotel = Il nome dell’hotel
command-log = Il diario della partita, turno per turno
command-history = Le partite concluse del server, o le tue nei messaggi diretti
command-leaderboard = Chi gioca meglio in questo server
command-stats = Vittorie e rating di chi gioca qui, o i tuoi livelli e record nei messaggi diretti
command-stats-player = Di chi. Lascia vuoto per vedere le tue statistiche
command-rules = Come si gioca e come si legge il tabellone
command-help = Questo elenco di comandi
command-pings = Attiva o disattiva le notifiche dei tuoi turni
command-pings-setting = Se ricevere una notifica quando una partita ti aspetta
command-settings = Regole, ritmo, lingua e canali di questo server
command-forget-me = Cancella il tuo nome e il tuo ID da tutti i dati del bot
switch-on = Sì
switch-off = No
command-games = Le tue partite in corso, prima quelle che ti aspettano
command-pause = Ferma il timer finché qualcuno non riprende
command-resume = Riprendi una partita in pausa
command-resign = Abbandona la partita, o cedi il posto al computer o a un amico
command-stop = Interrompi la partita, con classifica per patrimonio

help-title = ### Comandi
pings-on = Riceverai una notifica quando una partita ti aspetta.
pings-off = Non riceverai notifiche. `/hotels games` mostra quali partite ti aspettano.

settings =
    ### Hotels in questo server
    Ogni nuova lobby parte con le regole, il ritmo e la lingua qui sotto.
    Si può giocare in { $channels }.
    { $threads ->
        [0] Ogni partita si gioca dove viene aperta.
       *[other] Ogni partita apre il proprio thread.
    }
every-channel = tutti i canali
starters-language = La lingua di chi apre la partita
choose-channels = Consenti le partite solo in…
do-threads-on = Un thread per ogni partita

forget-question =
    {"**"}Cancellare il tuo nome e il tuo ID da tutti i dati del bot?**
    Rating e statistiche spariscono per sempre, in tutti i server. Nelle partite in corso il computer prende il tuo posto. Agli altri restano le loro partite, in cui compare solo il tuo colore. I messaggi già pubblicati restano.
forget-done = Ho cancellato i tuoi dati.
forget-cancelled = Non ho cancellato niente.
do-forget-me = Dimenticami
do-keep-me = Annulla

posted-below = Il tabellone è in fondo al canale.
pace-asked = Il ritmo cambia quando tutto il tavolo è d’accordo.

resign-question =
    {"**"}Lasciare la partita?** Non potrai rientrare.
    Se abbandoni, contanti e hotel vanno alla banca. Oppure lasciali al computer o a un amico, che continua al posto tuo.
resign-handed = Il computer ha preso il tuo posto.
resign-offered = Ho mandato l’invito. Il posto resta tuo finché non viene accettato.
resign-done = Hai abbandonato la partita.
resign-cancelled = Sei ancora in partita.

games-title = ### Le tue partite
games-none = Non sei in nessuna partita. `/hotels start` ne apre una.
games-due = 🔔 { $link } · **tocca a te**, scade { $when }
games-waiting = 🔔 { $link } · **tocca a te**
games-away = 💤 { $link } · il computer ti tiene il posto
games-paused = ⏸️ { $link } · in pausa
games-running = 🎲 { $link } · turno { $turn }
games-lobby = 🪑 { $link } · non ancora iniziata
games-shelved = 🗄️ { $link } · accantonata al turno { $turn }, la conservo fino al giorno { $until }
games-shelved-elsewhere = 🗄️ { $link } · accantonata al turno { $turn }. Riprendila in quel server entro il giorno { $until }
games-more = -# E { $count ->
        [one] un’altra
       *[other] altre { $count }
    }.

status-title = ### Turno { $turn }: { $player }
status-last-move = Ultima mossa: { $player } tira { $roll } e si ferma sulla casella { $space }.
status-paused = La partita è in pausa.
status-player = { $player } · { MONEY($cash) } in contanti · patrimonio **{ MONEY($worth) }** · { $space ->
        [0] nel parcheggio
       *[other] sulla casella { $space } ({ $kind })
    }
status-squares = ; piazzole libere: { $spaces }
status-for-sale = {"**"}In vendita**
status-lot = { $hotel }: { MONEY($price) }, caselle { $spaces }
status-lines = La linea della Banca è dopo la casella { $bank }, quella del Municipio dopo la casella { $town_hall }.
status-out = { $player } · fuori
status-land = { $hotel }: terreno vuoto
status-hotel = { $hotel }: edifici { $built } su { $buildings }, { MONEY($rate) } a notte, { $entrances }
status-complete = { $hotel }: completo di attrezzature, { MONEY($rate) } a notte, { $entrances }
status-entrances = { $count ->
        [0] nessun ingresso
        [one] ingresso sulla casella { $spaces }
       *[other] ingressi sulle caselle { $spaces }
    }
