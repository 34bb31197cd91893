refused-game-over = Dat spel is afgelopen. Met `/hotels start` open je een nieuw spel.
refused-not-in-game = Je doet in dit spel niet meer mee.
refused-not-your-turn = { $player } is aan de beurt.
refused-roll-first = Gooi eerst de dobbelsteen.
refused-already-rolled = Je hebt deze beurt al gegooid.
refused-not-on-offer = Dat aanbod geldt niet meer.
refused-not-enough-cash = Dat kost { MONEY($price) } en je hebt { MONEY($cash) }.
refused-square-not-open = Die plek is niet vrij voor dit hotel.
refused-facilities-not-ready = Faciliteiten kunnen maar één keer, bij een eigen hotel met al zijn gebouwen en een entree.
refused-claim-closed = Die claim is voorbij: hij is al gebruikt, of de volgende speler heeft gegooid.
refused-not-your-claim = Die claim is van { $player }.
refused-bill-comes-first = Eerst moet de rekening van { $player } worden betaald.
refused-no-such-bill = Die stap van de rekening is voorbij.
refused-not-your-bill = Die rekening is voor { $player }.
refused-not-your-hotel = Je kunt alleen een eigen hotel veilen.
refused-no-auction = Die veiling is voorbij.
refused-your-own-lot = Bij je eigen hotel kun je niet bieden of passen.
refused-already-passed = Je hebt gepast, en bij dit hotel kun je daar niet op terugkomen.
refused-already-highest = Je hebt het hoogste bod. Wacht op de anderen.
refused-priced-out = Je moet minstens { MONEY($lowest) } bieden en je hebt { MONEY($cash) }.
refused-bid-too-low = Je moet nu minstens { MONEY($lowest) } bieden.
refused-bid-not-in-notes = Bieden gaat in stappen van { MONEY($note) }.

refused-stale = Het spel is al verder dan die knop. Gebruik het nieuwste bericht, of `/hotels board`.
refused-spectator = Je speelt niet mee in dit spel. In een ander kanaal kun je er zelf een starten.
refused-roll-held = Je worp wacht een paar seconden op een open claim en volgt dan vanzelf.
refused-not-an-amount = Dat is geen bedrag. Typ een heel getal, zoals 3000 of { MONEY(3000) }.
refused-not-begun = Het spel is nog niet begonnen. Druk op Verlaten om je stoel af te staan.
refused-already-begun = Het spel is al begonnen.
refused-already-seated = Je bent al { $colour }.
refused-colour-taken = { $colour } is bezet.
refused-not-seated = Je hebt hier geen stoel. Kies eerst een kleur.
refused-last-seat = De laatste stoel blijft vrij voor een mens.
refused-too-few-players = Voor een spel zijn minstens twee spelers nodig, van wie minstens één mens.
refused-cannot-stop = { $guild ->
        [0] Alleen wie nog meespeelt, kan besluiten dit spel te stoppen.
       *[other] Alleen wie nog meespeelt of de machtiging Kanalen beheren heeft, kan besluiten dit spel te stoppen.
    }
refused-cannot-close-lobby = { $guild ->
        [0] Alleen wie deze lobby opende, kan hem sluiten.
       *[other] Alleen wie deze lobby opende of de machtiging Kanalen beheren heeft, kan hem sluiten.
    }
refused-cannot-remove = { $guild ->
        [0] Alleen wie deze lobby opende, kan een speler verwijderen.
       *[other] Alleen wie deze lobby opende of de machtiging Kanalen beheren heeft, kan een speler verwijderen.
    }
refused-already-gone = Die speler zit niet meer in deze lobby.
refused-rule-fixed-by-pace = Per post gaat innen altijd automatisch. Kies eerst een ander tempo.
refused-shelved = Dit spel is opgeborgen. De spelers kunnen het hervatten via `/hotels games`.
refused-already-resumed = Dat spel is al hervat. De link staat in `/hotels games`.
refused-another-server = Een spel kun je alleen hervatten in de server waar het begon.
refused-channel-in-use = Dit kanaal heeft al een spel. `/hotels board` zet het weer onderaan.
refused-channel-idle = In dit kanaal ligt een spel stil: { $link }
    Komt geen van de spelers terug, dan kun je hier { $when } een nieuw spel starten. Zij kunnen het eerder beëindigen met `/hotels stop`.
refused-lobby-is-open = Je lobby is al open: { $link }
    Begin het spel, of sluit de lobby daar met `/hotels stop`.
refused-too-many-lobbies = Je hebt al { $most } lobby’s open. Begin een spel, of sluit er een met `/hotels stop`.
    { $links }
refused-already-agreed = Je bent al akkoord met stoppen. Het spel stopt als de anderen dat ook zijn.
refused-same-pace = Dat is al het tempo.
refused-already-agreed-on-pace = Je bent al akkoord. Het tempo verandert als de anderen dat ook zijn.
refused-nothing-to-decline = De worp wacht niet op een claim van jou.
refused-no-rent-due = Er logeert niemand bij een entree van jou.
refused-paused = Het spel is gepauzeerd. Elke speler kan op Hervatten drukken.
refused-already-paused = Het spel is al gepauzeerd.
refused-not-paused = Het spel is niet gepauzeerd.
refused-no-pauses-left = Je hebt je { $most } pauzes in dit spel gebruikt. Een andere speler kan het voor je pauzeren.
refused-no-time-to-undo = Die zet blijft staan: je tijd voor die keuze is om.
refused-too-late-to-undo = Het is te laat om dat terug te nemen: het spel is al verder.
refused-not-your-undo = Alleen { $player } kan dat terugnemen.
refused-not-away = Je zit al op je stoel.
refused-not-your-offer = Die stoel wordt jou niet aangeboden.
refused-friend-has-played = Wie in dit spel al een stoel heeft gehad, kan geen andere overnemen.
refused-friend-is-a-bot = Kies een mens. Een bot kan geen stoel overnemen.
refused-hints-off = Aan deze tafel staan hints uit.

refused-no-game = Er is geen spel in dit kanaal. Met `/hotels start` open je er een.
refused-channel-taken = Dit kanaal heeft al een spel: { $link }
    `/hotels board` zet het weer onderaan.
refused-thread-locked = Deze thread is vergrendeld. Ontgrendel hem, of start in een andere.
refused-missing-permissions = Om hier te spelen heb ik { $permissions } nodig. Vraag een moderator om mij { $count ->
        [one] die machtiging
       *[other] die machtigingen
    } in dit kanaal te geven.
refused-channel-not-allowed = In deze server speel je Hotels in { $channels }.
refused-not-a-manager = Alleen iemand met de machtiging **Server beheren** kan deze instellingen wijzigen.
refused-not-your-rematch = Een revanche is voor wie meespeelde. Kies een vrije kleur, of open een spel met `/hotels start`.
refused-game-gone = Dat spel is niet meer opgeslagen. Met `/hotels start` open je een nieuw spel.
refused-replay-coming = Je herhaling wordt gemaakt.
refused-replays-busy = Er worden al meerdere herhalingen gemaakt. Probeer het over een minuut opnieuw.
refused-too-large = Het bestand zou groter worden dan Discord hier toestaat.
refused-unreadable = Dit spel is beschadigd en kan niet verder. Met `/hotels start` open je een nieuw spel.
refused-slow-down = Rustig aan: dat is niet uitgevoerd. Je mag { $most } keer in { $seconds } seconden op een knop drukken, en het antwoord duurt even.
refused-restarting = De bot start opnieuw op, dus er is niets veranderd. Probeer het zo nog eens.
refused-too-busy = De bot heeft het nu te druk, dus dat is niet uitgevoerd. Probeer het over een paar seconden opnieuw.
refused-unknown-hotel = Noem één hotel. Dit zijn ze: { $hotels }.

permission-view_channel = **Kanaal bekijken**
permission-send_messages = **Berichten verzenden**
permission-send_messages_in_threads = **Berichten verzenden in threads**
permission-create_public_threads = **Openbare threads maken**
permission-attach_files = **Bestanden bijvoegen**

error-not-stored = De database gaf geen antwoord, dus er is niets veranderd. Probeer het opnieuw.
error-unsure = De database viel stil, dus het is niet zeker of dat is gelukt. Je ziet het zo op het bord.
error-unexpected = Er ging bij mij iets mis. `/hotels board` toont hoe het spel ervoor staat.

do-never-mind = Laat maar
never-mind = Er is niets veranderd.
