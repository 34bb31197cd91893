finale-winner = VOITTAJA
finale-last-standing = Ainoana jäljellä { $turns ->
        [0] ennen avausheittoa
       *[other] { $turns } vuoron jälkeen
    }
finale-richest = Kaupungin rikkain { $turns ->
        [0] ennen avausheittoa
       *[other] { $turns } vuoron jälkeen
    }
finale-stopped = Peli lopetettiin
finale-stopped-when = { $turns ->
        [0] Ennen avausheittoa
       *[other] { $turns } vuoron jälkeen
    }
finale-stopped-order = Pelaajat omaisuuden mukaan
finale-left-bankrupt = Konkurssi
finale-left-resigned = Luovutti
finale-earned = Vuokratulot { MONEY($amount) }
finale-earned-all = Vuokratulot { MONEY($amount) }, ei unohduksia
finale-forgot = { $count ->
        [0] Ei unohtanut vuokria
        [one] Unohti 1 vuokran · { MONEY($amount) }/yö
       *[other] Unohti { $count } vuokraa · yht. { MONEY($amount) }/yö
    }

finale-costliest = KALLEIN LASKU
finale-stay-where = { $hotel }, { $nights ->
        [one] 1 yö
       *[other] { $nights } yötä
    }
finale-stay-who = { $guest } → { $owner }
finale-no-stay = Kukaan ei yöpynyt
finale-top-earner = TUOTTOISIN
finale-no-earner = Vuokria ei maksettu

finale-chart = OMAISUUS
finale-thousands = { MONEY($dollars) }
finale-start = Alku
finale-turn = Vuoro { $turn }
finale-point-stay = { $guest } maksaa { MONEY($amount) }: { $hotel }, { $nights ->
        [one] 1 yö
       *[other] { $nights } yötä
    }
finale-point-takeover = { $buyer } huutaa kohteen { $hotel } ({ MONEY($amount) })
finale-point-cleared = { $seller } myy pankille: { $hotel } ({ MONEY($amount) })
finale-point-bankrupt = { $player } tekee konkurssin
finale-point-resigned = { $player } luovuttaa
finale-point-lead = { $player } siirtyy lopullisesti johtoon
finale-no-points = Peli päättyi ennen suuria käänteitä

finale-replay-turn = Vuoro { $turn }/{ $turns }

alt-finale = Hotels-pelin tulokset. { $player } voitti { $turns ->
        [0] ennen avausheittoa
       *[other] { $turns } vuoron jälkeen
    }.
alt-finale-stopped = Hotels-peli lopetettiin { $turns ->
        [0] ennen avausheittoa
       *[other] { $turns } vuoron jälkeen
    }. Kukaan ei voittanut. Pelaajat ovat järjestyksessä omaisuuden mukaan.
alt-finale-stopped-board = Hotels-pelilauta, kun peli lopetettiin. Kukaan ei voittanut.
alt-finale-worth = { $place }: { $player }, omaisuus { MONEY($amount) }.
alt-finale-bankrupt = { $place }: { $player }, konkurssi vuorolla { $turn }.
alt-finale-resigned = { $place }: { $player }, luovutti { $turn ->
        [0] ennen avausheittoa
       *[other] vuorolla { $turn }
    }.
alt-finale-stay = Kallein lasku: { $guest } maksoi { MONEY($amount) } pelaajalle { $owner } { $nights } yöstä hotellissa { $hotel }.
alt-finale-earner = { $hotel } tuotti eniten, { MONEY($amount) }.
alt-finale-no-rent = Vuokria ei maksettu.
alt-finale-forgot = { $player } unohti { $count ->
        [one] 1 vuokran, { MONEY($amount) } yöltä
       *[other] { $count } vuokraa, yhteensä { MONEY($amount) } yöltä
    }.
alt-finale-point = { $turn ->
        [0] Ennen avausheittoa
       *[other] Vuoro { $turn }
    }: { $what }.
alt-replay = Animaatio Hotels-pelistä tyhjästä laudasta loppuun asti.
