command-learn = Leer al spelend: een privéspel met uitleg, in drie minuten
do-learn = Leren
do-play-for-real = Nu in het echt
do-start-a-game = Spel starten
learn-progress = Stap { $number } van { $steps }

learn-drive =
    Bouw hotels en laat de rest betalen.
    Jij hebt de rode auto. Druk op **Gooi**.
learn-land =
    Op een **$**-vak koop je grond.
    Koop **{ hotel-boomerang }**: lekker goedkoop.
learn-land-instead = Dat mag ook! Deze keer kochten we { hotel-boomerang }.
learn-find-hammer =
    Kale grond levert niets op.
    Gooi: op een **hamer** mag je bouwen.
learn-build =
    De **bouwdobbelsteen** beslist of het mag.
    Kies je aanvraag uit de lijst.
learn-build-instead = Wachten mag altijd. Deze keer bouwden we.
learn-find-door =
    Akkoord! Je hotel staat.
    Nu een entree. Gooi en rijd naar de **boog**.
learn-entrance =
    Bij je **entree** moet de rest betalen.
    Neem er gratis een, op de ★.
learn-entrance-instead = Nee zeggen mag. Maar het was gratis!
learn-facilities =
    Meer sterren, meer huur.
    Koop **faciliteiten** voor een tweede ster.
learn-facilities-instead = Het kan later, maar we kochten ze nu.
learn-find-bank =
    Je hotel is klaar voor gasten.
    Daar is de **Bank**. Gooi en rijd erlangs.
learn-salary =
    Langs de Bank krijg je **salaris**.
    Haal het op voordat iemand gooit.
learn-danger =
    Blauw heeft ook een entree, op 14.
    Gooi, en hoop dat het geen 3 is.
learn-bill =
    Een 3! Je bent te gast bij Blauw.
    Gooi hoeveel **nachten** je betaalt.
learn-decline =
    Twee nachten betaald. Houd geld over.
    Laat deze grond liggen: **Klaar**.
learn-decline-instead = Geen gekke koop! Deze keer bewaarden we het geld voor straks.
learn-rent =
    Groen stopt bij jouw entree!
    Vraag je **huur** voordat iemand gooit.
learn-rent-instead = Na een worp is de huur weg, dus we inden die.
learn-auction =
    Groen komt tekort en moet een hotel **veilen**.
    Bied **{ MONEY($price) }** en troef Blauw af.
learn-auction-instead = Ook goed! Deze keer boden we { MONEY($price) }.
learn-bankruptcy =
    Verkocht! Groen is failliet, en **wie overblijft, wint**.
    Of **de rijkste**, als de rondes op zijn. Nog één worp!
learn-won =
    ### 🏆 Je wint!
    Je geld en hotels zijn **{ MONEY($worth) }** waard, die van Blauw { MONEY($rival) }.
    Probeer het nu met echte worpen.

learn-pointer = Ik speel Hotels met knoppen en lees geen berichten. Nieuw hier? Druk op **Leren** of typ `/hotels help`.
