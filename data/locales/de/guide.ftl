lesson = -# 💡 { $text }
lesson-start = Kauf Land, bau Hotels und Eingänge. Wer dort hält, zahlt an dich.
lesson-land = Unbebautes Land bringt nichts ein, und Gegner können es übernehmen.
lesson-planning = Der Bauwürfel sagt: Listenpreis, gratis, doppelt oder abgelehnt.
lesson-entrance = Wer an deinem Eingang hält, zahlt dir Miete.
lesson-star = Der erste Eingang kommt aufs ★-Feld des Hotels.
lesson-town-hall = Eingänge bringen Miete. Die rosa Zahlen zeigen, wo Platz ist.
lesson-salary = Kassiere, bevor jemand anders würfelt, sonst ist das Geld weg.
lesson-rent = Kassiere die Miete, bevor weitergewürfelt wird, sonst ist sie weg.
lesson-nights = Der Würfel sagt, wie viele Nächte du zahlst.
lesson-debt = Verkauf ganze Hotels, bis es reicht. Reicht alles nicht, bist du raus.
lesson-auction = Höchstgebot gewinnt. Passen ist endgültig.
lesson-facilities = Die Freizeitanlage bringt fertigen Hotels Höchstmiete, ohne Bauwürfel.

why-land-built = { $hotel } ist bebaut und nicht zu haben.
why-lands-built = { $hotels } sind bebaut und nicht zu haben.
why-land-yours = { $player } besitzt { $hotel } schon.
why-land-too-dear = { $hotel } kostet { MONEY($price) }, zu viel für { $player }.
why-no-land = { $player } hat kein Land zum Bauen.
why-all-built = { $player } hat schon alles gebaut.
why-building-too-dear = Bauen bei { $hotel } kostet { MONEY($price) }, zu viel für { $player }.
why-no-hotel = { $player } braucht erst ein Gebäude.
why-no-square = { $player } hat kein freies Eingangsfeld.
why-entrance-too-dear = Ein Eingang für { $hotel } kostet { MONEY($price) }, zu viel für { $player }.
why-facilities-need-entrance = { $hotel } braucht vor der Anlage einen Eingang.
why-facilities-too-dear = Die Anlage für { $hotel } kostet { MONEY($price) }, zu viel für { $player }.
why-no-salary = Zu zweit zahlt die Bank kein Gehalt.
nights-title = ### Deine Übernachtungen: { $hotel }
    Du hast { MONEY($cash) }.
nights-bill = 🎲 **{ $nights }** → { MONEY($amount) }
nights-short = 🎲 **{ $nights }** → { MONEY($amount) }, **{ MONEY($short) } fehlen**
nights-debt = Mehr als dein Bargeld: **{ $chance }**.

choose-topic = Weiterlesen…
topic-basics = Das Spiel auf einen Blick
topic-board = Der Spielplan
topic-building = Land und Bauen
topic-entrances = Eingänge und Freizeitanlagen
topic-claims = Gehalt, Miete und Ansprüche
topic-auctions = Schulden und Auktionen
topic-table = Uhr, Zurücknehmen und Verlassen
topic-house = Hausregeln
topic-league = Die Liga

page-basics =
    ### Hotels auf einen Blick
    { $goal }
    {"**"}Würfle und fahr,** mit { MONEY($cash) } Startgeld. Ist das Feld besetzt, rückst du vor; eine 6 bringt noch einen Zug.
    - **Landkauf:** Kauf Land neben dir, auch unbebautes von Gegnern.
    - **Bauen** auf deinem Land: Der Bauwürfel sagt ja, nein, gratis oder doppelt.
    - **Gratisbau** oder **Gratiseingang:** Greif zu.

    {"**"}Eingänge bringen Geld.** Erst muss ein Gebäude stehen, der erste Eingang kommt auf den ★. Ist das Hotel fertig, bringt die Freizeitanlage Höchstmiete.
    {"**"}Hol dir, bevor die nächste Person würfelt:**
    - 🛎️ **Miete,** wenn jemand an deinem Eingang hält. Dein Gast würfelt die Nächte aus.
    - 💰 **{ MONEY($salary) }** hinter der Bank (ab 3 Personen).
    - 🚪 **Einen Eingang** je Hotel, zu kaufen hinter dem Rathaus.

    {"**"}Zu wenig Geld?** Versteigere Hotels, bis es reicht, sonst bist du raus.
page-board =
    ### Der Spielplan
    - **Runde Felder:** $ ist Landkauf, der Hammer Bauen, das Haus ein Gratisbau, der Torbogen ein Gratiseingang.
    - **Schilder** zeigen, wem ein Hotel gehört, seine Sterne und die Miete, oder den Landpreis.
    - **Ring und Tor mit Buchstabe** sind ein Eingang: Hältst du dort, darf diese Farbe kassieren.
    - **Sterne und weiße Quadrate** sind freie Eingangsfelder.
    - **Rosa** ist, was du jetzt wählen kannst.
    - **Würfel und Pfeile** zeigen den letzten Zug.
    - **Gelbe Linien** gehören zu Bank und Rathaus.
    - **Karten** zeigen das Bargeld und, wenn das Vermögen entscheidet, auch Vermögen und Rang.
page-building =
    ### Land und Bauen
    Auf **Landkauf** darfst du ein Grundstück neben dem Feld kaufen. Unbebautes Land eines Gegners darfst du zum selben Preis übernehmen, auch gegen seinen Willen.
    Auf **Bauen** wählst du irgendeins deiner Grundstücke und die Zahl der Gebäude. Dann würfelst du um die Baugenehmigung, und der Wurf gilt:
    - 3 von 6: Du baust zum Listenpreis
    - 1 von 6: Du baust gratis
    - 1 von 6: Du zahlst doppelt, notfalls mit Schulden
    - 1 von 6: abgelehnt

    {"**"}Gratisbau** schenkt dir ein Gebäude, ohne Würfel. Die Preise zeigt `/hotels deed`.
page-entrances =
    ### Eingänge und Freizeitanlagen
    Ein Hotel verdient nur über seine Eingänge, und die gibt es erst, wenn das Hauptgebäude steht.
    - Der erste kommt auf sein ★-Feld, weitere auf ein beliebiges seiner Eingangsfelder.
    - An jedes Feld passt nur ein Eingang: Deiner sperrt das Hotel gegenüber aus.
    - Du bekommst sie auf **Gratiseingang** oder kaufst sie, wenn du am **Rathaus** vorbeikommst.

    Hat ein Hotel alle Gebäude und einen Eingang, darfst du in einem beliebigen deiner Züge die **Freizeitanlage** bauen. Sie bringt die Höchstmiete.
page-claims =
    ### Gehalt, Miete und Ansprüche
    Drei Dinge musst du dir selbst holen. Sie **verfallen, sobald die nächste Person würfelt**:
    - 💰 **Gehalt:** { MONEY($salary) }, wenn du an der Bank vorbeikommst und noch mindestens drei mitspielen.
    - 🚪 **Eingänge:** Kommst du am Rathaus vorbei, darfst du je gebautem Hotel einen kaufen.
    - 🛎️ **Miete:** wenn jemand an deinem Eingang hält. Dein Gast würfelt die Übernachtungen aus und zahlt für jede.

    Der nächste Wurf wartet ein paar Sekunden auf dich, damit eine langsame Verbindung keinen Anspruch kostet. Beim Rathaus wartet er länger.
page-auctions =
    ### Schulden und Auktionen
    Kannst du nicht zahlen, versteigerst du ein Hotel deiner Wahl mit allem, was dazugehört.
    - Geboten wird ab dem Landpreis, in Schritten von { MONEY($note) } und ohne feste Reihenfolge.
    - Passen ist endgültig. Wer als Letztes übrig bleibt, bekommt das Hotel.
    - Bietet niemand, zahlt die Bank den Landpreis und reißt alles ab.

    Du verkaufst, bis die Schulden bezahlt sind. Reicht alles nicht, bist du **pleite** und raus.
page-table =
    ### Uhr, Zurücknehmen und Verlassen
    - Ist deine **Zeit um**, zieht der Computer vorsichtig für dich. Er kauft und kassiert nichts.
    - Passiert das zweimal in Folge, vertritt er dich, bis du **Bin wieder da** drückst.
    - **Storno** nimmt einen Kauf, einen Eingang oder das Zugende zurück, bis gewürfelt wird oder jemand anders handelt.
    - Unter **Mehr** findest du Spielstand, Urkunden und Verlauf. Dort kannst du auch für dich würfeln lassen oder ein anderes Tempo vorschlagen.
    - `/hotels pause` hält die Uhr an. Alle am Tisch können das Spiel fortsetzen.
    - Mit `/hotels resign` kannst du deinen Platz auch dem Computer oder jemand anderem überlassen.
page-house =
    ### Hausregeln
    Du wählst sie in der Lobby unter **Hausregeln**.
    - **Automatisch kassieren:** Gehalt und Miete kommen von selbst, und das Rathaus wartet auf deine Antwort.
    - **Adlerauge:** Miete wird nicht angesagt. Pass auf und drück **Miete kassieren**.
    - **Hotelwahl:** Alle kaufen zuerst ein bis drei Hotels, die schon geöffnet sind.
    - **Mindestpreis:** Ein versteigertes Hotel bringt mindestens den halben Wert.
    - **Ende bei erster Pleite:** Dann gewinnt das größte Vermögen.
    - **Übernahme zum halben Preis:** Unbebautes Land eines Gegners kostet die Hälfte.
    - **Startgeld:** mehr oder weniger als { MONEY($cash) }.
    - **Rundenlimit:** Nach der letzten Runde gewinnt das größte Vermögen: Bargeld plus Besitz zum Listenpreis.

    Die Variante **Europa** spielt sich wie die europäischen Ausgaben: Übernahme zum halben Preis und zu zweit je { MONEY($two_player_cash) }. Deren Strecke ist etwas anders, unsere bleibt, wie sie ist.
page-league =
    ### Die Liga
    Jeder Server hat eine Rangliste: `/hotels leaderboard`. Alle starten bei { NUMBER(1000) }.
    - Ein Spiel wird gewertet, wenn mindestens zwei Menschen mitspielen. Computer zählen nicht.
    - Deine Platzierung zählt, nicht nur der Sieg.
    - Wenn du aufgibst oder deinen Platz abgibst, zählt dein Stand in diesem Moment.
    - Hast du nie gezogen, wirst du nicht gewertet.
    - Brechen alle gemeinsam ab, wird nicht gewertet. War beim Abbruch jemand weg, wird nach Vermögen gewertet.
