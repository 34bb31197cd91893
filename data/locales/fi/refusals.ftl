refused-game-over = Se peli on päättynyt. `/hotels start` avaa uuden.
refused-not-in-game = Olet ulkona tästä pelistä.
refused-not-your-turn = Nyt vuorossa on { $player }.
refused-roll-first = Heitä ensin noppaa.
refused-already-rolled = Olet jo heittänyt tällä vuorolla.
refused-not-on-offer = Se ei ole enää tarjolla.
refused-not-enough-cash = Siihen tarvitaan { MONEY($price) }, ja sinulla on { MONEY($cash) }.
refused-square-not-open = Se ovipaikka ei ole vapaana tälle hotellille.
refused-facilities-not-ready = Viihdealueen saa vain kerran ja vain omaan hotelliin, jossa on kaikki rakennukset ja sisäänkäynti.
refused-claim-closed = Saatavaa ei enää ole: se on peritty, tai seuraava pelaaja on heittänyt.
refused-not-your-claim = Se saatava kuuluu pelaajalle { $player }.
refused-bill-comes-first = Pelaajan { $player } lasku on hoidettava ensin.
refused-no-such-bill = Se laskun vaihe on jo ohi.
refused-not-your-bill = Se lasku kuuluu pelaajalle { $player }.
refused-not-your-hotel = Voit huutokaupata vain oman hotellisi.
refused-no-auction = Se huutokauppa on päättynyt.
refused-your-own-lot = Et voi tarjota etkä passata, kun myynnissä on oma hotellisi.
refused-already-passed = Olet jo passannut, ja se on tämän hotellin osalta lopullista.
refused-already-highest = Tarjouksesi on korkein. Odota muita.
refused-priced-out = Vähimmäistarjous on { MONEY($lowest) }, ja sinulla on { MONEY($cash) }.
refused-bid-too-low = Vähimmäistarjous on nyt { MONEY($lowest) }.
refused-bid-not-in-notes = Tarjousten korotusaskel on { MONEY($note) }.

refused-stale = Peli on edennyt sen painikkeen jälkeen. Käytä uusinta viestiä tai komentoa `/hotels board`.
refused-spectator = Et ole mukana tässä pelissä. Voit avata oman toisella kanavalla.
refused-roll-held = Heittosi odottaa muutaman sekunnin, jotta saatava ehditään periä. Sitten noppa heitetään itsestään.
refused-not-an-amount = Se ei ole rahasumma. Kirjoita kokonaisluku, kuten 3000 tai { MONEY(3000) }.
refused-not-begun = Peli ei ole alkanut. Jos haluat luopua paikastasi, paina Poistu.
refused-already-begun = Peli on jo alkanut.
refused-already-seated = Olet jo { $colour }.
refused-colour-taken = { $colour } on varattu.
refused-not-seated = Sinulla ei ole täällä paikkaa. Valitse ensin väri.
refused-last-seat = Viimeinen paikka on varattu ihmiselle.
refused-too-few-players = Peliin tarvitaan ainakin kaksi pelaajaa, ja yhden on oltava ihminen.
refused-cannot-stop = { $guild ->
        [0] Vain yhä mukana olevat voivat päättää pelin lopettamisesta.
       *[other] Pelin lopettamisesta voivat päättää vain yhä mukana olevat tai se, jolla on oikeus Hallinnoi kanavia.
    }
refused-cannot-close-lobby = { $guild ->
        [0] Vain aulan avaaja voi sulkea sen.
       *[other] Aulan voi sulkea vain sen avaaja tai se, jolla on oikeus Hallinnoi kanavia.
    }
refused-cannot-remove = { $guild ->
        [0] Vain aulan avaaja voi poistaa pelaajan.
       *[other] Pelaajan voi poistaa vain aulan avaaja tai se, jolla on oikeus Hallinnoi kanavia.
    }
refused-already-gone = Hän ei ole enää tässä aulassa.
refused-rule-fixed-by-pace = Kirjepelissä perintä on aina automaattinen. Valitse ensin toinen tahti.
refused-shelved = Tämä peli on hyllytetty. Sen pelaajat voivat jatkaa sitä komennolla `/hotels games`.
refused-already-resumed = Sitä peliä on jo jatkettu. Löydät sen komennolla `/hotels games`.
refused-another-server = Peliä voi jatkaa vain palvelimella, jolla se alkoi.
refused-channel-in-use = Tällä kanavalla on jo peli. `/hotels board` tuo sen takaisin alimmaksi.
refused-channel-idle = Tällä kanavalla on pysähtynyt peli: { $link }
    Jos kukaan sen pelaajista ei palaa, voit avata tänne uuden { $when }. He voivat lopettaa sen aiemmin komennolla `/hotels stop`.
refused-lobby-is-open = Aulasi on jo auki: { $link }
    Aloita peli tai sulje aula siellä komennolla `/hotels stop`.
refused-too-many-lobbies = Sinulla on jo { $most } aulaa auki. Aloita jokin peleistä tai sulje aula komennolla `/hotels stop`.
    { $links }
refused-already-agreed = Olet suostunut lopettamaan. Peli päättyy, kun muutkin suostuvat.
refused-same-pace = Se tahti on jo käytössä.
refused-already-agreed-on-pace = Olet jo suostunut. Tahti vaihtuu, kun muutkin suostuvat.
refused-nothing-to-decline = Heitto ei odota sinun saatavaasi.
refused-no-rent-due = Sisäänkäynneilläsi ei ole vieraita.
refused-paused = Peli on tauolla. Kuka tahansa pelaaja voi painaa Jatka.
refused-already-paused = Peli on jo tauolla.
refused-not-paused = Peli ei ole tauolla.
refused-no-pauses-left = Olet käyttänyt kaikki { $most } taukoasi tässä pelissä. Toinen pelaaja voi ottaa tauon puolestasi.
refused-no-time-to-undo = Siirto jää voimaan: valinta-aikasi on loppunut.
refused-too-late-to-undo = Sitä ei voi enää kumota: peli on edennyt.
refused-not-your-undo = Vain { $player } voi kumota sen.
refused-not-away = Paikka on jo sinun.
refused-not-your-offer = Sitä paikkaa ei tarjota sinulle.
refused-friend-has-played = Se, jolla on jo ollut paikka tässä pelissä, ei voi ottaa toista.
refused-friend-is-a-bot = Valitse ihminen. Botti ei voi ottaa paikkaa.
refused-hints-off = Vihjeet eivät ole käytössä tässä pöydässä.

refused-no-game = Tällä kanavalla ei ole peliä. `/hotels start` avaa pelin.
refused-channel-taken = Tällä kanavalla on jo peli: { $link }
    `/hotels board` tuo sen takaisin alimmaksi.
refused-thread-locked = Tämä ketju on lukittu. Avaa lukitus tai aloita toisessa ketjussa.
refused-missing-permissions = Tarvitsen täällä { $count ->
        [one] oikeuden { $permissions }. Pyydä moderaattoria antamaan se
       *[other] oikeudet { $permissions }. Pyydä moderaattoria antamaan ne
    } minulle tällä kanavalla.
refused-channel-not-allowed = Tämän palvelimen Hotels-kanavat: { $channels }.
refused-not-a-manager = Näiden asetusten muuttaminen vaatii oikeuden **Hallinnoi palvelinta**.
refused-not-your-rematch = Revanssi on niille, jotka pelasivat. Valitse vapaa väri tai avaa peli komennolla `/hotels start`.
refused-game-gone = Se peli ei ole enää tallessa. `/hotels start` avaa uuden.
refused-replay-coming = Koostettasi tehdään.
refused-replays-busy = Useita koosteita on tekeillä. Yritä hetken päästä uudelleen.
refused-too-large = Tiedosto olisi suurempi kuin Discord täällä sallii.
refused-unreadable = Tämä peli on vioittunut, eikä sitä voi jatkaa. `/hotels start` avaa uuden.
refused-slow-down = Hitaammin: tuota ei tehty. Painiketta voi painaa { $most } kertaa { $seconds } sekunnissa, ja vastaus vie hetken.
refused-restarting = Botti käynnistyy uudelleen, joten mikään ei muuttunut. Yritä hetken päästä uudelleen.
refused-too-busy = Botilla on juuri nyt ruuhkaa, joten tuota ei tehty. Yritä muutaman sekunnin päästä uudelleen.
refused-unknown-hotel = Nimeä yksi hotelli. Ne ovat { $hotels }.

permission-view_channel = **Näytä kanava**
permission-send_messages = **Lähetä viestejä**
permission-send_messages_in_threads = **Lähetä viestejä ketjuissa**
permission-create_public_threads = **Luo julkisia ketjuja**
permission-attach_files = **Liitä tiedostoja**

error-not-stored = Tietokanta ei vastannut, joten mikään ei muuttunut. Yritä uudelleen.
error-unsure = Tietokanta lakkasi vastaamasta, joten en tiedä, onnistuiko tuo. Näet sen kohta laudalta.
error-unexpected = Jokin meni minulla vikaan. `/hotels board` näyttää pelin tilanteen.

do-never-mind = Peruuta
never-mind = Mikään ei muuttunut.
