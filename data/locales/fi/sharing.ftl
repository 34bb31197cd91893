shared-car = { $first }/{ $second }
choose-car = Ei paikkaa? Hyppää kyytiin…
do-share-car = Pelaajan { $name } kyytiin
about-sharing = { $rated ->
        [1] Kumpi tahansa voi siirtää. Peliä ei lasketa liigaan.
       *[0] Kumpi tahansa voi siirtää.
    }
lobby-shared = 👥 Yhdessä autossa on kaksi, joten tämä ei ole liigapeli. Kumpi tahansa voi siirtää.
unrated-shared = Ei liigapeli: samassa autossa oli kaksi.
result-got-out = kyydissä oli jonkin aikaa { $former }
resign-shared-question = **Jäätkö pois kyydistä?** Autokaverisi jatkaa peliä. Et pääse takaisin.
do-get-out = Jää pois
resign-got-out = Jäit pois kyydistä.
noted-got-out = { $player } jäi pois kyydistä, ja { $other } jatkaa.
ping-alone-in-the-car = { $who }, yhteinen autonne Hotels-pelissä on nyt yksin sinun.
refused-lobby-is-full = Kaikki neljä autoa on varattu. Valitse **Hyppää kyytiin**, niin pelaat yhdessä jonkun kanssa.
refused-seat-is-free = Yksi auto on nyt vapaana, joten valitse sen väri.
refused-no-room-in-car = Siinä autossa ei ole sinulle tilaa. Valitse toinen.
refused-car-is-shared = Auto ei ole yksin sinun, joten et voi luopua siitä. Pääset pois kyydistä komennolla `/hotels resign`.
refused-car-is-your-own = Auto on nyt yksin sinun. Jos haluat yhä poistua, anna `/hotels resign` uudelleen.
