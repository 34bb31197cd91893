limit-idle = Als niemand verder speelt, stopt het { $when }.
limit-round-ends = 🏆 De ronde eindigt { $when }, en dan telt de stand.
limit-stands-still = 🏆 **Als niemand het hervat, neemt het toernooi { $when } de stand als uitslag.**
lobby-closes = Sluit { $when } als er niets gebeurt.
lobby-hints-off = 💡 Hints staan uit. Met hints telt het spel niet mee voor de rating.
lobby-hints-on = 💡 Hints staan aan, dus het spel telt niet mee voor de rating.
unrated-hints = Telt niet mee: hints stonden aan.
review-had-hints = Hints stonden aan. Een zet uit een hint telt hier als je eigen zet.

stop-if-agreed = { $rated ->
        [0] Is iedereen akkoord, dan wint niemand. Blijven de anderen weg, dan beslist het vermogen. Het spel telt niet mee.
       *[other] Is iedereen akkoord, dan wint niemand en telt het spel niet mee. Blijven de anderen weg, dan beslist het vermogen en telt het wel mee.
    }
stop-while-away = { $rated ->
        [0] Er is iemand afwezig, dus het vermogen zou beslissen. Het spel telt niet mee.
       *[other] Er is iemand afwezig, dus het vermogen zou beslissen en het spel zou meetellen.
    }
stop-in-tournament = Voor het toernooi telt het hoe dan ook.
vote-lapses = De stemming vervalt { $when }, of zodra iemand een zet doet zonder akkoord te gaan.

points-of = { $player } +{ $points }
round-points = 🏆 Punten voor ronde { $round }: { $points }
next-is-a-round = Ronde { $round } begint als alle tafels klaar zijn. Stand: { $standings }
next-is-the-final = De koplopers spelen de finale als alle tafels klaar zijn. Stand: { $standings }
after-the-final = 🏆 Dat was de finale. De uitslag van het toernooi staat in { $standings }

do-ask-resign = Opgeven…
resign-daily-question = **Het dagspel opgeven?** Je scoort { MONEY(0) } voor die dag en kunt die dag niet opnieuw spelen.
resign-try-question = **Dit privéspel opgeven?** Het stopt meteen. Het oorspronkelijke spel verandert niet.
resign-alone-question = **Dit spel verlaten?** Als je opgeeft, gaan je hotels terug naar de bank. De computer kan ook voor je verder spelen. Geen van beide kun je terugdraaien.
refused-friends-are-expected = **Toch beginnen?** { $count ->
        [one] Eén genodigde is er nog niet en raakt dan de stoel kwijt.
       *[other] { $count } genodigden zijn er nog niet en raken dan hun stoel kwijt.
    }
do-friends-are-expected = Toch beginnen
begun-anyway = Het spel is begonnen.
refused-stop-as-moderator = Je hebt in dit spel meegespeeld, dus stoppen gaat met een stemming. Als moderator kun je **de stemming overslaan**: het spel stopt dan meteen, zonder winnaar en zonder rating, en iedereen ziet dat jij het hebt gestopt.
do-stop-as-moderator = Stop zonder stemming
overruled = Je hebt het spel gestopt.
refused-cannot-overrule = Alleen iemand met de machtiging Kanalen beheren kan een spel zonder stemming stoppen.
