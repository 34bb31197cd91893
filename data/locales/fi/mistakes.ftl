luck-and-play = { $luck } { $lost ->
        [0] Valintasi eivät maksaneet sinulle mitään.
        [one] Valintasi maksoivat sinulle 1 pisteen.
       *[other] Valintasi maksoivat sinulle { $lost } pistettä.
    }
dice-lucky = Nopat toivat sinulle { $points ->
        [one] 1 pisteen
       *[other] { $points } pistettä
    }.
dice-unlucky = Nopat veivät sinulta { $points ->
        [one] 1 pisteen
       *[other] { $points } pistettä
    }.
dice-even = Nopat olivat sinulle reiluja.
points-explained = Yksi piste on { PERCENT(1) } voittomahdollisuutta.

mistake-none = Et tehnyt varsinaisia virheitä. Hyvin pelattu!
mistake-only-small = Et tehnyt isoja virheitä, mutta pieniä kertyi.
mistake = { $made } { $better } Voittomahdollisuutesi olisi ollut { PERCENT($better_chance) } eikä { PERCENT($chance) }.
mistake-same = { $made } { $better } Voittomahdollisuutesi on kummallakin tavalla noin { PERCENT($chance) }.
mistake-made = Valintasi oli ”{ $move }”.
mistake-lapsed-salary = Et nostanut palkkaasi.
mistake-lapsed-rent = Et perinyt vuokraa hotellissa { $hotel }.
mistake-lapsed-entrances = Ohitit raatihuoneen ja jätit sisäänkäynnin ostamatta.
mistake-better-clear = ”{ $move }” olisi ollut parempi.
mistake-better-likely = ”{ $move }” olisi luultavasti ollut parempi.
mistake-better-close = Ero oli pieni, mutta ”{ $move }” olisi ehkä ollut parempi.
mistake-nothing-clear = Olisi kannattanut olla ottamatta mitään.
mistake-nothing-likely = Olisi luultavasti kannattanut olla ottamatta mitään.
mistake-nothing-close = Ero oli pieni, mutta ehkä olisi kannattanut olla ottamatta mitään.

report-swings = Suurimmat käänteet
report-swing = Vuoro { $turn }: { $colour } { PERCENT($before) } → { PERCENT($after) }.
report-choice = Vuoro { $turn }: { $sentence }
