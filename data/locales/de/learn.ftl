command-learn = Spielend lernen: ein geführtes Spiel von drei Minuten, nur für dich
do-learn = Lernen
do-play-for-real = Richtig spielen
do-start-a-game = Spiel eröffnen
learn-progress = Schritt { $number } von { $steps }

learn-drive =
    Bau Hotels und kassiere ab.
    Du bist Rot. Drück **Würfeln**.
learn-land =
    Auf **$** gibt es Land.
    Kauf **{ hotel-boomerang }**, es ist billig.
learn-land-instead = Geht auch! Diesmal kaufen wir { hotel-boomerang }.
learn-find-hammer =
    Leeres Land bringt nichts.
    Würfle dich zum **Hammer**.
learn-build =
    Der **Bauwürfel** sagt, ob du bauen darfst.
    Wähl aus der Liste.
learn-build-instead = Warten geht immer. Diesmal bauen wir.
learn-find-door =
    Genehmigt! Dein Hotel steht.
    Die Tür fehlt. Würfle dich zum **Torbogen**.
learn-entrance =
    Gegner zahlen am **Eingang**.
    Nimm einen gratis, auf dem ★.
learn-entrance-instead = Du darfst ablehnen. Aber er war gratis!
learn-facilities =
    Mehr Sterne, mehr Miete.
    Die **Anlage** bringt den zweiten.
learn-facilities-instead = Sie kann warten, aber wir bauen sie.
learn-find-bank =
    Die Gäste können kommen.
    Würfle dich an der **Bank** vorbei.
learn-salary =
    Die Bank zahlt dir **Gehalt**.
    Kassiere, bevor jemand würfelt.
learn-danger =
    Blau hat an 14 einen Eingang.
    Würfle, aber bloß keine 3!
learn-bill =
    Eine 3! Du bist bei Blau zu Gast.
    Würfle, wie viele **Nächte** du zahlst.
learn-decline =
    Zwei Nächte bezahlt. Spar dein Geld.
    Lass das Land liegen: **Zugende**.
learn-decline-instead = Guter Kauf! Diesmal sparen wir für das, was kommt.
learn-rent =
    Grün hält an deinem Eingang!
    Kassiere die **Miete**, bevor jemand würfelt.
learn-rent-instead = Sie wäre verfallen, also kassieren wir.
learn-auction =
    Grün ist blank und muss ein Hotel **versteigern**.
    Überbiete Blau mit **{ MONEY($price) }**.
learn-auction-instead = Auch gut! Diesmal bieten wir { MONEY($price) }.
learn-bankruptcy =
    Verkauft! Grün ist pleite. **Wer übrig bleibt, gewinnt.**
    Oder nach der letzten Runde, **wer am reichsten ist**. Noch ein Wurf!
learn-won =
    ### 🏆 Du gewinnst!
    Mit Bargeld und Hotels hast du **{ MONEY($worth) }**, Blau hat { MONEY($rival) }.
    Jetzt mit echten Würfeln!

learn-pointer = Ich spiele Hotels mit Buttons und lese keine Nachrichten. Neu hier? Drück **Lernen** oder schreib `/hotels help`.
