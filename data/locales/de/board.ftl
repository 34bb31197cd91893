language-name = Deutsch

hotel-boomerang = Boomerang
hotel-fujiyama = Fujiyama
hotel-grand = L'Etoile
hotel-president = President
hotel-royal = Royal
hotel-waikiki = Waikiki
hotel-taj = Taj Mahal
hotel-safari = Safari

colour-red = Rot
colour-yellow = Gelb
colour-blue = Blau
colour-green = Grün

initial-red = R
initial-yellow = Y
initial-blue = B
initial-green = G

space-buy = Landkauf
space-build = Bauen
space-free_building = Gratisbau
space-free_entrance = Gratiseingang

money = { MONEY($amount) }
list-comma = { ", " }
list-and = { $others } und { $last }

board-title = HOTELS
board-bank = Bank
board-town-hall = Rathaus
board-car-park = P
board-a-night = /Nacht
board-land = Land
board-auction-open = AUKTION · { $hotel } · ab { MONEY($amount) }
board-auction-led = AUKTION · { $hotel } · Gebot: { MONEY($amount) }
board-owes = SCHULDET { MONEY($amount) }
board-leads = BIETET { MONEY($amount) }
board-to-bid = ÜBERLEGT
board-passed = PASST
board-first-entrance = Erster Eingang
board-to-play = AM ZUG
board-winner = SIEG
board-out = Raus
board-new = NEU!
board-to-pick = WÄHLT
board-draft = HOTELWAHL · nimm ein Hotel, das schon steht
board-gained = +{ $amount }
board-lost = −{ $amount }
board-die-drive = Fahrt
board-die-nights = Nächte
board-die-denied = Abgelehnt
board-die-approved = Genehmigt
board-die-double = Doppelt
board-die-free = Gratis

deed-heading = BESITZURKUNDE
deed-land = Land { MONEY($price) }
deed-entrance = Je Eingang { MONEY($price) }
deed-nights = { $nights ->
        [one] 1 Nacht
       *[other] { $nights } Nächte
    }
deed-building = { $number ->
        [0] Hauptgebäude
       *[other] Anbau { $number }
    }
deed-facilities = Freizeitanlage
deed-stage = { $name } · { MONEY($cost) }
deed-now = JETZT

moment-bill = RECHNUNG
moment-parties = { $guest } schuldet { $owner }
moment-stay = { $nights ->
        [one] 1 Nacht
       *[other] { $nights } Nächte
    } × { MONEY($rate) }
moment-total = SUMME
moment-unpaid = UNBEZAHLT
moment-opening = NEUERÖFFNUNG
moment-a-night = { MONEY($rate) } pro Nacht
moment-sold = VERKAUFT
moment-sold-to = Von { $seller } { $bank ->
        [1] an die Bank
       *[0] an { $buyer }
    }
moment-bankrupt = PLEITE
moment-owed = schuldet { $bank ->
        [1] der Bank
       *[0] { $creditor }
    } { MONEY($amount) }

alt-moment-bill = Eine Rechnung von { $hotel }: { $stay }. { $guest } zahlt { MONEY($total) } an { $owner }.
alt-moment-unpaid = Eine Rechnung von { $hotel }: { $stay }. { $guest } schuldet { $owner } { MONEY($total) } und hat zu wenig Bargeld.
alt-moment-opening = Neueröffnung: { $owner } eröffnet { $hotel } mit { MONEY($rate) } pro Nacht.
alt-moment-sale = Versteigert: { $hotel } geht für { MONEY($price) } von { $seller } { $bank ->
        [1] an die Bank
       *[0] an { $buyer }
    }.
alt-moment-bankrupt = { $player } ist pleite, das Auto wird abgeschleppt.
alt-moment-ruined = { $player } ist pleite, mit { MONEY($amount) } Schulden { $bank ->
        [1] bei der Bank
       *[0] bei { $creditor }
    }. Das Auto wird abgeschleppt.
alt-empty = Der Spielplan von Hotels: eine Straße mit { $spaces } Feldern zwischen { $lands } leeren Grundstücken.
alt-turn = Der Spielplan von Hotels. Zug { $turn }, { $player } ist dran.
alt-auction = Der Spielplan von Hotels. { $hotel } wird versteigert.
alt-draft = Der Spielplan von Hotels. { $player } wählt ein gebautes Hotel.
alt-over = Der Spielplan von Hotels am Ende. { $player } hat gewonnen.
alt-move = { $player } würfelt { $roll }.
alt-player = { $player } hat { MONEY($cash) } und steht { $space ->
        [0] auf dem Parkplatz
       *[other] auf Feld { $space }
    }.
alt-land = { $owner } besitzt { $hotel }, unbebaut.
alt-hotel = { $owner } besitzt { $hotel }, { MONEY($rate) }/Nacht, { $count ->
        [0] kein Eingang
        [one] Eingang an { $spaces }
       *[other] Eingänge an { $spaces }
    }.
alt-deed = Die Besitzurkunde von { $hotel }. Land { MONEY($land) }, je Eingang { MONEY($entrance) }.
alt-stage = { $name }: { MONEY($cost) }, dann { MONEY($rate) } pro Nacht.
alt-stage-now = { $name }, der jetzige Stand: { MONEY($cost) }, dann { MONEY($rate) } pro Nacht.
