luck-and-play = { $luck } { $lost ->
        [0] Le tue scelte non ti sono costate niente.
        [one] Le tue scelte ti sono costate 1 punto.
       *[other] Le tue scelte ti sono costate { $lost } punti.
    }
dice-lucky = I dadi ti hanno dato { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }.
dice-unlucky = I dadi ti hanno tolto { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }.
dice-even = Con te i dadi sono stati equi.
points-explained = Un punto vale { PERCENT(1) } di probabilità di vittoria.

mistake-none = Non hai fatto veri errori. Ben giocato!
mistake-only-small = Nessun grosso errore, ma quelli piccoli si sono sommati.
mistake = { $made } { $better } Probabilità di vittoria: avresti avuto { PERCENT($better_chance) } invece di { PERCENT($chance) }.
mistake-same = { $made } { $better } In entrambi i casi hai circa { PERCENT($chance) } di probabilità di vittoria.
mistake-made = Hai scelto «{ $move }».
mistake-lapsed-salary = Non hai riscosso lo stipendio.
mistake-lapsed-rent = Non hai riscosso l’affitto dell’hotel { $hotel }.
mistake-lapsed-entrances = Hai superato il Municipio rinunciando a comprare un ingresso.
mistake-better-clear = Era meglio «{ $move }».
mistake-better-likely = Probabilmente era meglio «{ $move }».
mistake-better-close = Di poco, ma forse era meglio «{ $move }».
mistake-nothing-clear = Era meglio non prendere niente.
mistake-nothing-likely = Probabilmente era meglio non prendere niente.
mistake-nothing-close = Di poco, ma forse era meglio non prendere niente.

report-swings = Le svolte principali
report-swing = Turno { $turn }: { $colour } passa da { PERCENT($before) } a { PERCENT($after) }.
report-choice = Turno { $turn }: { $sentence }
