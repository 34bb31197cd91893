lobby-kept = { $who }: paikka varattu
do-take-kept-seat = Ota oma paikka
do-open-seats = Vapauta paikat
command-start-friend = Kaveri, jolle varataan paikka
noted-seats-opened = { $player } vapautti varatut paikat kaikille.
refused-seat-kept = { $colour } on varattu kaverille. Aulan avaaja voi vapauttaa paikat.
refused-no-seat-kept = Sinulle ei ole varattu paikkaa. Valitse vapaa väri.
refused-cannot-open-seats = { $guild ->
        [0] Vain aulan avaaja voi vapauttaa paikat.
       *[other] Paikat voi vapauttaa vain aulan avaaja tai se, jolla on oikeus Hallinnoi kanavia.
    }

predict-question = 🔮 **Kuka voittaa?** Saat veikata kerran, ja lopussa selviää, kuka osui oikeaan.
predict-invitation = -# 🔮 Katsomossa? Veikkaa voittaja.
prediction-made = 🔮 Veikkauksesi on kirjattu. Lopussa selviää, kuka osui oikeaan.
predictor = { $player } (vuoro { $turn })
predictions = 🔮 { $count ->
        [0] Kukaan ei veikannut oikein (0/{ $made }).
       *[other] Oikein veikkasi { $count }/{ $made }: { $who }.
    }
refused-players-do-not-predict = Vain pudonneet ja katsojat voivat veikata.
refused-already-predicted = Olet jo veikannut.
refused-predicted-player-is-out = Se pelaaja on ulkona. Valitse joku, joka on yhä mukana.
refused-too-many-predictions = Tässä pelissä on jo täydet { $most } veikkausta.

friends-invited = Kavereillesi on varattu paikat: { $link }
refused-too-few-seats = { $count ->
        [0] Aulassasi ei ole enää paikkaa kaverille.
        [one] Aulassasi on enää yksi paikka kaverille.
       *[other] Aulassasi on enää { $count } paikkaa kavereille.
    } Ketään ei kutsuttu.
refused-you-were-removed = { $from_tournament ->
        [0] Sinut poistettiin tästä pöydästä. Pääset takaisin vain aulan avaajan kutsulla.
       *[other] Sinut poistettiin tästä turnauksesta, joten et voi istua sen pöytiin.
    }
refused-friend-was-removed = { $from_tournament ->
        [0] Hänet poistettiin tästä pöydästä, joten hän ei voi ottaa paikkaasi.
       *[other] Hänet poistettiin tästä turnauksesta, joten hän ei voi ottaa paikkaasi.
    }
