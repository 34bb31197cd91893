told-first = { $player } heitti suurimman ({ $roll }) ja aloittaa.
told-moved = { $player } heitti { $die }{ $roll }{ $bumps ->
        [0] {""}
        [one] , ohitti auton
       *[other] , ohitti { $bumps } autoa
    } ja ajoi ruutuun { $space } ({ $kind }).
told-end-turn = { $player } päätti vuoron.
told-land-bought = { $player } osti tontin { $hotel } ({ MONEY($amount) }).
told-land-taken = { $player } lunasti tontin { $hotel } pelaajalta { $other } ({ MONEY($amount) }).
buildings = { $count ->
        [one] rakennuksen
       *[other] { $count } rakennusta
    }
told-planning-denied = { $player } { $die }**ei saanut lupaa** tontille { $hotel }.
told-planning-approved = { $player } sai { $die }luvan ja teki { buildings } tontille { $hotel } ({ MONEY($cost) }).
told-planning-double = { $player } teki { buildings } tontille { $hotel } { $die }**tuplahintaan**: { MONEY($cost) }.
told-planning-free = { $player } teki { buildings } tontille { $hotel } { $die }**ilmaiseksi**.
told-free-building = { $player } sai ilmaisen rakennuksen: { $hotel }, nyt { MONEY($rate) }/yö.
told-facilities = { $player } osti viihdealueen hotelliin { $hotel } ({ MONEY($amount) }).
told-new-rent = { $told } Nyt { MONEY($rate) }/yö.
told-entrance = { $player } osti sisäänkäynnin: { $hotel }, ruutu { $space } ({ MONEY($price) }).
told-free-entrance = { $player } sai sisäänkäynnin: { $hotel }, ruutu { $space }.
told-salary = { $other } nosti palkan { MONEY($amount) }.
told-rent-claimed = { $player } peri vuokran.
told-nights = { $player } vietti { $die }{ $nights ->
        [one] 1 yön
       *[other] { $nights } yötä
    } hotellissa { $hotel }: lasku **{ MONEY($amount) }**.
told-lost-salary = { $player } ei nostanut palkkaa ja menetti { MONEY($worth) }.
told-lost-rent = { $player } ei perinyt vuokraa ({ $hotels }) ja menetti { MONEY($worth) }/yö.
told-lost-entrances = { $player } ei ostanut sisäänkäyntiä raatihuoneelta ({ $hotels }).
told-bid = { $player } tarjosi { MONEY($amount) }.
told-pass = { $player } passasi.
told-sold = { $player } huusi kohteen { $hotel } pelaajalta { $other } ({ MONEY($amount) }).
told-sold-to-bank = Ei tarjouksia: { $other } sai pankilta { MONEY($amount) }, ja { $hotel } tyhjennettiin.
told-auction-void = Huutokauppa peruttiin: { $hotel }.
told-bankrupt = { $player } teki **konkurssin**.
told-resigned = { $player } luovutti.
told-stopped = Peli lopetettiin.
told-picked = { $player } valitsi hotellin { $hotel } ({ MONEY($price) }).
told-stay = { $player } maksoi { MONEY($amount) } pelaajalle { $other } ({ $hotel }, { $die }{ $nights ->
        [one] 1 yö
       *[other] { $nights } yötä
    }).
told-rent = { $player } maksoi { MONEY($amount) } pelaajalle { $other } ({ $hotel }).
told-building = { $player } maksoi rakentamisesta { MONEY($amount) } pankille ({ $hotel }).
told-turn = Vuoro { $turn }
nameless = Nimetön pelaaja

noted-timed-out = ⏰ { $player } ei ehtinyt, joten tietokone siirsi.
noted-away = ⏰ { $player } ei taaskaan ehtinyt. Tietokone tuuraa, kunnes hän palaa.
noted-back = { $player } palasi.
noted-reminder = ⏰ Aika on loppumassa.
noted-undone = { $player } kumosi siirron ”{ $move }”.
noted-paused = { $player } pani pelin tauolle.
noted-resumed = { $player } jatkoi peliä.
noted-offered = { $player } tarjosi paikkaansa käyttäjälle { $friend }.
noted-offer-declined = { $friend } ei ottanut pelaajan { $player } paikkaa.
noted-offer-withdrawn = { $player } ei enää tarjoa paikkaansa käyttäjälle { $friend }.
noted-handed-over = { $player } otti pelaajan { $former } paikan.
noted-stop-proposed = { $player } ehdotti lopettamista.
noted-stop-agreed = { $player } suostui lopettamaan.
noted-played-on = { $player } haluaa jatkaa, joten lopetusäänestys raukesi.
noted-vote-lapsed = Pelaajat vaihtuivat, joten lopetusäänestys raukesi.
noted-moderator-stopped = 🛑 { $player } lopetti pelin moderaattorina.
noted-finish-asked = { $player } antoi tietokoneiden pelata loppuun.
noted-set-aside = Peli hyllytettiin.
noted-removed = { $player } poisti pelaajan { $other } aulasta.
noted-lobby-closed = { $player } sulki aulan.
noted-lobby-expired = Kukaan ei aloittanut, joten aula sulkeutui.
noted-abandoned = Kukaan ei ole pelannut 30 päivään.
noted-closing-soon = ⏰ Peli lopetetaan { $days } päivän päästä, ellei kukaan palaa.
noted-pace-proposed = { $player } ehdotti uutta tahtia: { $pace }.
noted-pace-kept = { $player } haluaa pitää tahdin ennallaan.
noted-pace-changed = ⏳ Tahti on nyt { $pace }.

digest = { $player } { $deeds }.
digest-comma = {", "}
digest-and = { $others } ja { $last }
digest-more = Ja { $count } lisää lokissa.
digest-much-more = Paljon lisää lokissa.
did-drive = ajoi ruutuun { $space }
did-pick = valitsi hotellin { $hotel }
did-buy-land = osti tontin { $hotel }
did-take-land = lunasti tontin { $hotel } pelaajalta { $other }
did-build = teki { $count ->
        [one] rakennuksen
       *[other] { $count } rakennusta
    }{ $face ->
        [free] {" "}ilmaiseksi
        [double] {" "}tuplahintaan
       *[approved] {""}
    } ({ $hotel })
did-open = avasi hotellin { $hotel } ({ MONEY($rate) }/yö)
did-raise = laajensi ({ $hotel } { MONEY($before) } → { MONEY($rate) }/yö)
did-get-building = sai rakennuksen ({ $hotel }, nyt { MONEY($rate) }/yö)
did-get-denied = ei saanut lupaa ({ $hotel })
did-add-entrance = lisäsi { $count ->
        [one] sisäänkäynnin ({ $hotel } { $space })
       *[other] { $count } sisäänkäyntiä ({ $hotel })
    }
did-pay-rent = maksoi { MONEY($amount) } pelaajalle { $other } ({ $hotel }{ $count ->
        [one] {""}
       *[other] {" "}×{ $count }
    })
did-draw-salary = nosti palkkaa { MONEY($amount) }
did-miss-rent = unohti vuokran { MONEY($amount) }/yö
did-miss-salary = unohti palkan { MONEY($amount) }
did-owe = jäi velkaa { MONEY($amount) }
did-win-auction = huusi kohteen { $hotel } ({ $other } sai { MONEY($amount) })
did-lose-to-bank = myi pankille kohteen { $hotel }
did-leave-bankrupt = teki **konkurssin**
did-leave-resigned = luovutti
