language-name = Italiano

hotel-boomerang = Boomerang
hotel-fujiyama = Fujiyama
hotel-grand = L'Etoile
hotel-president = President
hotel-royal = Royal
hotel-waikiki = Waikiki
hotel-taj = Taj Mahal
hotel-safari = Safari

colour-red = Rosso
colour-yellow = Giallo
colour-blue = Blu
colour-green = Verde

initial-red = R
initial-yellow = G
initial-blue = B
initial-green = V

space-buy = Compra terreno
space-build = Costruisci
space-free_building = Edificio gratis
space-free_entrance = Ingresso gratis

money = { MONEY($amount) }
list-comma = { ", " }
list-and = { $others } e { $last }

board-title = HOTELS
board-bank = Banca
board-town-hall = Municipio
board-car-park = P
board-a-night = /notte
board-land = terreno
board-auction-open = ASTA · { $hotel } · base { MONEY($amount) }
board-auction-led = ASTA · { $hotel } · siamo a { MONEY($amount) }
board-owes = DEVE { MONEY($amount) }
board-leads = OFFRE { MONEY($amount) }
board-to-bid = DECIDE
board-passed = PASSA
board-first-entrance = Primo ingresso
board-to-play = DI TURNO
board-winner = VINCE
board-out = Fuori
board-new = NUOVO!
board-to-pick = SCEGLIE
board-draft = SCELTA INIZIALE · prendi un hotel già costruito
board-gained = +{ $amount }
board-lost = −{ $amount }
board-die-drive = Avanza
board-die-nights = Notti
board-die-denied = Negato
board-die-approved = Concesso
board-die-double = Doppio
board-die-free = Gratis

deed-heading = ATTO DI PROPRIETÀ
deed-land = Terreno { MONEY($price) }
deed-entrance = Ogni ingresso { MONEY($price) }
deed-nights = { $nights ->
        [one] 1 notte
       *[other] { $nights } notti
    }
deed-building = { $number ->
        [0] Edificio principale
       *[other] Dépendance { $number }
    }
deed-facilities = Attrezzature
deed-stage = { $name } · { MONEY($cost) }
deed-now = ORA

moment-bill = IL CONTO
moment-parties = { $guest } deve a { $owner }
moment-stay = { $nights ->
        [one] 1 notte
       *[other] { $nights } notti
    } × { MONEY($rate) }
moment-total = TOTALE
moment-unpaid = NON PAGATO
moment-opening = INAUGURAZIONE
moment-a-night = { MONEY($rate) } a notte
moment-sold = VENDUTO
moment-sold-to = Da { $seller } { $bank ->
        [1] alla banca
       *[0] a { $buyer }
    }
moment-bankrupt = BANCAROTTA
moment-owed = doveva { MONEY($amount) } { $bank ->
        [1] alla banca
       *[0] a { $creditor }
    }

alt-moment-bill = Un conto dell’hotel { $hotel }: { $stay }. { $guest } paga { MONEY($total) } a { $owner }.
alt-moment-unpaid = Un conto dell’hotel { $hotel }: { $stay }. { $guest } deve { MONEY($total) } a { $owner } e non ha abbastanza contanti.
alt-moment-opening = Inaugurazione: { $owner } apre l’hotel { $hotel }, a { MONEY($rate) } a notte.
alt-moment-sale = Venduto all’asta: l’hotel { $hotel } passa da { $seller } { $bank ->
        [1] alla banca
       *[0] a { $buyer }
    } per { MONEY($price) }.
alt-moment-bankrupt = { $player } è in bancarotta e il carro attrezzi porta via la sua auto.
alt-moment-ruined = { $player } è in bancarotta per un debito di { MONEY($amount) } { $bank ->
        [1] con la banca
       *[0] con { $creditor }
    }, e il carro attrezzi porta via la sua auto.
alt-empty = Il tabellone di Hotels: una strada di { $spaces } caselle tra { $lands } terreni vuoti.
alt-turn = Il tabellone di Hotels. Turno { $turn }, tocca a { $player }.
alt-auction = Il tabellone di Hotels. L’hotel { $hotel } è all’asta.
alt-draft = Il tabellone di Hotels. { $player } deve scegliere un hotel già costruito.
alt-over = Il tabellone di Hotels a fine partita. Ha vinto { $player }.
alt-move = { $player } ha tirato { $roll }.
alt-player = { $player } ha { MONEY($cash) } ed è { $space ->
        [0] nel parcheggio
       *[other] sulla casella { $space }
    }.
alt-land = { $owner } possiede il terreno { $hotel }, senza edifici.
alt-hotel = { $owner } possiede l’hotel { $hotel }, { MONEY($rate) } a notte, { $count ->
        [0] nessun ingresso
        [one] ingresso sulla casella { $spaces }
       *[other] ingressi sulle caselle { $spaces }
    }.
alt-deed = L’atto di proprietà dell’hotel { $hotel }. Terreno { MONEY($land) }, ogni ingresso { MONEY($entrance) }.
alt-stage = { $name }: { MONEY($cost) }, poi { MONEY($rate) } a notte.
alt-stage-now = { $name }, la fase attuale: { MONEY($cost) }, poi { MONEY($rate) } a notte.
