language-name = Suomi

hotel-boomerang = Boomerang
hotel-fujiyama = Fujiyama
hotel-grand = L'Etoile
hotel-president = President
hotel-royal = Royal
hotel-waikiki = Waikiki
hotel-taj = Taj Mahal
hotel-safari = Safari

colour-red = Punainen
colour-yellow = Keltainen
colour-blue = Sininen
colour-green = Vihreä

initial-red = P
initial-yellow = K
initial-blue = S
initial-green = V

space-buy = Osta tontti
space-build = Rakenna
space-free_building = Ilmainen rakennus
space-free_entrance = Ilmainen sisäänkäynti

money = { MONEY($amount) }
list-comma = { ", " }
list-and = { $others } ja { $last }

board-title = HOTELS
board-bank = Pankki
board-town-hall = Raatihuone
board-car-park = P
board-a-night = /yö
board-land = tontti
board-auction-open = HUUTOKAUPPA · { $hotel } · alkaen { MONEY($amount) }
board-auction-led = HUUTOKAUPPA · { $hotel } · tarjottu { MONEY($amount) }
board-owes = VELKA { MONEY($amount) }
board-leads = TARJOUS { MONEY($amount) }
board-to-bid = MIETTII
board-passed = PASSASI
board-first-entrance = 1. sisäänkäynti
board-to-play = VUOROSSA
board-winner = VOITTAJA
board-out = Ulkona
board-new = UUSI!
board-to-pick = VALITSEE
board-draft = ALKUHOTELLIT · valitse rakennettu hotelli
board-gained = +{ $amount }
board-lost = −{ $amount }
board-die-drive = Ajo
board-die-nights = Yöt
board-die-denied = Evätty
board-die-approved = Lupa
board-die-double = Tupla
board-die-free = Ilmainen

deed-heading = OMISTUSKIRJA
deed-land = Tontti { MONEY($price) }
deed-entrance = Sisäänkäynti { MONEY($price) }
deed-nights = { $nights ->
        [one] 1 yö
       *[other] { $nights } yötä
    }
deed-building = { $number ->
        [0] Päärakennus
       *[other] Lisärakennus { $number }
    }
deed-facilities = Viihdealue
deed-stage = { $name } · { MONEY($cost) }
deed-now = NYT

moment-bill = HOTELLILASKU
moment-parties = { $guest } → { $owner }
moment-stay = { $nights ->
        [one] 1 yö
       *[other] { $nights } yötä
    } × { MONEY($rate) }
moment-total = YHTEENSÄ
moment-unpaid = EI KATETTA
moment-opening = AVAJAISET
moment-a-night = { MONEY($rate) }/yö
moment-sold = MYYTY
moment-sold-to = { $seller } myi, { $bank ->
        [1] pankki
       *[0] { $buyer }
    } osti
moment-bankrupt = KONKURSSI
moment-owed = velkaa { MONEY($amount) } { $bank ->
        [1] pankille
       *[0] → { $creditor }
    }

alt-moment-bill = Lasku hotellista { $hotel }: { $stay }. { $guest } maksaa { MONEY($total) } pelaajalle { $owner }.
alt-moment-unpaid = Lasku hotellista { $hotel }: { $stay }. { $guest } on velkaa { MONEY($total) } pelaajalle { $owner }, eikä käteinen riitä.
alt-moment-opening = Avajaiset: { $owner } avaa hotellin { $hotel }. Yö maksaa { MONEY($rate) }.
alt-moment-sale = Myyty huutokaupassa: { $hotel } siirtyy pelaajalta { $seller } { $bank ->
        [1] pankille
       *[0] pelaajalle { $buyer }
    } hintaan { MONEY($price) }.
alt-moment-bankrupt = { $player } on konkurssissa, ja auto hinataan pois.
alt-moment-ruined = { $player } on konkurssissa, ja auto hinataan pois. Velkaa oli { MONEY($amount) } { $bank ->
        [1] pankille
       *[0] pelaajalle { $creditor }
    }.
alt-empty = Hotels-pelilauta: { $spaces } ruudun tie { $lands } tyhjän tontin välissä.
alt-turn = Hotels-pelilauta. Vuoro { $turn }, vuorossa { $player }.
alt-auction = Hotels-pelilauta. { $hotel } on huutokaupassa.
alt-draft = Hotels-pelilauta. { $player } valitsee rakennetun hotellin.
alt-over = Hotels-pelilauta pelin lopussa. { $player } voitti.
alt-move = { $player } heitti { $roll }.
alt-player = { $player } on { $space ->
        [0] parkkipaikalla
       *[other] ruudussa { $space }
    }, käteistä { MONEY($cash) }.
alt-land = { $owner } omistaa tyhjän tontin { $hotel }.
alt-hotel = { $owner } omistaa hotellin { $hotel }, { MONEY($rate) } yöltä, { $count ->
        [0] ei sisäänkäyntiä
        [one] sisäänkäynti ruudussa { $spaces }
       *[other] sisäänkäynnit ruuduissa { $spaces }
    }.
alt-deed = Hotellin { $hotel } omistuskirja. Tontti { MONEY($land) }, kukin sisäänkäynti { MONEY($entrance) }.
alt-stage = { $name }: { MONEY($cost) }, sen jälkeen { MONEY($rate) } yöltä.
alt-stage-now = { $name }, nykyinen vaihe: { MONEY($cost) }, sen jälkeen { MONEY($rate) } yöltä.
