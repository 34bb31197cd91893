about-pace-untimed = Neem alle tijd
lobby-group-paces = -# Hier kan ik maar tot 15 minuten na een klik iets plaatsen, te kort voor de tragere klokken. Kies voor een traag spel **Zonder klok**, of speel in een server.
unrated-no-server = Telt niet mee: alleen spellen in de kanalen van een server tellen.
games-private = 🔒 Privéspel · beurt { $turn }
do-try-again = Opnieuw vanaf hier
do-continue-private = Verder vanaf beurt { $turn }
refused-only-in-a-server = Dat hoort bij een server. Gebruik het in een kanaal van de server.
refused-no-channel = Discord gaf niet door welk kanaal dit is. Probeer het opnieuw in een tekstkanaal.
refused-nobody-else-here = Alleen jij kunt dit spel zien. Wil je met vrienden spelen, gebruik dan `/hotels start` in een server of groepschat.
refused-another-chat = Dit spel kun je alleen hervatten in de chat waar het begon.
refused-external-apps-denied = Deze server heeft mij niet toegevoegd en je mag hier geen **Externe apps gebruiken**, dus niemand anders zou het spel zien. Speel in een groepschat of in een privébericht met mij.

command-daily = Het korte spel van vandaag: privé, met dezelfde worpen voor iedereen
games-daily = 📅 Dagspel · beurt { $turn }
do-continue-daily = Dagspel, beurt { $turn }
do-share-daily = Hier delen
refused-daily-is-your-own = Het dagspel speel je zelf uit. Onder **Meer** kun je opgeven.
daily-title = ### Dagspel · { $day }
daily-summary = Plaats **{ $place }** aan tafel, vermogen **{ MONEY($worth) }** · 🔥 { $count ->
        [one] 1 dag
       *[other] { $count } dagen op rij
    }
daily-ranking = {"**"}Deze server** · { $count } keer uitgespeeld
daily-line = `{ $place }` { $who } · { MONEY($worth) }
daily-next = -# Volgend spel: { $when }, met `/hotels daily`.
daily-ready = -# Het spel van vandaag staat klaar: `/hotels daily`.
daily-shared =
    { $who } speelde het dagspel van { $day }. { $summary }
    -# Met `/hotels daily` speel je dat van vandaag, met dezelfde worpen voor iedereen.
daily-card-title = Hotels-dagspel · { $day }
daily-card-worth = { MONEY($worth) }
daily-card-out = AF
daily-card-streak = REEKS
daily-alt = Een kaart van het dagspel van { $day }: plaats { $place }, vermogen { MONEY($worth) } en een reeks van { $count }.
refused-daily-over = Dat dagspel is voorbij. `/hotels daily` geeft je uitslag, of het spel van vandaag.
refused-daily-was-played = Je speelde het spel van vandaag voordat je gegevens werden gewist, en je hebt één poging per dag. Het volgende staat { $when } klaar.
refused-private-game-waits = Een privéspel heeft geen klok en wacht dus vanzelf op je. `/hotels board` haalt het terug.
refused-your-game-is-here = Je hebt hier al een spel: { $link }
    `/hotels board` haalt het terug. Met `/hotels stop` beëindig je het, zodat je een nieuw kunt starten.
refused-pace-too-slow = Dat tempo is te traag voor deze tafel.
