luck-and-play = { $luck } { $lost ->
        [0] Suas escolhas não custaram nada.
        [1] Suas escolhas custaram 1 ponto.
       *[other] Suas escolhas custaram { $lost } pontos.
    }
dice-lucky = Os dados deram a você { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }.
dice-unlucky = Os dados tiraram de você { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }.
dice-even = Os dados foram justos com você.
points-explained = Um ponto é { PERCENT(1) } de chance de vitória.

mistake-none = Você não cometeu nenhum erro de verdade. Mandou bem!
mistake-only-small = Você não cometeu nenhum erro grande, mas os pequenos foram somando.
mistake = { $made } { $better } Sua chance de vitória teria sido de { PERCENT($better_chance) }, e não de { PERCENT($chance) }.
mistake-same = { $made } { $better } Sua chance de vitória fica perto de { PERCENT($chance) } nos dois casos.
mistake-made = Você escolheu “{ $move }”.
mistake-lapsed-salary = Você não sacou seu salário.
mistake-lapsed-rent = Você não cobrou o aluguel em { $hotel }.
mistake-lapsed-entrances = Você passou pela Prefeitura e deixou de comprar uma entrada.
mistake-better-clear = “{ $move }” era melhor.
mistake-better-likely = “{ $move }” provavelmente era melhor.
mistake-better-close = Foi por pouco, mas “{ $move }” talvez fosse melhor.
mistake-nothing-clear = Era melhor não pegar nada.
mistake-nothing-likely = Provavelmente era melhor não pegar nada.
mistake-nothing-close = Foi por pouco, mas talvez fosse melhor não pegar nada.

report-swings = Maiores viradas
report-swing = Turno { $turn }: { $colour } foi de { PERCENT($before) } para { PERCENT($after) }.
report-choice = Turno { $turn }: { $sentence }
