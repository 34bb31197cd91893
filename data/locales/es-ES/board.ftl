language-name = Español

hotel-boomerang = Boomerang
hotel-fujiyama = Fujiyama
hotel-grand = L'Etoile
hotel-president = President
hotel-royal = Royal
hotel-waikiki = Waikiki
hotel-taj = Taj Mahal
hotel-safari = Safari

colour-red = Rojo
colour-yellow = Amarillo
colour-blue = Azul
colour-green = Verde

initial-red = R
initial-yellow = A
initial-blue = Z
initial-green = V

space-buy = Comprar terreno
space-build = Construir
space-free_building = Edificio gratis
space-free_entrance = Entrada gratis

money = { MONEY($amount) }
list-comma = { ", " }
list-and = { $others } y { $last }

board-title = HOTELS
board-bank = Banco
board-town-hall = Ayuntamiento
board-car-park = P
board-a-night = /noche
board-land = terreno
board-auction-open = SUBASTA · { $hotel } · desde { MONEY($amount) }
board-auction-led = SUBASTA · { $hotel } · va por { MONEY($amount) }
board-owes = DEBE { MONEY($amount) }
board-leads = PUJA { MONEY($amount) }
board-to-bid = ¿PUJA?
board-passed = PASÓ
board-first-entrance = Primera entrada
board-to-play = JUEGA
board-winner = GANA
board-out = Fuera
board-new = ¡NUEVO!
board-to-pick = ELIGE
board-draft = REPARTO · elige un hotel ya construido
board-gained = +{ $amount }
board-lost = −{ $amount }
board-die-drive = Avanza
board-die-nights = Noches
board-die-denied = Denegado
board-die-approved = Aprobado
board-die-double = Doble
board-die-free = Gratis

deed-heading = TÍTULO DE PROPIEDAD
deed-land = Terreno { MONEY($price) }
deed-entrance = Cada entrada { MONEY($price) }
deed-nights = { $nights ->
        [one] 1 noche
       *[other] { $nights } noches
    }
deed-building = { $number ->
        [0] Edificio principal
       *[other] Anexo { $number }
    }
deed-facilities = Complejo
deed-stage = { $name } · { MONEY($cost) }
deed-now = AHORA

moment-bill = FACTURA
moment-parties = { $guest } debe a { $owner }
moment-stay = { $nights ->
        [one] 1 noche
       *[other] { $nights } noches
    } × { MONEY($rate) }
moment-total = TOTAL
moment-unpaid = SIN FONDOS
moment-opening = GRAN APERTURA
moment-a-night = { MONEY($rate) } por noche
moment-sold = VENDIDO
moment-sold-to = De { $seller } { $bank ->
        [1] al banco
       *[0] a { $buyer }
    }
moment-bankrupt = QUIEBRA
moment-owed = debía { MONEY($amount) } { $bank ->
        [1] al banco
       *[0] a { $creditor }
    }

alt-moment-bill = Factura de { $hotel }: { $stay }. { $guest } paga { MONEY($total) } a { $owner }.
alt-moment-unpaid = Factura de { $hotel }: { $stay }. { $guest } debe { MONEY($total) } a { $owner } y no le alcanza el efectivo.
alt-moment-opening = Gran apertura: { $owner } inaugura { $hotel } a { MONEY($rate) } por noche.
alt-moment-sale = Vendido en subasta: { $hotel } pasa de { $seller } { $bank ->
        [1] al banco
       *[0] a { $buyer }
    } por { MONEY($price) }.
alt-moment-bankrupt = { $player } quiebra y la grúa se lleva su coche.
alt-moment-ruined = { $player } quiebra por una deuda de { MONEY($amount) } { $bank ->
        [1] con el banco
       *[0] con { $creditor }
    }, y la grúa se lleva su coche.
alt-empty = El tablero de Hotels: una calle de { $spaces } casillas entre { $lands } terrenos vacíos.
alt-turn = El tablero de Hotels. Turno { $turn }, juega { $player }.
alt-auction = El tablero de Hotels. Se subasta { $hotel }.
alt-draft = El tablero de Hotels. { $player } debe elegir un hotel construido.
alt-over = El tablero de Hotels al final. Ganó { $player }.
alt-move = { $player } sacó un { $roll }.
alt-player = { $player } tiene { MONEY($cash) } y está { $space ->
        [0] en el estacionamiento
       *[other] en la casilla { $space }
    }.
alt-land = { $owner } tiene { $hotel }, sin construir.
alt-hotel = { $owner } tiene { $hotel }, { MONEY($rate) } por noche, { $count ->
        [0] sin entradas
        [one] entrada en { $spaces }
       *[other] entradas en { $spaces }
    }.
alt-deed = Título de propiedad de { $hotel }. Terreno, { MONEY($land) }; cada entrada, { MONEY($entrance) }.
alt-stage = { $name }: cuesta { MONEY($cost) } y cobra { MONEY($rate) } por noche.
alt-stage-now = { $name }, la fase actual: cuesta { MONEY($cost) } y cobra { MONEY($rate) } por noche.
