log-title = ### Diario della partita · pagina { $page } di { $pages }
do-first = Inizio
do-earlier = Indietro
do-later = Avanti
do-latest = Fine

export-ready = Il resoconto della partita, mossa per mossa. I giocatori compaiono solo con il colore.

history-title = ### Partite concluse
history-empty = In questo server non si è ancora conclusa nessuna partita. `/hotels start` ne apre una.
history-game = `{ $number }` { $when } · 🏆 { $player }, davanti a { $others }
history-game-unrated = `{ $number }` { $when } · 🏆 { $player }, davanti a { $others } · non classificata
history-handed-over = { $player } (posto ceduto)
history-option = Partita { $number } · { $winner }
history-stopped = `{ $number }` { $when } · 🏁 Interrotta, senza vincitore: { $players }
history-option-stopped = Partita { $number } · interrotta
about-game = { $turns ->
        [one] 1 turno
       *[other] { $turns } turni
    }
choose-game = Vedi i risultati di una partita…

do-span-all = Di sempre
do-span-month = Questo mese
do-span-champions = Albo d’oro
do-previous = Indietro
do-next = Avanti
do-post = Mostra a tutti
refused-may-not-speak = Non puoi inviare messaggi in questo canale, quindi non posso pubblicare per te.
leaderboard-title-all = ### Classifica di sempre
leaderboard-title-month = ### Classifica · { $month }
leaderboard-title-champions = ### Albo d’oro
leaderboard-empty-month = Questo mese nessuno ha ancora un rating. Ogni mese tutti ripartono da { NUMBER(1000) }.
leaderboard-empty-champions = Ancora nessuno. Vince il titolo chi è in testa a fine mese.
leaderboard-season = 🏆 { $month } · { $champions } · { $rating }
leaderboard-others = { $count ->
        [one] un’altra persona
       *[other] altre { $count } persone
    }
leaderboard-own = -# La tua posizione: { $place }, con rating { $rating }
leaderboard-unplaced = -# Non sei ancora in classifica. Finisci una partita contro un’altra persona, senza aiuti.
leaderboard-empty-all = Nessuno ha ancora un rating. Una partita conta se almeno due persone la giocano fino in fondo, senza aiuti.
leaderboard-line = { $place } { $name } · { $rating } · { $wins ->
        [one] 1 vinta
       *[other] { $wins } vinte
    } su { $games }
league-with-leads = { $line } · davanti a tutti i rivali con rating { $leads ->
        [one] 1 volta
       *[other] { $leads } volte
    }
leaderboard-explained = -# Il rating sale quando finisci davanti ad altre persone, anche se la partita la vince un computer.
leaderboard-forgotten = una persona che ha cancellato i suoi dati
leaderboard-forgotten-lead = { $place } { leaderboard-forgotten } · { $rating }

stats-title = ### 🏨 { $name }
stats-none = {"**"}{ $name }** non ha finito nessuna partita in questo server.
stats-games = Vittorie: **{ $wins }** su **{ $games }** { $games ->
        [one] partita
       *[other] partite
    }
stats-league = { $games ->
        [0] Ancora senza rating: serve una partita finita contro un’altra persona, senza aiuti
       *[other] Rating **{ $rating }** · classificate vinte: { $wins } su { $games }
    }
stats-computers = Computer di livello { $level } battuti: **{ $ahead }** su { $met }
stats-favourite = Hotel preferito: **{ $hotel }**, che ha incassato { MONEY($earned) }
stats-best-night = Miglior incasso: **{ MONEY($amount) }** da un solo ospite
stats-forgotten = Affitti dimenticati: { $count ->
        [0] nessuno
        [one] uno, da { MONEY($nightly) } a notte
       *[other] { $count }, per { MONEY($nightly) } a notte in tutto
    }
