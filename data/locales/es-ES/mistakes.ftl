luck-and-play = { $luck } { $lost ->
        [0] Tus decisiones no te costaron nada.
        [one] Tus decisiones te costaron 1 punto.
       *[other] Tus decisiones te costaron { $lost } puntos.
    }
dice-lucky = Los dados te dieron { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }.
dice-unlucky = Los dados te costaron { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }.
dice-even = Los dados fueron justos contigo.
points-explained = Un punto es un { PERCENT(1) } de probabilidad de ganar.

mistake-none = No cometiste ningún error de peso. ¡Bien jugado!
mistake-only-small = No cometiste errores graves, pero los pequeños se acumularon.
mistake = { $made } { $better } Tu probabilidad de ganar habría sido del { PERCENT($better_chance) }, no del { PERCENT($chance) }.
mistake-same = { $made } { $better } Tu probabilidad de ganar ronda el { PERCENT($chance) } en ambos casos.
mistake-made = Elegiste «{ $move }».
mistake-lapsed-salary = No cobraste tu sueldo.
mistake-lapsed-rent = No cobraste el alquiler de { $hotel }.
mistake-lapsed-entrances = Pasaste el Ayuntamiento y dejaste una entrada sin comprar.
mistake-better-clear = Era mejor «{ $move }».
mistake-better-likely = Probablemente era mejor «{ $move }».
mistake-better-close = Había poca diferencia, pero quizá era mejor «{ $move }».
mistake-nothing-clear = Era mejor dejarlo pasar.
mistake-nothing-likely = Probablemente era mejor dejarlo pasar.
mistake-nothing-close = Había poca diferencia, pero quizá era mejor dejarlo pasar.

report-swings = Los mayores giros
report-swing = Turno { $turn }: { $colour } pasó del { PERCENT($before) } al { PERCENT($after) }.
report-choice = Turno { $turn }: { $sentence }
