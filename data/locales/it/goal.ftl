board-place = { $place ->
        [1] 1°
        [2] 2°
        [3] 3°
       *[other] 4°
    }
board-worth = totale
board-rounds-left = { $rounds ->
        [1] ULTIMO ROUND
       *[other] Ancora { $rounds } round
    }
alt-score = { $player } è al { $place } posto, con un patrimonio di { MONEY($worth) }.
alt-rounds-left = { $rounds ->
        [1] È l’ultimo round.
       *[other] Mancano { $rounds } round.
    }

goal-line = 🏆 { $goal } · { $length }
goal-last-standing = Vince l’ultimo a evitare la bancarotta
goal-round-limit = Vince il patrimonio più alto dopo { $rounds } round
goal-first-bankruptcy = Vince il patrimonio più alto alla prima bancarotta
goal-limit-or-bankruptcy = Vince il patrimonio più alto, dopo { $rounds } round o alla prima bancarotta
length-minutes = circa { $minutes }{"\u00A0"}min
length-turns = circa { $turns } turni a testa
preset-with-length = { $preset } · { $length }
best-preset = Ideale in { $players }. { $about }
last-round = Ultimo round!
last-round-call = 🔔 **Ultimo round!** Vince il patrimonio più alto.
rules-goal-any = 🏆 **Vince l’ultimo a evitare la bancarotta.** In Rapida, Duello e nella partita del giorno vince il patrimonio più alto dopo l’ultimo round.
rules-goal-here = 🏆 Questa partita: **{ $goal }.**{ $worth ->
        [0] {""}
       *[other] {" "}Il patrimonio è la somma dei contanti e del prezzo di listino di ciò che possiedi.
    }

do-house-rules = Varianti…
do-other-settings = Ritmo e altro…
form-rules = Varianti
form-settings = Impostazioni del server
field-round_limit = Round
field-starting_cash = Contanti iniziali
field-claims = Stipendio e affitti
field-hotels = Scelta iniziale
field-switches = Altre regole
field-pace = Ritmo delle nuove lobby
field-language = Lingua delle nuove lobby
field-threads = Thread
rule-by_hand = Li riscuoti tu
about-rule-by_hand = Riscuotili prima del prossimo tiro, o li perdi
rule-hotels = { $count ->
        [0] Nessuna: si parte dai terreni vuoti
        [one] 1 hotel a testa
       *[other] { $count } hotel a testa
    }
about-threads = Così da un canale possono partire più partite
claimed-at-this-pace = A questo ritmo stipendio e affitti si riscuotono da soli.

topic-daily = La partita del giorno
topic-seasons = Stagioni
page-daily =
    ### La partita del giorno
    `/hotels daily` è una partita Rapida privata contro due computer, dove vuoi.
    - Tutti hanno gli **stessi dadi**: cambiano solo le scelte.
    - Il **punteggio** è il tuo patrimonio finale. Abbandono e bancarotta valgono { MONEY(0) }.
    - Hai **un tentativo** al giorno, senza timer né aiuti. Il giorno cambia a mezzanotte UTC.
    - Il **par** è il punteggio del computer esperto con gli stessi dadi.
    - Finiscila giorno dopo giorno per allungare la tua 🔥 **serie**.
page-seasons =
    ### Stagioni
    Ogni mese di calendario, nel fuso orario del server, è una stagione.
    - Il rating stagionale di tutti riparte da { NUMBER(1000) }. Quello di sempre continua.
    - Una partita classificata conta nel mese in cui finisce.
    - Chi è in testa a fine mese vince il **titolo**. A pari merito lo si condivide.

    Vedi **Questo mese** e **Albo d’oro** in `/hotels leaderboard`.
