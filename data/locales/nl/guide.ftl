lesson = -# 💡 { $text }
lesson-start = Koop grond, bouw erop, plaats entrees. Wie daar stopt, betaalt jou.
lesson-land = Onbebouwde grond levert niets op, en een ander kan hem overnemen.
lesson-planning = De bouwdobbelsteen beslist: normale prijs, gratis, dubbel of geweigerd.
lesson-entrance = Wie stopt op een vak met jouw entree, betaalt jou huur.
lesson-star = De eerste entree van een hotel komt op de plek met de ★.
lesson-town-hall = Entrees leveren huur op. De roze nummers tonen waar plek is.
lesson-salary = Haal het op voordat de volgende speler gooit, anders is het weg.
lesson-rent = Je krijgt alleen huur als je die int voordat de volgende speler gooit.
lesson-nights = De dobbelsteen bepaalt hoeveel nachten je betaalt.
lesson-debt = Je verkoopt hele hotels tot je kunt betalen. Zijn ze op, dan ben je af.
lesson-auction = Het hoogste bod wint. Gepast is gepast.
lesson-facilities = Faciliteiten geven een volgebouwd hotel de tophuur. Gooien hoeft niet.

why-land-built = { $hotel } is bebouwd, dus niet over te nemen.
why-lands-built = { $hotels } zijn bebouwd, dus niet over te nemen.
why-land-yours = { $player } bezit { $hotel } al.
why-land-too-dear = { $hotel } kost { MONEY($price) }, meer dan { $player } heeft.
why-no-land = { $player } heeft geen grond om op te bouwen.
why-all-built = { $player } heeft niets meer te bouwen.
why-building-too-dear = Bouwen bij { $hotel } kost { MONEY($price) }, meer dan { $player } heeft.
why-no-hotel = { $player } heeft voor een entree eerst een gebouw nodig.
why-no-square = { $player } heeft geen vrije plek voor een entree.
why-entrance-too-dear = Een entree voor { $hotel } kost { MONEY($price) }, meer dan { $player } heeft.
why-facilities-need-entrance = { $hotel } heeft voor faciliteiten eerst een entree nodig.
why-facilities-too-dear = Faciliteiten bij { $hotel } kosten { MONEY($price) }, meer dan { $player } heeft.
why-no-salary = Met maar twee spelers betaalt de Bank geen salaris.
nights-title = ### Je verblijf in { $hotel }
    Je hebt { MONEY($cash) }.
nights-bill = 🎲 **{ $nights }** → { MONEY($amount) }
nights-short = 🎲 **{ $nights }** → { MONEY($amount) }, **{ MONEY($short) } tekort**
nights-debt = Meer dan je hebt: **{ $chance }**.

choose-topic = Lees meer…
topic-basics = Het spel in het kort
topic-board = Het bord lezen
topic-building = Grond en bouwen
topic-entrances = Entrees en faciliteiten
topic-claims = Salaris, huur en claims
topic-auctions = Schulden en veilingen
topic-table = Klok, terugnemen en weggaan
topic-house = Huisregels
topic-league = De competitie

page-basics =
    ### Hotels in het kort
    { $goal }
    {"**"}Gooi en rijd,** met { MONEY($cash) } op zak. Vak bezet? Rijd door. Na een 6 mag je nog eens.
    - **Koop grond** naast je, ook onbebouwde van een ander.
    - **Bouw** op je grond. De bouwdobbelsteen zegt ja, nee, gratis of dubbel.
    - **Gratis gebouw** of **gratis entree**: neem er een.

    {"**"}Entrees leveren geld op.** Eerst moet er een gebouw staan, en de eerste entree komt op de ★. Volgebouwd? Faciliteiten geven de tophuur.
    {"**"}Claim voordat de volgende speler gooit:**
    - 🛎️ **Huur** als iemand bij je entree stopt. Die gooit voor de nachten.
    - 💰 **{ MONEY($salary) }** als je de Bank passeert (vanaf 3 spelers).
    - 🚪 **Een entree** te koop per hotel, als je het Gemeentehuis passeert.

    {"**"}Geld tekort?** Veil je hotels tot je kunt betalen, anders ben je af.
page-board =
    ### Het bord lezen
    - **Ronde vakken:** $ is grond kopen, een hamer bouwen, een huis een gratis gebouw, een boog een gratis entree.
    - **Bordjes** tonen eigenaar, sterren en huur van een hotel, of de prijs van de grond.
    - **Een ring en een poortje met een letter** zijn een entree: stop je daar, dan kan de eigenaar huur innen.
    - **Sterren en witte plekken** zijn vrij voor entrees.
    - **Roze** is wat je nu kunt kiezen.
    - **De dobbelsteen en pijlen** tonen de laatste zet.
    - **Gele lijnen** zijn van de Bank en het Gemeentehuis.
    - **Kaarten** tonen het geld, en ook vermogen en plaats als het vermogen beslist.
page-building =
    ### Grond en bouwen
    Op **Grond kopen** koop je één stuk grond naast het vak. Onbebouwde grond van een tegenstander kun je voor dezelfde prijs overnemen, en die mag niet weigeren.
    Op **Bouwen** kies je een stuk van je grond, waar dan ook, en het aantal gebouwen. Daarna is de bouwdobbelsteen bindend:
    - 3 op 6: bouwen voor de normale prijs
    - 1 op 6: gratis bouwen
    - 1 op 6: bouwen voor het dubbele, desnoods met schuld
    - 1 op 6: geweigerd

    {"**"}Gratis gebouw** geeft je er één, zonder gooien. De prijzen staan in `/hotels deed`.
page-entrances =
    ### Entrees en faciliteiten
    Een hotel verdient alleen via zijn entrees, en kan er pas een krijgen als het hoofdgebouw staat.
    - De eerste komt op de plek met de ★, de volgende op een van de andere plekken van het hotel.
    - Op een vak past één entree, dus die van jou sluit het hotel aan de overkant buiten.
    - Je krijgt ze op **Gratis entree**, of koopt ze na het passeren van het **Gemeentehuis**.

    Heeft een hotel al zijn gebouwen en een entree, dan kun je in elke eigen beurt **faciliteiten** aanleggen, voor de tophuur.
page-claims =
    ### Salaris, huur en claims
    Drie dingen moet je zelf claimen. Ze **vervallen zodra de volgende speler gooit**:
    - 💰 **Salaris:** { MONEY($salary) } als je de Bank passeert, zolang er minstens drie spelers zijn.
    - 🚪 **Entrees:** één te koop per gebouwd hotel, als je het Gemeentehuis passeert.
    - 🛎️ **Huur:** als een tegenstander bij je entree stopt. Die gooit voor de nachten en betaalt ze allemaal.

    De volgende worp wacht een paar seconden op je, dus een trage verbinding kost je nooit een claim. Bij het Gemeentehuis wacht hij langer.
page-auctions =
    ### Schulden en veilingen
    Kun je niet betalen, dan veil je een hotel naar keuze, met alles erop en eraan.
    - Bieden begint bij de grondprijs en gaat in stappen van { MONEY($note) }, zonder vaste volgorde.
    - Gepast is gepast. De laatste bieder krijgt het hotel.
    - Biedt niemand, dan betaalt de bank de grondprijs en sloopt alles.

    Je verkoopt tot de schuld is betaald. Heb je niets meer, dan ben je **failliet** en af.
page-table =
    ### Klok, terugnemen en weggaan
    - Is je **tijd om**, dan doet de computer een voorzichtige zet. Hij koopt niets en int niets.
    - Na twee keer op rij houdt hij je stoel warm, tot je op **Weer meespelen** drukt.
    - Met **Ongedaan** neem je een aankoop, een entree of het einde van je beurt terug, tot er wordt gegooid of een ander iets doet.
    - Onder **Meer** vind je de spelsituatie, de eigendomsbewijzen en het log. Daar kun je ook voor je laten gooien of een ander tempo voorstellen.
    - `/hotels pause` zet de klok stil. Elke speler kan hervatten.
    - Met `/hotels resign` kun je je stoel ook aan de computer of een vriend geven.
page-house =
    ### Huisregels
    Je kiest ze in de lobby, onder **Huisregels**.
    - **Automatisch innen:** salaris en huur worden voor je geïnd, en het Gemeentehuis wacht op je antwoord.
    - **Goed opletten:** huur wordt niet gemeld. Let zelf op en druk op **Huur innen**.
    - **Starthotels:** iedereen koopt eerst één tot drie hotels die al open zijn.
    - **Bodemprijs:** een geveild hotel brengt minstens de helft van zijn waarde op.
    - **Tot het eerste faillissement:** dan wint de rijkste.
    - **Overname voor halve prijs:** onbebouwde grond van een ander kost de helft.
    - **Startgeld:** meer of minder dan { MONEY($cash) }.
    - **Rondelimiet:** na de laatste ronde wint het grootste vermogen: je geld plus de normale prijs van al je bezit.

    De variant **Europees** volgt de Europese edities: overname voor halve prijs, en met twee spelers elk { MONEY($two_player_cash) }. Hun route is iets anders, de onze blijft zoals hij is.
page-league =
    ### De competitie
    Elke server heeft een ranglijst: `/hotels leaderboard`. Iedereen begint op { NUMBER(1000) }.
    - Een spel telt mee als minstens twee mensen het spelen. Computers tellen niet.
    - Elke plaats telt, niet alleen de eerste.
    - Geef je op of draag je je stoel over, dan telt je plaats van dat moment.
    - Heb je geen enkele zet gedaan, dan tel je niet mee.
    - Een spel dat met ieders akkoord stopt, telt niet mee. Stopt het terwijl iemand afwezig is, dan wel, op vermogen.
