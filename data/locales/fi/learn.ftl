command-learn = Opettele pelaamalla: kolmen minuutin opastettu peli, vain sinulle
do-learn = Opettele
do-play-for-real = Pelaa oikea peli
do-start-a-game = Uusi peli
learn-progress = Vaihe { $number }/{ $steps }

learn-drive =
    Rakenna hotelleja ja laskuta muita.
    Autosi on punainen. Paina **Heitä**.
learn-land =
    {"**"}$**-ruudusta saa tontteja.
    Osta **{ hotel-boomerang }**: se on halpa.
learn-land-instead = Sekin käy! Nyt ostimme tontin { hotel-boomerang }.
learn-find-hammer =
    Tyhjä tontti ei tuota.
    Heitä **vasaralle** ja rakenna.
learn-build =
    {"**"}Lupanoppa** päättää, saatko rakentaa.
    Hae lupaa listasta.
learn-build-instead = Aina saa odottaa. Nyt rakensimme.
learn-find-door =
    Lupa tuli! Hotelli on pystyssä.
    Ovi puuttuu. Heitä **kaarelle**.
learn-entrance =
    {"**"}Sisäänkäynnille** osuva maksaa.
    Ota se ilmaiseksi ★-paikalle.
learn-entrance-instead = Saat kieltäytyä. Mutta se oli ilmainen!
learn-facilities =
    Tähdet nostavat vuokraa.
    {"**"}Viihdealue** tuo toisen. Osta se.
learn-facilities-instead = Se voisi odottaa, mutta ostimme sen.
learn-find-bank =
    Hotellisi odottaa vieraita.
    {"**"}Pankki** on edessä. Heitä sen ohi.
learn-salary =
    Pankin ohittaja saa **palkan**.
    Nosta se ennen kuin muut heittävät.
learn-danger =
    Sinisen sisäänkäynti on ruudussa 14.
    Heitä ja toivo, ettei tule kolmosta.
learn-bill =
    Kolmonen! Olet Sinisen vieras.
    Heitä, monestako **yöstä** maksat.
learn-decline =
    Kaksi yötä maksettu. Säästä laskuihin.
    Älä osta tonttia: paina **Valmis**.
learn-decline-instead = Kelpo ostos! Nyt säästimme rahat tulevaan.
learn-rent =
    Vihreä osui sisäänkäynnillesi!
    Peri **vuokra** ennen seuraavaa heittoa.
learn-rent-instead = Heitto veisi vuokran, joten perimme sen.
learn-auction =
    Vihreän rahat loppuivat: hotelli **huutokauppaan**!
    Tarjoa **{ MONEY($price) }** ja päihitä Sininen.
learn-auction-instead = Sekin käy! Nyt tarjosimme { MONEY($price) }.
learn-bankruptcy =
    Myyty! Vihreä teki konkurssin. **Viimeiseksi jäävä voittaa**.
    Tai **rikkain**, kun kierrokset loppuvat. Vielä yksi heitto!
learn-won =
    ### 🏆 Voitit!
    Käteisesi ja hotelliesi arvo on **{ MONEY($worth) }**, Sinisen { MONEY($rival) }.
    Kokeile nyt oikeilla nopilla.

learn-pointer = Hotels-peliä pelataan painikkeilla, enkä lue viestejä. Uusi täällä? Paina **Opettele** tai kirjoita `/hotels help`.
