do-review = Analisi
do-see-choices = { $count ->
        [one] La tua scelta più costosa
       *[other] Le tue { $count } scelte più costose
    }
do-chart = Grafico
do-previous-choice = Indietro
do-next-choice = Avanti
review-yours = ### La tua fortuna e il tuo gioco
review-no-choices = Non hai avuto scelte da fare.
review-took-over = Contano solo le tue scelte. La fortuna è quella del posto, dall’inizio della partita.
review-handed-on = La partita conta fino a quando hai ceduto il posto.
review-everyone = ### Tutti
review-figures = { $player } · fortuna **{ $luck }** · gioco **{ $play }**
review-explained = Un punto vale { PERCENT(1) } di probabilità di vittoria, sommata su tutta la partita. La fortuna è ciò che hanno dato i dadi. Il gioco è ciò che si è perso con le scelte, quindi il massimo è 0.
review-choice = ### Scelta costosa { $page } di { $pages } · turno { $turn }
review-close-choice = ### Scelta { $page } di { $pages } · turno { $turn } · sul filo
refused-reviews-busy = Sto preparando diverse analisi. Riprova tra un minuto.
refused-no-review = Non posso analizzare questa partita, perché il suo resoconto è incompleto.

chances-title = PROBABILITÀ DI VITTORIA
chances-key = Più colore, più probabilità
chances-rose = { $player } sale da { PERCENT($before) } a { PERCENT($after) }
chances-fell = { $player } scende da { PERCENT($before) } a { PERCENT($after) }
chances-no-swings = Nessun turno ha cambiato molto.
alt-chances = Un grafico della probabilità di vittoria di ogni giocatore, dall’inizio al turno { $turns }.
