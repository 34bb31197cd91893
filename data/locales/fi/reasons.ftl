reason-salary = Syy: { MONEY($amount) } on sinun, kunhan nostat sen.
reason-unclaimed-rent = Syy: vieraasi maksaa { MONEY($rate) }/yö, mutta vain jos perit vuokran.
reason-double = Syy: toisella siirrolla noppa voi tuplata hinnan, jolloin se on { MONEY($double) }. Sinulla on vain { MONEY($cash) }.
reason-gamble = Syy: riski kannattaa. Jos saat rakentaa ilmaiseksi, mahdollisuutesi on { PERCENT($chance_if_free) }.
reason-no-gamble = Syy: toinen siirto on turha riski. Jos noppa tuplaa sen hinnan, mahdollisuutesi on { PERCENT($chance_if_double) }.
reason-covers-debt = Syy: sen pitäisi kattaa velkasi. Toisen myynnin jälkeen puuttuisi vielä noin { MONEY($shortfall) }.
reason-forced-sale = Syy: tulevat laskut. Pakkomyynnin riski pienenee: { PERCENT($other_risk) } → { PERCENT($risk) }.
reason-shut-out = Syy: { $hotel } ei enää pääse ruutuun { $space }.
reason-keeps-square = Syy: ruutu { $space } jää vapaaksi hotellillesi { $hotel }.
reason-denies-hotel = Syy: { $hotel } ei päädy vastustajalle.
reason-cars-near = Syy: vastustaja on ajamassa ohi. Se tuo noin { MONEY($amount) } lisää vuokraa kahdessa vuorossa.
reason-worth = Syy: omaisuutesi, käteinen ja hotellit yhteensä, jää noin { MONEY($amount) } suuremmaksi.
reason-rent = Syy: sen pitäisi tuoda noin { MONEY($amount) } enemmän vuokraa.
reason-prospect = Syy: { $hotel } voi vielä kasvaa. Valmiina se tuottaa { MONEY($top_rate) }/yö joka sisäänkäynnillä.
reason-price = Syy: sinulle jää noin { MONEY($amount) } enemmän käteistä, ja se on nyt tärkeämpää kuin se, mistä luovut.
reason-none = Mikään yksittäinen syy ei erotu.
reason-none-close = Ero on pieni, eikä mikään yksittäinen syy erotu.

compare-nothing = Älä ota mitään
compare-ahead = Olet omaisuudessa { MONEY($amount) } edellä, ja { $rounds ->
        [one] on viimeinen kierros
       *[other] jäljellä on { $rounds } kierrosta
    }.
compare-behind = Olet omaisuudessa { MONEY($amount) } jäljessä, ja { $rounds ->
        [one] on viimeinen kierros
       *[other] jäljellä on { $rounds } kierrosta
    }.
compare-level = Olet omaisuudessa tasoissa, ja { $rounds ->
        [one] on viimeinen kierros
       *[other] jäljellä on { $rounds } kierrosta
    }.
compare-title = Ennuste, ”{ $better }” vs. ”{ $other }”:
compare-sale = • Ostaja: { $better } vs. { $other }
compare-buyer-you = sinä ({ MONEY($amount) })
compare-buyer-rival = vastustaja ({ MONEY($amount) })
compare-buyer-bank = pankki ({ MONEY($amount) })
compare-cash = • Käteistä jää: { $better } vs. { $other }
compare-rent-to-end = • Vuokratulot loppuun asti: { $better } vs. { $other }
compare-rent-ahead = • Vuokratulot { $rounds } kierroksessa: { $better } vs. { $other }
compare-bills-to-end = • Vuokramenot loppuun asti: { $better } vs. { $other }
compare-bills-ahead = • Vuokramenot { $rounds } kierroksessa: { $better } vs. { $other }
compare-lead = • Johto omaisuudessa lopuksi: { $better } vs. { $other }
compare-risk = • Pakkomyynti { $rolls } heiton aikana: { PERCENT($better) } vs. { PERCENT($other) }
compare-risk-with-die = • Pakkomyynti lupanopan takia tai { $rolls } heiton aikana: { PERCENT($better) } vs. { PERCENT($other) }
compare-luck = • Mahdollisuus lupanopan jälkeen: { $better } vs. { $other }
compare-auction = Luvut perustuvat huutokaupan odotettuun loppuhintaan.
compare-approved = Summissa oletetaan, että noppa antaa tavallisen luvan.
compare-open-claims = Summissa on mukana nyt perittävissä oleva palkka tai vuokra.
compare-range = { $worst }–{ PERCENT($best) }
compare-certain = { PERCENT($chance) }
compare-below-zero = −{ MONEY($amount) }

swing-roll = { $player } heitti { $roll }: ruutu { $space } ({ $kind }).
swing-missed = { $player } heitti { $roll } ja vältti sisäänkäynnit (ruutu { $space }).
swing-bill = { $player } vietti { $nights ->
        [one] 1 yön
       *[other] { $nights } yötä
    } hotellissa { $hotel } ({ MONEY($amount) }).
swing-bill-and-sale = { $player } joutui myymään: lasku { MONEY($amount) } ({ $hotel }).
swing-ruin = { $player } teki konkurssin: lasku { MONEY($amount) } ({ $hotel }).
swing-lapse = { $player } ei perinyt vuokraa hotellissa { $hotel }.
swing-bought = { $player } huusi kohteen { $hotel } ({ MONEY($amount) }).
swing-unsold = Ei tarjouksia: { $player } sai pankilta { MONEY($amount) } ({ $hotel }).
swing-denied = { $player } ei saanut lupaa tontille { $hotel }.
swing-approved = { $player } rakensi tontille { $hotel } ({ MONEY($amount) }).
swing-double = { $player } rakensi tuplahintaan: { $hotel }, { MONEY($amount) }.
swing-free = { $player } sai luvan rakentaa ilmaiseksi ({ $hotel }).
swing-land = { $player } osti tontin { $hotel }.
swing-gift = { $player } otti ilmaisen rakennuksen ({ $hotel }).
swing-facilities = { $player } osti viihdealueen hotelliin { $hotel }.
swing-entrance = { $player } lisäsi sisäänkäynnin: { $hotel }, ruutu { $space }.
swing-declined = { $player } jätti tilaisuuden käyttämättä.
swing-resigned = { $player } luovutti.
swing-unclear = Tästä vuorosta ei erotu yksittäistä siirtoa.
