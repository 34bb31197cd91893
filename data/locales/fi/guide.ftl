lesson = -# 💡 { $text }
lesson-start = Osta tontti, rakenna, lisää sisäänkäynti. Siihen osuva maksaa sinulle.
lesson-land = Tyhjä tontti ei tuota, ja vastustaja voi lunastaa sen.
lesson-planning = Lupanoppa päättää: listahinta, ilmainen, tupla tai evätty.
lesson-entrance = Sisäänkäynnillesi pysähtyvä maksaa sinulle vuokraa.
lesson-star = Hotellin ensimmäinen sisäänkäynti tulee ★-paikalle.
lesson-town-hall = Sisäänkäynnit tuovat vuokraa. Pinkit numerot näyttävät ovipaikat.
lesson-salary = Nosta palkka ennen kuin seuraava heittää, tai menetät sen.
lesson-rent = Saat vuokran vain, jos perit sen ennen kuin seuraava heittää.
lesson-nights = Noppa kertoo, monestako yöstä maksat.
lesson-debt = Myyt kokonaisia hotelleja, kunnes voit maksaa. Jos ne loppuvat, putoat.
lesson-auction = Korkein tarjous voittaa. Passi on lopullinen.
lesson-facilities = Viihdealue tuo valmiille hotellille huippuvuokran. Lupaa ei tarvita.

why-land-built = { $hotel } on rakennettu: ei lunastettavissa.
why-lands-built = { $hotels } on rakennettu: ei lunastettavissa.
why-land-yours = { $player } omistaa jo tontin { $hotel }.
why-land-too-dear = { $player }: rahat eivät riitä tonttiin ({ $hotel }, { MONEY($price) }).
why-no-land = { $player } ei omista tonttia.
why-all-built = { $player } on jo rakentanut kaiken.
why-building-too-dear = { $player }: rahat eivät riitä rakennukseen ({ $hotel }, { MONEY($price) }).
why-no-hotel = { $player } tarvitsee ensin rakennuksen.
why-no-square = { $player } ei löydä vapaata ovipaikkaa.
why-entrance-too-dear = { $player }: rahat eivät riitä sisäänkäyntiin ({ $hotel }, { MONEY($price) }).
why-facilities-need-entrance = { $hotel } tarvitsee sisäänkäynnin ennen viihdealuetta.
why-facilities-too-dear = { $player }: rahat eivät riitä viihdealueeseen ({ $hotel }, { MONEY($price) }).
why-no-salary = Ei palkkaa, kun pelaajia on kaksi.
nights-title = ### Yöt hotellissa { $hotel }
    Sinulla on { MONEY($cash) }.
nights-bill = 🎲 **{ $nights }** → { MONEY($amount) }
nights-short = 🎲 **{ $nights }** → { MONEY($amount) }, **puuttuu { MONEY($short) }**
nights-debt = Käteinen ei riitä: **{ $chance }**.

choose-topic = Lue lisää…
topic-basics = Peli pähkinänkuoressa
topic-board = Näin luet lautaa
topic-building = Tontit ja rakentaminen
topic-entrances = Sisäänkäynnit ja viihdealue
topic-claims = Palkka, vuokra ja saatavat
topic-auctions = Velat ja huutokaupat
topic-table = Kello, kumoaminen ja poistuminen
topic-house = Kotisäännöt
topic-league = Liiga

page-basics =
    ### Hotels pähkinänkuoressa
    { $goal }
    {"**"}Heitä ja aja.** Alkukassa on { MONEY($cash) }. Varatusta ruudusta jatkat eteenpäin, kuutosella saat uuden vuoron.
    - **Osta tontti** vierestä, vaikka vastustajalta, jos se on tyhjä.
    - **Rakenna** tontillesi. Lupanoppa sanoo kyllä, ei, ilmainen tai tupla.
    - **Ilmainen rakennus** tai **sisäänkäynti**: ota yksi.

    {"**"}Sisäänkäynnit tuottavat.** Hotelli tarvitsee ensin rakennuksen, ja sen ensimmäinen sisäänkäynti tulee ★-paikalle. Valmiiseen hotelliin viihdealue tuo huippuvuokran.
    {"**"}Peri ennen kuin seuraava heittää:**
    - 🛎️ **Vuokra**, kun vastustaja pysähtyy sisäänkäynnillesi. Hän heittää yöt.
    - 💰 **{ MONEY($salary) }**, kun ohitat pankin (väh. 3 pelaajaa).
    - 🚪 **Sisäänkäynnin** osto joka hotelliin, kun ohitat raatihuoneen.

    {"**"}Rahat loppu?** Huutokauppaa hotellejasi, kunnes voit maksaa, tai putoat.
page-board =
    ### Näin luet lautaa
    - **Pyöreät ruudut:** $ on tontin osto, vasara rakentaminen, talo ilmainen rakennus ja kaari ilmainen sisäänkäynti.
    - **Kyltit** kertovat hotellin omistajan, tähdet ja vuokran tai tontin hinnan.
    - **Rengas ja kirjaimella merkitty portti** ovat sisäänkäynti: jos pysähdyt siihen, omistaja voi laskuttaa sinua.
    - **Tähdet ja valkoiset neliöt** ovat vapaita ovipaikkoja.
    - **Pinkki** näyttää, mitä voit valita nyt.
    - **Noppa ja nuolet** näyttävät viime siirron.
    - **Keltaiset viivat** merkitsevät pankin ja raatihuoneen kohdan.
    - **Kortit** näyttävät käteisen sekä omaisuuden ja sijan, jos omaisuus ratkaisee pelin.
page-building =
    ### Tontit ja rakentaminen
    {"**"}Osta tontti** -ruudussa voit ostaa yhden viereisen tontin. Vastustajan tyhjän tontin voi lunastaa samaan hintaan, eikä hän voi kieltäytyä.
    {"**"}Rakenna**-ruudussa valitset minkä tahansa tonttisi ja rakennusten määrän. Sitten lupanopan tulos sitoo sinua:
    - 3/6: rakennat listahintaan
    - 1/6: rakennat ilmaiseksi
    - 1/6: rakennat tuplahintaan, vaikka velaksi
    - 1/6: lupa evätään

    {"**"}Ilmainen rakennus** antaa yhden ilman noppaa. Hinnat näet komennolla `/hotels deed`.
page-entrances =
    ### Sisäänkäynnit ja viihdealue
    Hotelli tuottaa vain sisäänkäyntiensä kautta, ja niitä ennen tarvitaan päärakennus.
    - Ensimmäinen tulee ★-paikalle, seuraavat mille tahansa hotellin ovipaikalle.
    - Ruutuun mahtuu yksi sisäänkäynti, joten omasi vie ruudun vastapäiseltä hotellilta.
    - Saat niitä ruudusta **Ilmainen sisäänkäynti** tai ostamalla, kun ohitat **raatihuoneen**.

    Kun hotellissa on kaikki rakennukset ja sisäänkäynti, voit lisätä **viihdealueen** millä tahansa vuorollasi. Se tuo huippuvuokran.
page-claims =
    ### Palkka, vuokra ja saatavat
    Kolme saatavaa on perittävä itse, ja **ne menettää, kun seuraava pelaaja heittää**:
    - 💰 **Palkka:** { MONEY($salary) } pankin ohittamisesta, kun mukana on ainakin kolme pelaajaa.
    - 🚪 **Sisäänkäynnit:** voit ostaa yhden joka rakennettuun hotelliin, kun ohitat raatihuoneen.
    - 🛎️ **Vuokra:** kun vastustaja pysähtyy sisäänkäynnillesi. Hän heittää yöt ja maksaa jokaisesta.

    Seuraava heitto odottaa sinua muutaman sekunnin, joten hidas yhteys ei vie saatavaasi. Raatihuoneella se odottaa pidempään.
page-auctions =
    ### Velat ja huutokaupat
    Jos et pysty maksamaan, huutokauppaat valitsemasi hotellin kaikkineen.
    - Tarjoukset alkavat tontin hinnasta, ja korotusaskel on { MONEY($note) }. Järjestys on vapaa.
    - Passi on lopullinen. Viimeiseksi jäävä tarjoaja saa hotellin.
    - Jos kukaan ei tarjoa, pankki maksaa tontin hinnan ja tyhjentää tontin.

    Myyt, kunnes velka on maksettu. Jos myytävä loppuu kesken, teet **konkurssin** ja putoat.
page-table =
    ### Kello, kumoaminen ja poistuminen
    - Kun **aikasi loppuu**, tietokone tekee varovaisen siirron. Se ei osta eikä peri mitään.
    - Jos näin käy kahdesti peräkkäin, se tuuraa sinua, kunnes painat **Palaa peliin**.
    - **Kumoa** peruu oston, sisäänkäynnin tai vuoron päättämisen, kunnes noppaa heitetään tai joku muu toimii.
    - **Lisää** näyttää tilanteen, omistuskirjat ja lokin. Sieltä voit myös valita automaattiheiton tai ehdottaa toista tahtia.
    - `/hotels pause` pysäyttää kellon. Kuka tahansa pelaaja voi jatkaa.
    - `/hotels resign` voi myös antaa paikkasi tietokoneelle tai kaverille.
page-house =
    ### Kotisäännöt
    Valitse ne aulassa kohdasta **Kotisäännöt**.
    - **Automaattiperintä:** palkka ja vuokra peritään puolestasi, ja raatihuone odottaa vastaustasi.
    - **Tarkka silmä:** vuokrasta ei ilmoiteta. Huomaa se itse ja paina **Peri vuokra**.
    - **Alkuhotellit:** jokainen ostaa aluksi 1–3 jo avattua hotellia.
    - **Pohjahinta:** hotellista saa huutokaupassa ainakin puolet sen arvosta.
    - **Konkurssi päättää pelin:** ensimmäisen konkurssin hetkellä rikkain voittaa.
    - **Lunastus puoleen hintaan:** vastustajan tyhjä tontti maksaa puolet.
    - **Alkukassa:** enemmän tai vähemmän kuin { MONEY($cash) }.
    - **Kierrosraja:** viimeisen kierroksen jälkeen voittaa suurin omaisuus eli käteinen ja kaiken omistetun listahinta.

    Pelimuoto **Eurooppalainen** noudattaa Euroopan painoksia: lunastus puoleen hintaan, ja kahden pelaajan pelissä kummallekin { MONEY($two_player_cash) }. Niiden rata on hieman erilainen, mutta meidän ratamme ei muutu.
page-league =
    ### Liiga
    Joka palvelimella on oma tulostaulu: `/hotels leaderboard`. Aluksi jokaisen vahvuusluku on { NUMBER(1000) }.
    - Peli on liigapeli, kun sitä pelaa ainakin kaksi ihmistä. Tietokoneita ei lasketa.
    - Jokainen sija merkitsee, ei vain voitto.
    - Jos luovutat tai annat paikkasi toiselle, sijasi määräytyy senhetkisen tilanteen mukaan.
    - Jos et tehnyt yhtään siirtoa, sinua ei lasketa.
    - Yhteisellä päätöksellä lopetettua peliä ei lasketa. Jonkun poissa ollessa lopetettu lasketaan omaisuuden mukaan.
