command-hotels = Pelaa Hotels-lautapeliä
command-start = Avaa peli tällä kanavalla
command-board = Tuo lauta ja painikkeet takaisin alimmaksi
command-status = Koko pelitilanne sanoin
command-deed = Hotellin hinnat ja vuokrat
command-deed-hotel = Hotellin nimi
command-log = Pelin tapahtumat vuoro vuorolta
command-history = Palvelimen päättyneet pelit, yksityisviesteissä omasi
command-leaderboard = Palvelimen parhaat pelaajat
command-stats = Pelaajan voitot ja vahvuusluku täällä, yksityisviesteissä omat tasosi ja ennätyksesi
command-stats-player = Kenen? Jätä tyhjäksi, niin näet omasi
command-rules = Näin pelataan ja näin lautaa luetaan
command-help = Tämä komentoluettelo
command-pings = Kytke vuoroilmoitukset päälle tai pois
command-pings-setting = Saatko ilmoituksen, kun peli odottaa sinua
command-settings = Palvelimen säännöt, tahti, kieli ja kanavat
command-forget-me = Poista nimesi ja tunnuksesi kaikesta, mitä botti on tallentanut
switch-on = Päällä
switch-off = Pois
command-games = Käynnissä olevat pelisi, sinua odottavat ensin
command-pause = Pysäytä kello, kunnes joku pelaajista jatkaa
command-resume = Jatka tauolla olevaa peliä
command-resign = Luovuta tai anna paikkasi tietokoneelle tai kaverille
command-stop = Lopeta peli kesken: omaisuus ratkaisee järjestyksen

help-title = ### Komennot
pings-on = Saat ilmoituksen, kun peli odottaa sinua.
pings-off = Et saa ilmoituksia. `/hotels games` näyttää, mitkä pelit odottavat sinua.

settings =
    ### Hotels tällä palvelimella
    Uusi aula saa alla olevat säännöt, tahdin ja kielen.
    Sallitut kanavat: { $channels }.
    { $threads ->
        [0] Peli pelataan siellä, missä se avataan.
       *[other] Jokainen peli saa oman ketjun.
    }
every-channel = kaikki
starters-language = Pelin avaajan kieli
choose-channels = Salli pelit vain kanavilla…
do-threads-on = Avaa joka pelille ketju

forget-question =
    {"**"}Poistetaanko nimesi ja tunnuksesi kaikesta, mitä botti on tallentanut?**
    Vahvuuslukusi ja tilastosi katoavat pysyvästi kaikilta palvelimilta. Tietokone ottaa paikkasi käynnissä olevissa peleissä. Muiden pelit säilyvät, mutta sinusta jää niihin vain värisi. Jo lähetetyt viestit säilyvät.
forget-done = Tietosi on poistettu.
forget-cancelled = Mitään ei poistettu.
do-forget-me = Unohda minut
do-keep-me = Peruuta

posted-below = Lauta on kanavan alimpana.
pace-asked = Tahti vaihtuu, kun kaikki pöydässä ovat suostuneet.

resign-question =
    {"**"}Poistutko pelistä?** Et voi palata.
    Jos luovutat, käteisesi ja hotellisi menevät pankille. Voit myös antaa tietokoneen tai kaverin jatkaa niillä.
resign-handed = Tietokone otti paikkasi.
resign-offered = Kaveriltasi on kysytty. Paikka on sinun, kunnes hän suostuu.
resign-done = Luovutit.
resign-cancelled = Olet yhä mukana.

games-title = ### Pelisi
games-none = Et ole missään pelissä. `/hotels start` avaa pelin.
games-due = 🔔 { $link } · **sinun siirtosi**, aika loppuu { $when }
games-waiting = 🔔 { $link } · **sinun siirtosi**
games-away = 💤 { $link } · tietokone tuuraa sinua
games-paused = ⏸️ { $link } · tauolla
games-running = 🎲 { $link } · vuoro { $turn }
games-lobby = 🪑 { $link } · ei vielä alkanut
games-shelved = 🗄️ { $link } · hyllytetty vuorolla { $turn }, säilyy { $until } asti
games-shelved-elsewhere = 🗄️ { $link } · hyllytetty vuorolla { $turn }. Jatka peliä sen omalla palvelimella viimeistään { $until }
games-more = -# Ja { $count } lisää.

status-title = ### Vuoro { $turn }: { $player }
status-last-move = Viime siirto: { $player } heitti { $roll } ja pysähtyi ruutuun { $space }.
status-paused = Peli on tauolla.
status-player = { $player } · käteistä { MONEY($cash) } · omaisuus **{ MONEY($worth) }** · { $space ->
        [0] parkkipaikalla
       *[other] ruudussa { $space } ({ $kind })
    }
status-squares = ; vapaat ovipaikat: { $spaces }
status-for-sale = {"**"}Myynnissä**
status-lot = { $hotel }: { MONEY($price) }, ruudusta { $spaces }
status-lines = Pankin viiva on ruudun { $bank } jälkeen ja raatihuoneen viiva ruudun { $town_hall } jälkeen.
status-out = { $player } · ulkona
status-land = { $hotel }: tyhjä tontti
status-hotel = { $hotel }: rakennettu { $built }/{ $buildings }, { MONEY($rate) }/yö, { $entrances }
status-complete = { $hotel }: valmis viihdealueineen, { MONEY($rate) }/yö, { $entrances }
status-entrances = { $count ->
        [0] ei sisäänkäyntiä
        [one] sisäänkäynti ruudussa { $spaces }
       *[other] sisäänkäynnit ruuduissa { $spaces }
    }
