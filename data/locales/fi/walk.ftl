do-walk = Käy peli läpi
do-walk-back = Edellinen
do-walk-on = Seuraava
do-walk-earlier = Käänne
do-walk-later = Käänne
choose-moment = Siirry käännekohtaan…
choose-retry = Yritä tästä uudelleen…
walk-title = { $turn ->
        [0] ### Alku
       *[other] ### Vuoro { $turn }/{ $turns }
    }
walk-turn = { $turn ->
        [0] Alku
       *[other] Vuoro { $turn }
    }
walk-chances = -# Voittomahdollisuus
walk-chance = { $player } { PERCENT($chance) }
walk-chance-rose = { $player } { PERCENT($chance) } · ▲ { $change }
walk-chance-fell = { $player } { PERCENT($chance) } · ▼ { $change }
about-the-end = Loppu
about-best-choice = Valintasi oli paras
about-close-choice = Valintasi oli lähes paras
about-costly-choice = Valintasi maksoi { $points ->
        [one] 1 pisteen
       *[other] { $points } pistettä
    }

retry-title = ### Uusi yritys · vuoro { $turn }
retry-in-the-game = Pelissä valintasi oli ”{ $move }”: voittomahdollisuus { PERCENT($chance) }.
retry-best = ✅ ”{ $move }” voittaa **{ PERCENT($chance) }** peleistä. **Se on paras siirto.**
retry-close = 👍 ”{ $move }” voittaa **{ PERCENT($chance) }** peleistä. Se on lähellä parasta siirtoa ({ PERCENT($best) }).
retry-worse = ❌ ”{ $move }” voittaa **{ PERCENT($chance) }** peleistä. Toinen siirto voittaa { PERCENT($best) }: löydätkö sen?
do-back-to-the-turn = Takaisin vuoroon
refused-not-your-choice = Voit yrittää uudelleen vain valinnasta, jonka teit itse.

ask-bid-with = { $who }, **tarjous vai passi?** Rahaa { MONEY($cash) }.
ask-claim = { $who }, **peritkö saatavasi?** Rahaa { MONEY($cash) }.
exercise-round = Kierros { $round }/{ $limit }. Lopuksi rikkain voittaa.
exercise-first-bankruptcy = Rikkain voittaa, kun joku tekee konkurssin.
refused-not-an-answer = Se siirto ei ole enää tämän tilanteen vaihtoehto. Avaa tilanne uudelleen.

recent-play = { $games ->
        [one] Ainoassa analysoidussa pelissäsi valintasi maksoivat
       *[other] { $games } viimeisimmässä analysoidussa pelissäsi valintasi maksoivat keskimäärin
    } **{ $points }** { $points ->
        [one] pisteen
       *[other] pistettä
    }
recent-each = Peleittäin, uusin viimeisenä: { $each }
recent-reviewing = Analysoin viimeisimpiä pelejäsi…
recent-costliest = Kalleinta sinulle: **{ $kind }**, { $points ->
        [one] 1 piste
       *[other] { $points } pistettä
    } pelissä
choice-kind-land = tonttien osto
choice-kind-building = rakentamisen määrä
choice-kind-entrance = sisäänkäynnit
choice-kind-sale = myytävän valinta
choice-kind-bid = tarjoaminen
choice-kind-pick = alkuhotellin valinta
choice-kind-claim = perimättä jääneet palkat ja vuokrat
