about-pace-untimed = Mieti niin kauan kuin haluat
lobby-group-paces = -# Täällä voin lähettää viestejä vain 15 minuutin ajan painalluksesta, eikä se riitä hitaammille tahdeille. Valitse hitaaseen peliin **Ei kelloa** tai pelaa palvelimella.
unrated-no-server = Ei liigapeli: vain palvelimen kanavilla pelatut lasketaan.
games-private = 🔒 Yksityinen peli · vuoro { $turn }
do-try-again = Yritä tästä uudelleen
do-continue-private = Jatka vuorosta { $turn }
refused-only-in-a-server = Tämä toimii vain palvelimella. Käytä sitä palvelimen kanavalla.
refused-no-channel = Discord ei kertonut, mikä kanava tämä on. Yritä uudelleen tekstikanavalla.
refused-nobody-else-here = Vain sinä näet tämän pelin. Kavereiden kanssa pääset pelaamaan komennolla `/hotels start` palvelimella tai ryhmäkeskustelussa.
refused-another-chat = Tätä peliä voi jatkaa vain keskustelussa, jossa se alkoi.
refused-external-apps-denied = Minua ei ole lisätty tälle palvelimelle, eikä sinulla ole oikeutta **Käytä ulkoisia sovelluksia**, joten muut eivät näkisi peliä. Pelaa ryhmäkeskustelussa tai yksityisviesteissä kanssani.

command-daily = Päivän lyhyt peli: kaikille samat nopat, pelataan yksityisesti
games-daily = 📅 Päivän peli · vuoro { $turn }
do-continue-daily = Päivän peli, vuoro { $turn }
do-share-daily = Jaa tänne
refused-daily-is-your-own = Päivän peli on pelattava itse loppuun. Voit luovuttaa **Lisää**-valikosta.
daily-title = ### Päivän peli · { $day }
daily-summary = Sija pöydässä **{ $place }**, omaisuus **{ MONEY($worth) }** · 🔥 { $count ->
        [one] 1 päivä
       *[other] { $count } päivää putkeen
    }
daily-ranking = {"**"}Tämä palvelin** · { $count } { $count ->
        [one] tulos
       *[other] tulosta
    }
daily-line = `{ $place }` { $who } · { MONEY($worth) }
daily-next = -# Seuraava peli { $when }: `/hotels daily`.
daily-ready = -# Päivän peli on valmiina: `/hotels daily`.
daily-shared =
    { $who } pelasi päivän pelin ({ $day }). { $summary }
    -# `/hotels daily` avaa tämän päivän pelin. Nopat ovat kaikille samat.
daily-card-title = Päivän Hotels · { $day }
daily-card-worth = { MONEY($worth) }
daily-card-out = ULKONA
daily-card-streak = PUTKI
daily-alt = Päivän pelin kortti, { $day }: sija { $place }, omaisuus { MONEY($worth) } ja { $count } päivän putki.
refused-daily-over = Se päivän peli on päättynyt. `/hotels daily` näyttää tuloksesi tai tämän päivän pelin.
refused-daily-was-played = Pelasit päivän pelin ennen tietojesi poistamista, ja yrityksiä on yksi päivässä. Seuraava peli aukeaa { $when }.
refused-private-game-waits = Yksityisessä pelissä ei ole kelloa, joten se odottaa sinua muutenkin. `/hotels board` tuo sen takaisin.
refused-your-game-is-here = Sinulla on täällä jo peli: { $link }
    `/hotels board` tuo sen takaisin, ja `/hotels stop` lopettaa sen, jotta voit aloittaa uuden.
refused-pace-too-slow = Se tahti on liian hidas tähän pöytään.
