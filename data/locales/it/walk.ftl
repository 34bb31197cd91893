do-walk = Ripercorri la partita
do-walk-back = Indietro
do-walk-on = Avanti
do-walk-earlier = Svolta
do-walk-later = Svolta
choose-moment = Salta a una svolta…
choose-retry = Riprova da qui…
walk-title = { $turn ->
        [0] ### L’inizio
       *[other] ### Turno { $turn } di { $turns }
    }
walk-turn = { $turn ->
        [0] L’inizio
       *[other] Turno { $turn }
    }
walk-chances = -# Probabilità di vittoria
walk-chance = { $player } { PERCENT($chance) }
walk-chance-rose = { $player } { PERCENT($chance) } · ▲ { $change }
walk-chance-fell = { $player } { PERCENT($chance) } · ▼ { $change }
about-the-end = La fine
about-best-choice = La tua scelta era la migliore
about-close-choice = La tua scelta era quasi la migliore
about-costly-choice = La tua scelta è costata { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }

retry-title = ### Riprova · turno { $turn }
retry-in-the-game = In partita hai scelto «{ $move }»: { PERCENT($chance) } di probabilità di vittoria.
retry-best = ✅ «{ $move }»: **{ PERCENT($chance) }** di vittorie. **È la mossa migliore.**
retry-close = 👍 «{ $move }»: **{ PERCENT($chance) }** di vittorie. Quasi come la mossa migliore ({ PERCENT($best) }).
retry-worse = ❌ «{ $move }»: **{ PERCENT($chance) }** di vittorie. Un’altra mossa arriva a { PERCENT($best) }: sai trovarla?
do-back-to-the-turn = Torna al turno
refused-not-your-choice = Puoi riprovare solo da una scelta che hai fatto tu.

ask-bid-with = { $who }, **offri o passi?** Hai { MONEY($cash) }.
ask-claim = { $who }, **chiedi ciò che ti spetta?** Hai { MONEY($cash) }.
exercise-round = Round { $round } di { $limit }. Dopo l’ultimo vince il patrimonio più alto.
exercise-first-bankruptcy = Alla prima bancarotta vince il patrimonio più alto.
refused-not-an-answer = Quella mossa non è più tra le risposte di questa posizione. Riaprila.

recent-play = { $games ->
        [one] Nella tua unica partita analizzata, le tue scelte sono costate
       *[other] Nelle tue ultime { $games } partite analizzate, le tue scelte sono costate in media
    } **{ $points }** { $points ->
        [one] punto
       *[other] punti
    }
recent-each = Partita per partita, fino alla più recente: { $each }
recent-reviewing = Analizzo le tue ultime partite…
recent-costliest = Ciò che ti costa di più: **{ $kind }**, { $points ->
        [one] 1 punto
       *[other] { $points } punti
    } a partita
choice-kind-land = l’acquisto dei terreni
choice-kind-building = quanto costruire
choice-kind-entrance = gli ingressi
choice-kind-sale = cosa mettere all’asta
choice-kind-bid = le offerte
choice-kind-pick = la scelta dell’hotel iniziale
choice-kind-claim = stipendi e affitti non riscossi
