command-tournament = Een spelavond voor 4 tot 64 mensen
command-tournament-pace = Live of per post. Standaard live
command-tournament-rounds = Het aantal rondes vóór de finale. Standaard twee
command-tournament-rules = De regels van elk spel. Standaard Snel
command-tournament-starts = Hoelang de inschrijving open is. Standaard 15 minuten, of per post een dag
switch-minutes-5 = Over 5 minuten
switch-minutes-15 = Over 15 minuten
switch-minutes-60 = Over een uur
switch-minutes-1440 = Over een dag
switch-minutes-4320 = Over 3 dagen

do-sign-up = Inschrijven
do-withdraw = Afmelden
do-organise = Organiseren
do-my-table = Mijn tafel
do-everyone = Iedereen
do-rejoin = Ik doe weer mee
do-start-now = Nu starten
do-call-off = Afgelasten
do-remove-entrant = Verwijderen
choose-entrant = Iemand verwijderen…

thread-name-round = Ronde { $round } · Tafel { $table }
thread-name-final = Toernooifinale

tournament-sign-up =
    ### 🏆 { $name }
    Begint { $when }. { $rounds ->
        [one] Eén ronde
       *[other] { $rounds } rondes
    } aan tafels van drie of vier, daarna spelen de beste vier een finale.
tournament-scoring =
    {"**"}Punten per plaats:** { $of4 } aan een tafel van vier, { $of3 } bij drie, { $of2 } bij twee.
    {"**"}Gelijke stand:** de meeste zeges, dan het totale vermogen, dan wie zich het eerst inschreef.
    {"**"}Weggaan:** wie een spel of het toernooi verlaat, eindigt achter wie blijft.
    {"**"}Geen zet:** verlaat je een spel vóór je eerste zet, dan scoor je 0. Kom je niet opdagen, dan sta je bovendien aan de kant tot je je weer meldt.
tournament-limits-live = -# Een spel eindigt op vermogen na { $round } uur, of als het { $still } minuten heeft stilgelegen. Kwam het nooit op gang, dan scoort wie bleef { $average }.
tournament-limits-post = -# Een spel eindigt op vermogen na { $round } dagen, of als het { $still } dagen heeft stilgelegen. Kwam het nooit op gang, dan scoort wie bleef { $average }.
tournament-entered = {"**"}{ $count } ingeschreven** · nodig: { $fewest } tot { $most }
tournament-title = ### 🏆 { $name } · { $stage }
tournament-round = Ronde { $round } van { $rounds }
tournament-final = Finale
tournament-table = Tafel { $table }
tournament-opening = ⏳ { $table } · gaat open
tournament-playing = 🎲 { $table } · bezig
tournament-table-won = ✅ { $table } · { $first } won
tournament-table-computer-won = ✅ { $table } · een computer won
tournament-table-finished = ✅ { $table } · afgelopen
tournament-table-stopped = ➖ { $table } · gestopt, zonder winnaar
tournament-table-unplayed = ➖ { $table } · niet gespeeld
tournament-no-threads = ⚠️ Een tafel kan nog niet open, en ik blijf het proberen. { $why }
tournament-ends = -# Deze ronde eindigt uiterlijk { $when }. Een spel dat dan nog loopt, eindigt op vermogen.
tournament-standings = ### Stand
tournament-points = { $points ->
        [one] 1 punt
       *[other] { $points } punten
    }
tournament-status-no-show = niet verschenen
tournament-status-withdrew = afgemeld
tournament-status-removed = verwijderd
tournament-more = …en nog { $count }
tournament-order = -# De beste vier die nog meedoen, spelen de finale. Bij een gelijke stand tellen de zeges, dan het totale vermogen.
tournament-order-final = -# De finale beslist over de hoogste plaatsen. Punten en vermogen komen uit de rondes.
tournament-won = ### 🏆 { $winner } wint het toernooi!
tournament-called-off = ### Het toernooi is afgelast
tournament-off-organiser = Een organisator heeft het afgelast.
tournament-off-too-few = Er zijn { $fewest } mensen nodig, en er schreven zich er minder in.
tournament-off-deserted = Er bleven te weinig mensen over om het uit te spelen.
tournament-off-channel-gone = Het kanaal is verwijderd.
tournament-call =
    ### 🏆 { $stage }
    { $who }: aan tafel!
    -# De stand staat in { $channel }.

tournament-told-won = 🏆 Je Hotels-toernooi is afgelopen, en { $winner } is kampioen.
tournament-told-off = Je Hotels-toernooi is afgelast, zonder kampioen. { $why }
tournament-told-not-in-final = De finalisten van je Hotels-toernooi zijn bekend, en jij zit er niet bij. Ik laat je weten wie er wint.
tournament-told-removed = Een organisator heeft je uit dit Hotels-toernooi verwijderd.
tournament-told-no-show = Je deed geen zet in je spel van het Hotels-toernooi, dus je scoort 0 en je toernooi zit erop.
tournament-told-may-rejoin = Je deed geen zet in je spel van het Hotels-toernooi, dus je scoort 0 en staat aan de kant. Wil je weer spelen, druk dan op **Mijn tafel** en op **Ik doe weer mee**.
tournament-told-delayed = Je tafel in het Hotels-toernooi kan nog niet open. Ik blijf het proberen en roep je als het zover is. { $why }
tournament-told-unplayed = Je spel in het Hotels-toernooi kon niet worden gespeeld, dus je scoort het gemiddelde: { $average }.

tournament-opened = De inschrijving is open. Het toernooi start vanzelf, of eerder via **Organiseren**. Speel je zelf mee, druk dan op **Inschrijven**.
tournament-here = Dit kanaal heeft een toernooi, dus ik plaats het opnieuw.
tournament-signed-up = Je bent ingeschreven. Als het begint, roep ik je naar de thread van je tafel.
tournament-rejoined = Je doet weer mee, vanaf de volgende ronde.
tournament-withdraw-question = Het toernooi voorgoed verlaten? Je eindigt achter iedereen die blijft, en in een lopend spel neemt een computer je stoel over.
tournament-remove-player-question = { $player } voorgoed verwijderen? Die speler zakt naar de laatste plaats en kan niet terugkomen. In een lopend spel neemt een computer de stoel over.
tournament-remove-entrant-question = { $player } voorgoed verwijderen? De inschrijving vervalt, en opnieuw inschrijven kan niet.
tournament-remove-outsider-question = { $player } is niet ingeschreven. Voorgoed uitsluiten? Inschrijven of aan een toernooitafel zitten kan dan niet meer.
tournament-call-off-sign-up-question = Het toernooi definitief afgelasten? De inschrijvingen vervallen. Tot nu toe ingeschreven: { $count }.
tournament-call-off-play-question = Het toernooi definitief afgelasten? Er komen geen rondes meer, geen kampioen en geen medailles. Lopende spellen gaan als gewone spellen verder. Nog in het toernooi: { $count }.
tournament-withdrawn = Je hebt je afgemeld.
tournament-you-missed = Je deed geen zet in je spel, dus je staat aan de kant.
tournament-no-table = Je hebt deze ronde geen tafel.
tournament-panel =
    ### Het toernooi organiseren
    Nog in het toernooi: { $count }.
tournament-panel-sign-up =
    ### Het toernooi organiseren
    Tot nu toe ingeschreven: { $count }. **Nu starten** sluit de inschrijving definitief en roept iedereen aan tafel.
tournament-begun = Het is begonnen. De tafels gaan open.
tournament-removed = { $player } ligt uit het toernooi.
tournament-off-done = Het is afgelast.

refused-not-an-organiser = Alleen iemand met de machtiging **Evenementen beheren** of **Server beheren** kan een toernooi organiseren.
refused-needs-threads = Elke tafel krijgt een thread, dus open het toernooi in een tekstkanaal.
refused-tournament-cannot-post = Voor een toernooi moet ik zelf berichten kunnen plaatsen. { $advice }
refused-tournament-over = Dat toernooi is afgelopen.
refused-tournament-gone = Dat toernooi is niet meer opgeslagen.
refused-tournament-full = Het is vol: er zijn { $most } mensen ingeschreven.
refused-sign-up-closed = De inschrijving is gesloten.
refused-too-few-entrants = Er zijn { $fewest } mensen nodig om te starten. Tot nu toe ingeschreven: { $count }.
refused-not-entered = Je doet niet mee aan dit toernooi.
refused-entrant-barred = Je bent uit dit toernooi verwijderd of hebt het voorgoed verlaten, dus je kunt niet opnieuw meedoen.
refused-table-out-of-reach = Ik kon de thread niet bereiken.
refused-table-call = Discord liet me niets in de thread plaatsen. Ik heb hier **Berichten verzenden in threads** nodig.
refused-entrant-in = Je doet al mee.
refused-entrant-withdrew = Je hebt je voor dit toernooi afgemeld.
refused-entrant-removed = Een organisator heeft je uit dit toernooi verwijderd.

noted-time-called = ⏰ Het toernooi kan niet langer op dit spel wachten.
ended-time-called = Na { turn-count } was de tijd om. De rijkste wint.

trophy-champion = TOERNOOIKAMPIOEN
trophy-footer = Hotels · { $players } spelers · { $games ->
        [one] 1 spel
       *[other] { $games } spellen
    }
trophy-unnamed = Een geheime gast
alt-trophy = Een gouden beker op een podium, voor een toernooi. Spelers: { $players }. Spellen: { $games }.
alt-trophy-place = Plaats { $place }: { $player }.
