ping-turn = { $who }, je bent aan de beurt in Hotels.
ping-stay = { $who }, je bent te gast in een hotel. Gooi voor de nachten.
ping-debt = { $who }, je moet een rekening betalen in Hotels.
ping-bid = { $who }, er wordt een hotel geveild. Bied of pas.
ping-reminder = { $who }, je tijd voor je zet in Hotels is bijna om.
ping-resumed = { $who }, je potje Hotels gaat verder.
ping-invited = { $who }, je bent uitgenodigd voor een potje Hotels.
ping-offer = { $who }, je krijgt een stoel aangeboden in een potje Hotels.
ping-declined = { $who }, je stoel in Hotels is niet overgenomen en blijft dus van jou.
ping-stop-vote = { $who }, er wordt gestemd over het stoppen van je potje Hotels.
ping-pace-vote = { $who }, er wordt gestemd over een ander tempo voor je potje Hotels.
ping-away = { $who }, de computer houdt je stoel in Hotels warm tot je weer meespeelt.
ping-set-aside = { $who }, je potje Hotels is opgeborgen. Met `/hotels games` hervat je het.
ping-lobby-expired = { $who }, je Hotels-lobby is gesloten voordat het spel begon.
ping-closing-soon = { $who }, je potje Hotels stopt over { $days ->
        [one] 1 dag
       *[other] { $days } dagen
    }, tenzij iemand verder speelt. Je vindt het met `/hotels games`.
ping-over = { $who }, je potje Hotels is afgelopen.

picture-refused = Discord weigerde hier de afbeelding, dus dit staat in woorden. Een moderator kan mijn machtiging **Bestanden bijvoegen** en de uploadlimieten van de server nakijken.
upload-refused = Discord weigerde hier het bestand. Een moderator kan de uploadlimieten van de server nakijken.
not-shown = Discord liet me de tafel niet tonen. `/hotels board` probeert het opnieuw.
permission-connect = **Verbinden**
cannot-post-no-bot = Deze server heeft wel mijn opdrachten maar niet mij, dus ik kan maar tot 15 minuten na een klik iets plaatsen. Dat is genoeg voor het tempo **Live**. Wil je trager spelen, vraag dan een moderator om [mij aan de server toe te voegen](<{ $link }>).
cannot-post-private-thread = Ik zit niet in deze privéthread, dus ik kan maar tot 15 minuten na een klik iets plaatsen. Dat is genoeg voor het tempo **Live**. Wil je trager spelen, vermeld dan hier { $bot }: zo voeg je mij toe.
refused-cannot-post = { $advice }

names-blocked = De AutoMod van deze server blokkeerde een woord, dus ik laat namen weg.
post-blocked = De AutoMod van deze server blokkeerde mijn bericht, misschien om een naam erin.
thread-name-plain = Hotels

refused-threads-too-fast = Discord beperkt hoe snel ik hier threads mag openen. Dat is binnen een paar minuten voorbij.
refused-too-many-threads = Deze server heeft zoveel actieve threads als Discord toestaat. Een moderator kan er een paar sluiten.
refused-thread-title-blocked = De AutoMod van deze server blokkeerde de titel van de thread. Een moderator kan het woord “Hotels” toestaan.
refused-thread-no-permission = Om een thread te openen heb ik hier **Openbare threads maken** nodig. Een moderator kan dat toestaan.
refused-thread-no-access = Om een thread te openen heb ik hier **Kanaal bekijken** nodig. Een moderator kan dat toestaan.
refused-thread-wrong-channel = Dit soort kanaal kan geen threads hebben. Gebruik een tekstkanaal.
refused-thread-channel-gone = Het kanaal is verwijderd, dus er kan geen thread in worden geopend.
refused-thread-unanswered = Discord gaf geen antwoord toen ik om een thread vroeg. Dat is meestal binnen een paar minuten voorbij.
refused-thread-declined = Discord weigerde een thread te openen, en ik weet niet waarom. De beheerder van deze bot vindt de fout in het logbestand.

play-from-channel = Mijn beurten in het kanaal
about-play-from-channel = Daar krijg je je ping. Nieuwe spellen beginnen ook zo.
play-from-this-game = Mijn beurten per privébericht
about-play-from-this-game = In dit spel. Je krijgt geen pings meer in het kanaal.
play-from-all-games = Per privébericht, in al mijn spellen
about-play-from-all-games = Elk spel dat trager is dan live, nu en later.
chose-play-from-channel = 💬 Je krijgt je pings in het kanaal van dit spel.
chose-play-from-this-game = 📬 Geregeld. Je beurten in dit spel komen nu per privébericht.
chose-play-from-all-games = 📬 Geregeld. Je beurten in al je tragere spellen komen nu per privébericht.
direct-messages-hello-this-game = 📬 Je beurten in { $channel } komen voortaan hier. Dat wijzig je onder **Meer**.
direct-messages-hello-all-games = 📬 Je beurten in elk spel dat trager is dan live komen voortaan hier. Dat wijzig je met `/hotels me`.
direct-messages-heading = Je spel in { $channel }
direct-messages-ended = -# Het spel in { $channel } komt niet meer hier.
direct-messages-stopped = { $who }, ik ping je voortaan hier. { $why }
refused-direct-messages-closed = Discord laat me je geen bericht sturen. Sta privéberichten toe in de **Privacyinstellingen** van deze server en kies dan opnieuw.
refused-direct-messages-limited = Volgens Discord begin ik nu te veel privégesprekken. Kies later opnieuw.
refused-direct-messages-unanswered = Discord gaf geen antwoord toen ik je een bericht stuurde, dus er is niets veranderd. Probeer het opnieuw.
refused-no-direct-messages = Alleen een gezamenlijk spel dat trager is dan live kan per privébericht.
refused-which-game = Je hebt hier meerdere spellen, dus ik weet niet welk je bedoelt. Gebruik de knoppen onder het bord, of deze opdracht in het kanaal van dat spel.
refused-left-the-server = Je zit niet meer in de server van dit spel, dus je kunt niet meespelen.
