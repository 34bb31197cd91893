ladder-top = kolme eksperttiä
ladder-beaten = 🪜 **Taso { $rung }/{ $rungs } läpäisty:** { $level }.
ladder-climbed = 🪜 **Voitit kolme eksperttiä.** Se oli viimeinen taso.
do-next-level = Seuraava: { $level }
do-easier-level = Helpompi: { $level }

career-none = Et ole vielä pelannut peliä loppuun. `/hotels start` avaa pelin helppoja tietokoneita vastaan.
career-ladder = {"**"}Yksin läpäistyt tasot**
career-rung = { $beaten ->
        [0] ⬜ { $level }
       *[other] ✅ { $level }
    }
career-bests = {"**"}Omat ennätykset**
career-best-worth = { $preset }: omaisuus **{ MONEY($worth) }**
career-fastest-win = Klassinen: voitto **{ $turns }** vuorossa
career-run = Pisin voittoputki: **{ $count }**
career-dailies =
    {"**"}Päivän pelit**
    Voitot **{ $wins }/{ $games }** · paras **{ MONEY($worth) }** · pisin putki **{ $streak }**
career-scope = -# Pelisi kaikilla palvelimilla ja kaikissa keskusteluissa.
own-history-title = ### Kaikki päättyneet pelisi
own-history-empty = Et ole vielä pelannut peliä loppuun. `/hotels start` avaa pelin.
own-history-daily = { $line } · päivän peli
refused-only-your-own-stats = Palvelimen ulkopuolella näet vain omat tilastosi. Kysy palvelimella, jolla hän pelaa.

daily-par-above = ⛳ **{ MONEY($gap) } yli vertailutuloksen.** Ekspertin tulos näillä nopilla on { MONEY($par) }.
daily-par-level = ⛳ **Tasan vertailutulos.** Myös ekspertin tulos näillä nopilla on { MONEY($par) }.
daily-par-below = ⛳ **{ MONEY($gap) } alle vertailutuloksen.** Ekspertin tulos näillä nopilla on { MONEY($par) }.
daily-everywhere = { $count ->
        [one] 🌍 Toistaiseksi vain sinä olet pelannut sen loppuun.
       *[other] 🌍 Sija **{ $place }/{ $count }**, kun kaikki palvelimet ja keskustelut lasketaan.
    }
do-play-daily = Pelaa
refused-daily-was-shared = Olet jo jakanut tämän tuloksen.
daily-reminder = 🎲 **Päivän peli odottaa sinua.**
daily-reminder-hello = ⏰ Muistutan sinua päivän pelistä täällä joka päivä suunnilleen tähän aikaan, ellet ole jo pelannut sitä. Muistutukset voi lopettaa komennolla `/hotels me`.
me-daily-reminder-on = ⏰ **Saat muistutuksen päivän pelistä** yksityisviestinä samaan kellonaikaan kuin pyysit sitä. Muistutukset loppuvat, jos et pelaa viikkoon.
me-daily-reminder-off = 🎲 **Et saa muistutusta päivän pelistä.**
do-daily-reminder-on = Muistuta päivittäin
do-daily-reminder-off = Älä muistuta
