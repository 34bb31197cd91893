command-tournament-name = Turnauksen nimi
command-tournament-when = Alkamisaika palvelimen aikavyöhykkeellä: perjantai 20:00, huomenna 20:30 tai 31.12. 19:30
command-tournament-repeat = Avaa seuraavan turnauksen itsestään. Oletus: vain kerran
switch-repeat-weekly = Joka viikko
switch-repeat-monthly = Joka kuukausi

refused-time-unreadable = En saa tuosta päivää ja kellonaikaa. Kokeile `perjantai 20:00`, `huomenna 20:30`, `31.12. 19:30` tai `2 tunnin päästä`, ilman aikavyöhykettä.
refused-time-needs-hour = Tarvitsen päivän ja tarkan kellonajan, kuten `perjantai 20:00` tai `huomenna 20:30`.
refused-time-which-half = Aamulla vai illalla? Kirjoita aika 24 tunnin muodossa, kuten `20:00` tai `08:00`.
refused-time-which-day = Tuo voi tarkoittaa kahta eri päivää. Kirjoita `tänään` tai kuukauden nimi, kuten `5. maaliskuuta 20:00`. Jos tarkoitat keskiyötä, kirjoita `23:59`.
refused-time-wrong-weekday = Se päivämäärä osuu eri viikonpäivälle. Kumpaa tarkoitit?
refused-time-clocks-change = Sinä yönä siirretään kelloja, joten se kellonaika tulee kahdesti tai ei ollenkaan. Valitse toinen.
refused-time-past = Se oli { $when }. Valitse aika, joka on vasta tulossa.
refused-time-too-far = Se on { $when }. Valitse aika, joka on enintään { $days } päivän päässä.
refused-tournament-already-here = Tällä kanavalla on jo turnaus. `/hotels tournament` näyttää sen.
refused-two-starts = Anna joko `when` tai `starts`, ei molempia.
refused-tournament-name-too-long = Nimessä voi olla enintään { $most } merkkiä.
refused-too-late-to-admit = Ennen finaalia ei ole enää kierrosta, jolle myöhästyjä ehtisi.
refused-latecomer-in = Hän on jo mukana.
refused-latecomer-out = Hänet poistettiin turnauksesta tai hän lähti siitä lopullisesti, joten häntä ei voi ottaa mukaan.

do-post-sign-up = Avaa ilmoittautuminen
do-another-time = Anna toinen aika
do-move-start = Siirrä
do-stop-repeating = Lopeta toisto
do-admit = Lisää myöhästyjä
choose-latecomer = Kuka tuli myöhässä?

tournament-unnamed = Turnaus
start-form-title = Milloin turnaus alkaa?
start-field = Päivä ja kellonaika
start-field-about = Palvelimen aikavyöhykkeellä { $zone }
start-field-example = perjantai 20:00
start-question =
    ### 🏆 { $name }
    Se alkaisi sinun aikaasi **{ $date }** eli { $when }. Onko tämä oikein?
start-read-in = -# Palvelimen aikavyöhykkeellä { $zone } kello on silloin { $hour }. Palvelimen ylläpitäjä voi vaihtaa vyöhykkeen komennolla `/hotels settings`.
start-then = 🔁 Sitten { $second }, { $third } ja niin edelleen.
start-only-this-one = Vain tämä kerta siirtyy. Seuraavien päivä ja kellonaika pysyvät.
start-no-event = -# Jos minulla olisi oikeus **Luo tapahtumia**, lisäisin sen myös palvelimen tapahtumiin.
tournament-date = 📅 { $date }
tournament-repeats-weekly = 🔁 Joka viikko
tournament-repeats-monthly = 🔁 Joka kuukausi
tournament-repeat-goes-on = Seuraava turnaus avautuu silti. Jos haluat lopettaa kaikki, paina ensin **Lopeta toisto**.
tournament-repeat-ended = Turnaus ei enää toistu: { $count } peräkkäistä jäi pelaamatta. `/hotels tournament` avaa uuden.
tournament-repeat-stopped = Tämä on viimeinen kerta. Se pelataan vielä.
tournament-moved = Uusi alkamisaika on { $date }. Kerron siitä ilmoittautuneille.
tournament-admit-question = Myöhästyjä pelaa seuraavasta kierroksesta alkaen ja aloittaa ilman pisteitä.
tournament-admitted = { $player } pelaa seuraavasta kierroksesta alkaen.
tournament-told-reminder = ⏰ { $name } alkaa { $when }. Kutsun sinut pöytääsi.
tournament-told-reminder-too-few = ⏰ { $name } alkaa { $when }, jos ilmoittautuneita on ainakin { $fewest }. Nyt heitä on { $count }. Tuo kaveri mukaan!
tournament-told-moved = 📅 { $name } on siirretty. Uusi aika on { $date }. Jos et pääse, paina **Vetäydy**.
tournament-told-admitted = Järjestäjä otti sinut mukaan tähän Hotels-turnaukseen. Kutsun sinut pöytääsi seuraavalla kierroksella.
event-unnamed = Hotels-turnaus
event-about = Hotels-lautapelin turnaus. Pääset mukaan painamalla Ilmoittaudu kanavalla { $channel }.
