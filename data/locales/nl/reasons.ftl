reason-salary = Waarom: je hoeft alleen maar om die { MONEY($amount) } te vragen.
reason-unclaimed-rent = Waarom: je gast betaalt { MONEY($rate) } per nacht, maar alleen als je erom vraagt.
reason-double = Waarom: bij de andere zet kan de dobbelsteen de prijs verdubbelen tot { MONEY($double) }. Je hebt maar { MONEY($cash) }.
reason-gamble = Waarom: het is de gok waard. Maakt de dobbelsteen het gratis, dan is je kans { PERCENT($chance_if_free) }.
reason-no-gamble = Waarom: de andere zet is een onnodige gok. Verdubbelt de dobbelsteen de prijs, dan is je kans { PERCENT($chance_if_double) }.
reason-covers-debt = Waarom: dit zou je schuld moeten dekken. Met de andere verkoop kom je zo’n { MONEY($shortfall) } tekort.
reason-forced-sale = Waarom: er komen rekeningen aan. Je risico op een gedwongen verkoop daalt van { PERCENT($other_risk) } naar { PERCENT($risk) }.
reason-shut-out = Waarom: zo houd je { $hotel } van vak { $space } af.
reason-keeps-square = Waarom: zo blijft vak { $space } vrij voor je hotel { $hotel }.
reason-denies-hotel = Waarom: zo valt { $hotel } niet in handen van een tegenstander.
reason-cars-near = Waarom: er rijdt zo een tegenstander langs. Dat is zo’n { MONEY($amount) } meer huur binnen twee beurten.
reason-worth = Waarom: je vermogen, in geld en hotels, komt zo’n { MONEY($amount) } hoger uit.
reason-rent = Waarom: dit zou zo’n { MONEY($amount) } meer huur moeten opleveren.
reason-prospect = Waarom: wat { $hotel } kan worden. Compleet vraagt het { MONEY($top_rate) } per nacht bij elke entree.
reason-price = Waarom: je houdt zo’n { MONEY($amount) } meer geld over, en dat weegt hier zwaarder dan wat je laat schieten.
reason-none = Geen enkele reden springt eruit.
reason-none-close = Het scheelt weinig, en geen enkele reden springt eruit.

compare-nothing = Niets nemen
compare-ahead = Je staat { MONEY($amount) } voor in vermogen, { $rounds ->
        [one] in de laatste ronde
       *[other] met nog { $rounds } rondes te gaan
    }.
compare-behind = Je staat { MONEY($amount) } achter in vermogen, { $rounds ->
        [one] in de laatste ronde
       *[other] met nog { $rounds } rondes te gaan
    }.
compare-level = Je staat gelijk in vermogen, { $rounds ->
        [one] in de laatste ronde
       *[other] met nog { $rounds } rondes te gaan
    }.
compare-title = De verwachting voor “{ $better }” tegen “{ $other }”:
compare-sale = • Verkocht aan: { $better } tegen { $other }
compare-buyer-you = jou voor { MONEY($amount) }
compare-buyer-rival = een tegenstander voor { MONEY($amount) }
compare-buyer-bank = de bank voor { MONEY($amount) }
compare-cash = • Geld over: { $better } tegen { $other }
compare-rent-to-end = • Huur ontvangen tot het eind: { $better } tegen { $other }
compare-rent-ahead = • Huur ontvangen in { $rounds } rondes: { $better } tegen { $other }
compare-bills-to-end = • Huur betaald tot het eind: { $better } tegen { $other }
compare-bills-ahead = • Huur betaald in { $rounds } rondes: { $better } tegen { $other }
compare-lead = • Voorsprong in vermogen aan het eind: { $better } tegen { $other }
compare-risk = • Gedwongen verkoop binnen { $rolls } worpen: { PERCENT($better) } tegen { PERCENT($other) }
compare-risk-with-die = • Gedwongen verkoop, door de bouwdobbelsteen of binnen { $rolls } worpen: { PERCENT($better) } tegen { PERCENT($other) }
compare-luck = • Kans na de bouwdobbelsteen: { $better } tegen { $other }
compare-auction = Dit gaat uit van de prijs die de veiling naar verwachting haalt.
compare-approved = De bedragen gaan uit van een gewoon akkoord van de bouwdobbelsteen.
compare-open-claims = In de bedragen telt mee wat er nu aan salaris of huur te innen is.
compare-range = { $worst }–{ PERCENT($best) }
compare-certain = { PERCENT($chance) }
compare-below-zero = −{ MONEY($amount) }

swing-roll = { $player } gooide { $roll } en kwam op vak { $space } ({ $kind }).
swing-missed = { $player } gooide { $roll } en ontweek alle entrees, op vak { $space }.
swing-bill = { $player } sliep { $nights ->
        [one] 1 nacht
       *[other] { $nights } nachten
    } in { $hotel }, voor { MONEY($amount) }.
swing-bill-and-sale = { $player } moest veilen: { MONEY($amount) } schuld in { $hotel }.
swing-ruin = { $player } ging failliet: { MONEY($amount) } schuld in { $hotel }.
swing-lapse = { $player } inde de huur van { $hotel } niet.
swing-bought = { $player } kocht { $hotel } op de veiling, voor { MONEY($amount) }.
swing-unsold = Geen bod op { $hotel }: de bank gaf { $player } { MONEY($amount) }.
swing-denied = { $player } kreeg geen vergunning voor { $hotel }.
swing-approved = { $player } bouwde bij { $hotel }, voor { MONEY($amount) }.
swing-double = { $player } betaalde dubbel bij { $hotel }: { MONEY($amount) }.
swing-free = { $player } gooide Gratis en bouwde bij { $hotel }.
swing-land = { $player } kocht de grond van { $hotel }.
swing-gift = { $player } nam een gratis gebouw bij { $hotel }.
swing-facilities = { $player } gaf { $hotel } faciliteiten.
swing-entrance = { $player } gaf { $hotel } een entree op vak { $space }.
swing-declined = { $player } sloeg het aanbod af.
swing-resigned = { $player } gaf op.
swing-unclear = In deze beurt springt geen enkele zet eruit.
