log-title = ### Peli tähän asti · sivu { $page }/{ $pages }
do-first = Alku
do-earlier = Edellinen
do-later = Seuraava
do-latest = Uusin

export-ready = Pelin tallenne siirto siirrolta. Pelaajista näkyy vain väri.

history-title = ### Päättyneet pelit
history-empty = Tällä palvelimella ei ole vielä pelattu peliä loppuun. `/hotels start` avaa pelin.
history-game = `{ $number }` { $when } · 🏆 { $player }, perässä { $others }
history-game-unrated = `{ $number }` { $when } · 🏆 { $player }, perässä { $others } · ei liigapeli
history-handed-over = { $player } (antoi paikkansa)
history-option = Peli { $number } · { $winner }
history-stopped = `{ $number }` { $when } · 🏁 Lopetettu, ei voittajaa: { $players }
history-option-stopped = Peli { $number } · lopetettu
about-game = { $turns ->
        [one] 1 vuoro
       *[other] { $turns } vuoroa
    }
choose-game = Katso pelin tulokset…

do-span-all = Kaikki ajat
do-span-month = Tämä kuu
do-span-champions = Mestarit
do-previous = Edellinen
do-next = Seuraava
do-post = Näytä kaikille
refused-may-not-speak = Et voi lähettää viestejä tälle kanavalle, joten en voi julkaista sitä puolestasi.
leaderboard-title-all = ### Kaikkien aikojen tulostaulu
leaderboard-title-month = ### Tulostaulu · { $month }
leaderboard-title-champions = ### Aiemmat mestarit
leaderboard-empty-month = Tässä kuussa ei ole vielä liigapelejä. Kuun alussa jokaisen vahvuusluku on { NUMBER(1000) }.
leaderboard-empty-champions = Ei vielä ketään. Kuun lopussa johtava on kauden mestari.
leaderboard-season = 🏆 { $month } · { $champions } · { $rating }
leaderboard-others = { $count ->
        [one] 1 muu
       *[other] { $count } muuta
    }
leaderboard-own = -# Sijasi: { $place }, vahvuusluku { $rating }
leaderboard-unplaced = -# Sinulla ei ole vielä sijaa. Pelaa peli loppuun toista ihmistä vastaan ilman vihjeitä.
leaderboard-empty-all = Kenelläkään ei ole vielä vahvuuslukua. Peli lasketaan, kun ainakin kaksi ihmistä pelaa sen loppuun ilman vihjeitä.
leaderboard-line = { $place } { $name } · { $rating } · voitot { $wins }/{ $games }
league-with-leads = { $line } · liigapelaajista paras { $leads } pelissä
leaderboard-explained = -# Vahvuuslukusi nousee, kun sijoitut muiden ihmisten edelle, vaikka tietokone voittaisi pelin.
leaderboard-forgotten = tietonsa poistanut pelaaja
leaderboard-forgotten-lead = { $place } { leaderboard-forgotten } · { $rating }

stats-title = ### 🏨 { $name }
stats-none = {"**"}{ $name }** ei ole pelannut peliä loppuun tällä palvelimella.
stats-games = **{ $wins }** { $wins ->
        [one] voitto
       *[other] voittoa
    } **{ $games }** pelistä
stats-league = { $games ->
        [0] Ei vielä vahvuuslukua: se vaatii loppuun pelatun pelin toista ihmistä vastaan ilman vihjeitä
       *[other] Vahvuusluku **{ $rating }** · liigavoitot { $wins }/{ $games }
    }
stats-computers = Tietokoneita vastaan ({ $level }): edellä **{ $ahead }**/{ $met }
stats-favourite = Suosikkihotelli: **{ $hotel }**, tuottanut { MONEY($earned) }
stats-best-night = Tuottoisin yöpyminen: **{ MONEY($amount) }** yhdeltä vieraalta
stats-forgotten = Unohtuneet vuokrat: { $count ->
        [0] ei yhtään
        [one] yksi, { MONEY($nightly) }/yö
       *[other] { $count }, yhteensä { MONEY($nightly) }/yö
    }
