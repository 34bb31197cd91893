command-tournament = Peli-ilta 4–64 hengelle
command-tournament-pace = Live tai kirjepeli. Oletus: live
command-tournament-rounds = Montako kierrosta ennen finaalia. Oletus: kaksi
command-tournament-rules = Pelien säännöt. Oletus: Pikapeli
command-tournament-starts = Kauanko ilmoittautuminen on auki. Oletus: 15 minuuttia, kirjepelissä vuorokausi
switch-minutes-5 = 5 minuutin päästä
switch-minutes-15 = 15 minuutin päästä
switch-minutes-60 = Tunnin päästä
switch-minutes-1440 = Vuorokauden päästä
switch-minutes-4320 = 3 päivän päästä

do-sign-up = Ilmoittaudu
do-withdraw = Vetäydy
do-organise = Hallinnoi
do-my-table = Oma pöytä
do-everyone = Kaikki
do-rejoin = Takaisin mukaan
do-start-now = Aloita nyt
do-call-off = Peru turnaus
do-remove-entrant = Poista
choose-entrant = Poista joku…

thread-name-round = Kierros { $round } · Pöytä { $table }
thread-name-final = Turnauksen finaali

tournament-sign-up =
    ### 🏆 { $name }
    Alkaa { $when }. { $rounds ->
        [one] Yksi kierros
       *[other] { $rounds } kierrosta
    } kolmen tai neljän hengen pöydissä, sitten neljä parasta pelaa finaalin.
tournament-scoring =
    {"**"}Pisteet sijoittain:** neljän pöydässä { $of4 }, kolmen { $of3 }, kahden { $of2 }.
    {"**"}Tasapisteet:** ensin voitot, sitten yhteenlaskettu omaisuus, sitten ilmoittautumisjärjestys.
    {"**"}Poistuminen:** pelistä tai turnauksesta poistuva sijoittuu mukana pysyvien taakse.
    {"**"}Ei siirtoa:** jos poistut pelistä ennen ensimmäistä siirtoasi, saat 0 pistettä. Jos et saavu lainkaan, olet lisäksi sivussa, kunnes pyydät päästä takaisin.
tournament-limits-live = -# Omaisuus ratkaisee pelin { $round } tunnin jälkeen tai { $still } minuutin seisahduksen jälkeen. Jos peli ei päässyt alkuun, paikalle jääneiden pistemäärä on { $average }.
tournament-limits-post = -# Omaisuus ratkaisee pelin { $round } päivän jälkeen tai { $still } päivän seisahduksen jälkeen. Jos peli ei päässyt alkuun, paikalle jääneiden pistemäärä on { $average }.
tournament-entered = {"**"}Ilmoittautuneita { $count }** · tarvitaan { $fewest }–{ $most }
tournament-title = ### 🏆 { $name } · { $stage }
tournament-round = Kierros { $round }/{ $rounds }
tournament-final = Finaali
tournament-table = Pöytä { $table }
tournament-opening = ⏳ { $table } · avautuu
tournament-playing = 🎲 { $table } · käynnissä
tournament-table-won = ✅ { $table } · { $first } voitti
tournament-table-computer-won = ✅ { $table } · tietokone voitti
tournament-table-finished = ✅ { $table } · päättynyt
tournament-table-stopped = ➖ { $table } · lopetettu, ei voittajaa
tournament-table-unplayed = ➖ { $table } · ei pelattu
tournament-no-threads = ⚠️ Yksi pöytä ei vielä avaudu, mutta yritän edelleen. { $why }
tournament-ends = -# Kierroksen aika loppuu { $when }. Kesken olevat pelit ratkaisee silloin omaisuus.
tournament-standings = ### Tilanne
tournament-points = { $points ->
        [one] 1 piste
       *[other] { $points } pistettä
    }
tournament-status-no-show = ei saapunut
tournament-status-withdrew = vetäytyi
tournament-status-removed = poistettu
tournament-more = …ja { $count } lisää
tournament-order = -# Neljä parasta yhä mukana olevaa pelaa finaalin. Tasapisteissä ratkaisevat voitot, sitten yhteenlaskettu omaisuus.
tournament-order-final = -# Finaali ratkaisee kärkisijat. Pisteet ja omaisuus ovat alkukierroksilta.
tournament-won = ### 🏆 { $winner } voitti turnauksen!
tournament-called-off = ### Turnaus on peruttu
tournament-off-organiser = Järjestäjä perui sen.
tournament-off-too-few = Pelaajia tarvitaan { $fewest }, ja ilmoittautuneita oli vähemmän.
tournament-off-deserted = Liian harva jäi pelaamaan loppuun.
tournament-off-channel-gone = Sen kanava poistettiin.
tournament-call =
    ### 🏆 { $stage }
    { $who }: tervetuloa pöytään!
    -# Tilanne näkyy kanavalla { $channel }.

tournament-told-won = 🏆 Hotels-turnauksesi on päättynyt, ja mestari on { $winner }.
tournament-told-off = Hotels-turnauksesi on peruttu, eikä mestaria ole. { $why }
tournament-told-not-in-final = Hotels-turnauksesi finalistit ovat selvillä, etkä ole heidän joukossaan. Kerron sinulle, kuka voittaa.
tournament-told-removed = Järjestäjä poisti sinut tästä Hotels-turnauksesta.
tournament-told-no-show = Et tehnyt siirtoakaan Hotels-turnauspelissäsi, joten saat 0 pistettä ja turnaus päättyy osaltasi.
tournament-told-may-rejoin = Et tehnyt siirtoakaan Hotels-turnauspelissäsi, joten saat 0 pistettä ja jäät sivuun. Jos haluat jatkaa, paina **Oma pöytä** ja sitten **Takaisin mukaan**.
tournament-told-delayed = Pöytäsi Hotels-turnauksessa ei vielä avaudu. Yritän edelleen ja kutsun sinut, kun se on auki. { $why }
tournament-told-unplayed = Hotels-turnauspeliäsi ei voitu pelata, joten saat pisteiksi keskiarvon { $average }.

tournament-opened = Ilmoittautuminen on auki. Turnaus alkaa itsestään, tai aiemmin painikkeesta **Hallinnoi**. Jos pelaat itsekin, paina **Ilmoittaudu**.
tournament-here = Tällä kanavalla on turnaus, joten näytän sen uudelleen.
tournament-signed-up = Olet ilmoittautunut. Saat kutsun pöytäsi ketjuun, kun turnaus alkaa.
tournament-rejoined = Olet taas mukana seuraavasta kierroksesta alkaen.
tournament-withdraw-question = Lähdetkö turnauksesta lopullisesti? Sijoitut kaikkien mukana pysyvien taakse, ja tietokone ottaa paikkasi, jos pelisi on kesken.
tournament-remove-player-question = Poistetaanko { $player } lopullisesti? Hän putoaa viimeiseksi eikä voi palata. Tietokone ottaa hänen paikkansa, jos peli on kesken.
tournament-remove-entrant-question = Poistetaanko { $player } lopullisesti? Hän menettää paikkansa eikä voi ilmoittautua uudelleen.
tournament-remove-outsider-question = { $player } ei ole ilmoittautunut. Suljetaanko hänet lopullisesti pois? Hän ei voi ilmoittautua eikä istua turnauksen pöytiin.
tournament-call-off-sign-up-question = Perutaanko turnaus lopullisesti? Ilmoittautumiset katoavat. Ilmoittautuneita: { $count }.
tournament-call-off-play-question = Perutaanko turnaus lopullisesti? Uusia kierroksia, mestaria tai mitaleja ei tule. Kesken olevat pelit jatkuvat tavallisina peleinä. Pelaajia yhä mukana: { $count }.
tournament-withdrawn = Olet vetäytynyt.
tournament-you-missed = Et tehnyt siirtoakaan pelissäsi, joten olet sivussa.
tournament-no-table = Sinulla ei ole pöytää tällä kierroksella.
tournament-panel =
    ### Hallinnoi turnausta
    Pelaajia yhä mukana: { $count }.
tournament-panel-sign-up =
    ### Hallinnoi turnausta
    Ilmoittautuneita: { $count }. **Aloita nyt** sulkee ilmoittautumisen lopullisesti ja kutsuu heidät pöytiin.
tournament-begun = Turnaus on alkanut. Pöydät avautuvat.
tournament-removed = { $player } on poistettu turnauksesta.
tournament-off-done = Turnaus on peruttu.

refused-not-an-organiser = Turnauksen järjestäminen vaatii oikeuden **Hallinnoi tapahtumia** tai **Hallinnoi palvelinta**.
refused-needs-threads = Jokainen pöytä saa oman ketjun, joten avaa turnaus tekstikanavalla.
refused-tournament-cannot-post = Turnauksessa minun on voitava lähettää viestejä omin päin. { $advice }
refused-tournament-over = Se turnaus on päättynyt.
refused-tournament-gone = Se turnaus ei ole enää tallessa.
refused-tournament-full = Turnaus on täynnä: ilmoittautuneita on { $most }.
refused-sign-up-closed = Ilmoittautuminen on päättynyt.
refused-too-few-entrants = Aloittamiseen tarvitaan { $fewest } pelaajaa. Ilmoittautuneita: { $count }.
refused-not-entered = Et ole mukana tässä turnauksessa.
refused-entrant-barred = Sinut poistettiin turnauksesta tai lähdit siitä lopullisesti, joten et voi ilmoittautua uudelleen.
refused-table-out-of-reach = En päässyt sen ketjuun.
refused-table-call = Discord ei antanut minun kirjoittaa sen ketjuun. Tarvitsen täällä oikeuden **Lähetä viestejä ketjuissa**.
refused-entrant-in = Olet jo mukana.
refused-entrant-withdrew = Olet vetäytynyt tästä turnauksesta.
refused-entrant-removed = Järjestäjä poisti sinut tästä turnauksesta.

noted-time-called = ⏰ Turnaus ei voi enää odottaa tätä peliä.
ended-time-called = Aika loppui { $turns } vuoron jälkeen. Rikkain voittaa.

trophy-champion = TURNAUKSEN MESTARI
trophy-footer = Hotels · { $players } pelaajaa · { $games ->
        [one] 1 peli
       *[other] { $games } peliä
    }
trophy-unnamed = Salainen vieras
alt-trophy = Turnauksen kultapokaali palkintokorokkeella. Pelaajia: { $players }. Pelejä: { $games }.
alt-trophy-place = Sija { $place }: { $player }.
