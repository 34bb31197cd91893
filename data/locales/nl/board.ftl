language-name = Nederlands

hotel-boomerang = Boomerang
hotel-fujiyama = Fujiyama
hotel-grand = L'Etoile
hotel-president = President
hotel-royal = Royal
hotel-waikiki = Waikiki
hotel-taj = Taj Mahal
hotel-safari = Safari

colour-red = Rood
colour-yellow = Geel
colour-blue = Blauw
colour-green = Groen

initial-red = R
initial-yellow = E
initial-blue = B
initial-green = G

space-buy = Grond kopen
space-build = Bouwen
space-free_building = Gratis gebouw
space-free_entrance = Gratis entree

money = { MONEY($amount) }
list-comma = { ", " }
list-and = { $others } en { $last }

board-title = HOTELS
board-bank = Bank
board-town-hall = Gemeentehuis
board-car-park = P
board-a-night = /nacht
board-land = grond
board-auction-open = VEILING · { $hotel } · vanaf { MONEY($amount) }
board-auction-led = VEILING · { $hotel } · hoogste bod { MONEY($amount) }
board-owes = SCHULD { MONEY($amount) }
board-leads = BIEDT { MONEY($amount) }
board-to-bid = MAG BIEDEN
board-passed = GEPAST
board-first-entrance = Eerste entree
board-to-play = AAN ZET
board-winner = WINNAAR
board-out = Af
board-new = NIEUW!
board-to-pick = KIEST
board-draft = STARTHOTELS · kies een hotel dat er al staat
board-gained = +{ $amount }
board-lost = −{ $amount }
board-die-drive = Rijden
board-die-nights = Nachten
board-die-denied = Geweigerd
board-die-approved = Akkoord
board-die-double = Dubbel
board-die-free = Gratis

deed-heading = EIGENDOMSBEWIJS
deed-land = Grond { MONEY($price) }
deed-entrance = Per entree { MONEY($price) }
deed-nights = { $nights ->
        [one] 1 nacht
       *[other] { $nights }×
    }
deed-building = { $number ->
        [0] Hoofdgebouw
       *[other] Bijgebouw { $number }
    }
deed-facilities = Faciliteiten
deed-stage = { $name } · { MONEY($cost) }
deed-now = NU

moment-bill = HOTELREKENING
moment-parties = { $guest } betaalt { $owner }
moment-stay = { $nights ->
        [one] 1 nacht
       *[other] { $nights } nachten
    } × { MONEY($rate) }
moment-total = TOTAAL
moment-unpaid = GELD TEKORT
moment-opening = GROTE OPENING
moment-a-night = { MONEY($rate) } per nacht
moment-sold = VERKOCHT
moment-sold-to = Van { $seller } naar { $bank ->
        [1] de bank
       *[0] { $buyer }
    }
moment-bankrupt = FAILLIET
moment-owed = { MONEY($amount) } schuld aan { $bank ->
        [1] de bank
       *[0] { $creditor }
    }

alt-moment-bill = Een rekening van { $hotel }: { $stay }. { $guest } betaalt { MONEY($total) } aan { $owner }.
alt-moment-unpaid = Een rekening van { $hotel }: { $stay }. { $guest } moet { MONEY($total) } aan { $owner } betalen en komt geld tekort.
alt-moment-opening = Grote opening: { $owner } opent { $hotel } voor { MONEY($rate) } per nacht.
alt-moment-sale = Geveild: { $hotel } gaat voor { MONEY($price) } van { $seller } naar { $bank ->
        [1] de bank
       *[0] { $buyer }
    }.
alt-moment-bankrupt = { $player } is failliet en de auto wordt weggesleept.
alt-moment-ruined = { $player } is failliet door een schuld van { MONEY($amount) } aan { $bank ->
        [1] de bank
       *[0] { $creditor }
    }, en de auto wordt weggesleept.
alt-empty = Het bord van Hotels: een weg van { $spaces } vakken tussen { $lands } lege stukken grond.
alt-turn = Het bord van Hotels. Beurt { $turn }, { $player } is aan zet.
alt-auction = Het bord van Hotels. { $hotel } wordt geveild.
alt-draft = Het bord van Hotels. { $player } mag een gebouwd hotel kiezen.
alt-over = Het bord van Hotels na afloop. { $player } heeft gewonnen.
alt-move = { $player } gooide { $roll }.
alt-player = { $player } heeft { MONEY($cash) } en staat { $space ->
        [0] op de parkeerplaats
       *[other] op vak { $space }
    }.
alt-land = { $owner } bezit { $hotel }, onbebouwd.
alt-hotel = { $owner } bezit { $hotel }, { MONEY($rate) } per nacht, { $count ->
        [0] geen entree
        [one] entree op { $spaces }
       *[other] entrees op { $spaces }
    }.
alt-deed = Het eigendomsbewijs van { $hotel }. Grond { MONEY($land) }, per entree { MONEY($entrance) }.
alt-stage = { $name }: { MONEY($cost) }, daarna { MONEY($rate) } per nacht.
alt-stage-now = { $name }, de huidige fase: { MONEY($cost) }, daarna { MONEY($rate) } per nacht.
