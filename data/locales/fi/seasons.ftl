podium-title = ### 🏆 Kausi on päättynyt: { $month }
podium-next = -# Uusi kausi on alkanut, ja jokaisen vahvuusluku on { NUMBER(1000) }. `/hotels leaderboard` näyttää tilanteen.
podium-champion = MESTARI · { $month }
podium-footer = Hotels · { $games } pelin kausi
alt-podium = Kultapokaali palkintokorokkeella. Kausi: { $month }.

field-time-zone = Aikavyöhyke
about-time-zone = Turnauksia ja kausia varten. Kaupunki tai maa riittää
field-podium = Kaudet
do-podium-on = Julkaise kärkikolmikko kauden päättyessä
settings-seasons = 🕗 { $zone } · { $podium ->
        [0] kärkikolmikkoa ei julkaista
       *[other] kärkikolmikko julkaistaan kauden päätteeksi
    }

do-export-csv = Vie CSV
csv-ready = Avaa se millä tahansa taulukko-ohjelmalla. Jos nimi ei ala kirjaimella, sen edessä on heittomerkki, jotta se pysyy tekstinä.
csv-cut-short = Enempää ei mahdu yhteen tiedostoon, joten luettelon loppu puuttuu.
refused-export-coming = Tämän palvelimen vientiä tehdään. Yritä uudelleen, kun se on valmis.

choose-void = Mitätöi tämän kauden tulos…
do-void = Mitätöi
history-voided = `{ $number }` { $when } · 🚫 Mitätöity: { $players }
history-option-voided = Peli { $number } · mitätöity
void-question = Mitätöidäänkö peli { $number } lopullisesti? Vahvuusluvut ja tilastot lasketaan uudelleen kuin sitä ei olisi pelattu, ja kerron asiasta tällä kanavalla. Turnauspisteet säilyvät.
void-under-way = Lasken kautta uudelleen…
void-done = Peli on mitätöity.
void-told = 🚫 { $manager } mitätöi pelin { $number }. { $count ->
        [0] Vahvuusluvut ja tilastot ovat samat kuin ennen sitä.
        [one] Vahvuusluvut ja tilastot laskettiin uudelleen, mukana sen jälkeinen peli.
       *[other] Vahvuusluvut ja tilastot laskettiin uudelleen, mukana sen jälkeiset { $count } peliä.
    }
refused-cannot-void = Vain kuluvan kauden tuloksen voi mitätöidä, ja vain kerran.
refused-not-a-league-manager = Tuloksen mitätöinti ja liigan vienti vaativat oikeuden **Hallinnoi palvelinta**.
