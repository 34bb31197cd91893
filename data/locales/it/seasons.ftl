podium-title = ### 🏆 La stagione di { $month } è finita
podium-next = -# È iniziata una nuova stagione, con tutti a { NUMBER(1000) }. La vedi in `/hotels leaderboard`.
podium-champion = 1° POSTO · { $month }
podium-footer = Hotels · una stagione di { $games ->
        [one] 1 partita
       *[other] { $games } partite
    }
alt-podium = Una coppa d’oro su un podio, per la stagione di { $month }.

field-time-zone = Fuso orario
about-time-zone = Per tornei e stagioni. Basta una città o una nazione
field-podium = Stagioni
do-podium-on = Pubblica il podio a fine stagione
settings-seasons = 🕗 { $zone } · { $podium ->
        [0] nessun podio
       *[other] podio a fine stagione
    }

do-export-csv = Esporta in CSV
csv-ready = Aprilo con un foglio di calcolo qualsiasi. Un nome che non inizia con una lettera ha davanti un apostrofo, così resta testo.
csv-cut-short = In un solo file non ci sta di più, quindi manca la fine dell’elenco.
refused-export-coming = Sto già preparando un’esportazione per questo server. Riprova quando è arrivata.

choose-void = Invalida un risultato della stagione…
do-void = Invalida
history-voided = `{ $number }` { $when } · 🚫 Invalidata: { $players }
history-option-voided = Partita { $number } · invalidata
void-question = Invalidare per sempre la partita { $number }? Ricalcolo rating e statistiche come se non fosse mai stata giocata, e lo annuncio in questo canale. I punti di un torneo restano.
void-under-way = Ricalcolo la stagione…
void-done = Partita invalidata.
void-told = 🚫 { $manager } ha invalidato la partita { $number }. { $count ->
        [0] Rating e statistiche tornano com’erano prima.
        [one] Ho ricalcolato rating e statistiche, compresa la partita successiva.
       *[other] Ho ricalcolato rating e statistiche, comprese le { $count } partite successive.
    }
refused-cannot-void = Si può invalidare solo un risultato della stagione in corso, e una volta sola.
refused-not-a-league-manager = Solo chi ha il permesso **Gestire il server** può invalidare un risultato o esportare il campionato.
