command-tournament-name = Hoe het heet
command-tournament-when = Wanneer het begint, in de tijdzone van de server: vrijdag 20:00, morgen 20:30 of 31/12 19:30
command-tournament-repeat = Opent vanzelf het volgende. Laat leeg voor één keer
switch-repeat-weekly = Elke week
switch-repeat-monthly = Elke maand

refused-time-unreadable = Daar kan ik geen dag en tijd van maken. Probeer `vrijdag 20:00`, `morgen 20:30`, `31/12 19:30` of `over 2 uur`, zonder tijdzone.
refused-time-needs-hour = Ik heb een dag en een duidelijke tijd nodig, zoals `vrijdag 20:00` of `morgen 20:30`.
refused-time-which-half = Is dat ’s ochtends of ’s avonds? Gebruik de 24-uursklok, zoals `20:00` of `08:00`.
refused-time-which-day = Dat kunnen twee verschillende dagen zijn. Typ `vandaag` of noem de maand, zoals in `5 maart 20:00`. Typ voor middernacht `23:59`.
refused-time-wrong-weekday = Die datum valt op een andere dag van de week. Welke bedoel je?
refused-time-clocks-change = Die nacht wordt de klok verzet, dus dat uur komt twee keer of helemaal niet. Kies een andere tijd.
refused-time-past = Dat was { $when }. Kies een tijd die nog moet komen.
refused-time-too-far = Dat is { $when }. Kies een tijd binnen { $days } dagen.
refused-tournament-already-here = Dit kanaal heeft al een toernooi. `/hotels tournament` toont het.
refused-two-starts = Vul `when` of `starts` in, niet allebei.
refused-tournament-name-too-long = Een naam mag hoogstens { $most } tekens hebben.
refused-too-late-to-admit = Er is vóór de finale geen ronde meer voor een laatkomer.
refused-latecomer-in = Die persoon doet al mee.
refused-latecomer-out = Die persoon is uit dit toernooi verwijderd of heeft het voorgoed verlaten, en kan dus niet worden toegelaten.

do-post-sign-up = Inschrijving openen
do-another-time = Andere tijd typen
do-move-start = Verzetten
do-stop-repeating = Niet meer herhalen
do-admit = Laatkomer toelaten
choose-latecomer = Wie is er later gekomen?

tournament-unnamed = Toernooi
start-form-title = Wanneer begint het?
start-field = Dag en tijd
start-field-about = In de tijdzone van de server, { $zone }
start-field-example = vrijdag 20:00
start-question =
    ### 🏆 { $name }
    Het begint dan op **{ $date }** volgens je eigen klok, { $when }. Klopt dat?
start-read-in = -# Dat is { $hour } in de tijdzone van de server, { $zone }. Een beheerder kan die wijzigen met `/hotels settings`.
start-then = 🔁 Daarna { $second }, { $third } enzovoort.
start-only-this-one = Alleen dit toernooi wordt verzet. De volgende houden hun dag en tijd.
start-no-event = -# Met de machtiging **Evenementen maken** zou ik het ook bij de evenementen van de server zetten.
tournament-date = 📅 { $date }
tournament-repeats-weekly = 🔁 Elke week
tournament-repeats-monthly = 🔁 Elke maand
tournament-repeat-goes-on = Het volgende gaat gewoon open. Wil je ze allemaal stoppen, druk dan eerst op **Niet meer herhalen**.
tournament-repeat-ended = Het wordt niet meer herhaald: er is { $count } keer op rij niet gespeeld. Met `/hotels tournament` open je een nieuw toernooi.
tournament-repeat-stopped = Dit is het laatste. Het gaat nog wel door.
tournament-moved = Het begint nu op { $date }. Ik laat het de deelnemers weten.
tournament-admit-question = Een laatkomer speelt vanaf de volgende ronde mee en begint zonder punten.
tournament-admitted = { $player } speelt vanaf de volgende ronde mee.
tournament-told-reminder = ⏰ { $name } begint { $when }. Ik roep je dan aan tafel.
tournament-told-reminder-too-few = ⏰ { $name } begint { $when }, als er { $fewest } mensen zijn ingeschreven. Tot nu toe: { $count }. Neem iemand mee!
tournament-told-moved = 📅 { $name } is verzet naar { $date }. Kun je dan niet, druk dan op **Afmelden**.
tournament-told-admitted = Een organisator heeft je toegelaten tot dit Hotels-toernooi. Ik roep je in de volgende ronde aan tafel.
event-unnamed = Hotels-toernooi
event-about = Een toernooi van het bordspel Hotels. Meedoen? Druk op Inschrijven in { $channel }.
