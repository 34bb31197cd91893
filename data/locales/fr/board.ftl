language-name = Français

hotel-boomerang = Boomerang
hotel-fujiyama = Fujiyama
hotel-grand = L'Etoile
hotel-president = President
hotel-royal = Royal
hotel-waikiki = Waikiki
hotel-taj = Taj Mahal
hotel-safari = Safari

colour-red = Rouge
colour-yellow = Jaune
colour-blue = Bleu
colour-green = Vert

initial-red = R
initial-yellow = J
initial-blue = B
initial-green = V

space-buy = Achat
space-build = Construction
space-free_building = Bâtiment gratuit
space-free_entrance = Entrée gratuite

money = { MONEY($amount) }
list-comma = { ", " }
list-and = { $others } et { $last }

board-title = HOTELS
board-bank = Banque
board-town-hall = Mairie
board-car-park = P
board-a-night = /nuit
board-land = terrain
board-auction-open = ENCHÈRES · { $hotel } · mise à prix { MONEY($amount) }
board-auction-led = ENCHÈRES · { $hotel } · offre à { MONEY($amount) }
board-owes = DOIT { MONEY($amount) }
board-leads = OFFRE { MONEY($amount) }
board-to-bid = EN LICE
board-passed = PASSE
board-first-entrance = 1re entrée
board-to-play = JOUE
board-winner = VICTOIRE
board-out = Hors jeu
board-new = NEUF !
board-to-pick = CHOISIT
board-draft = DRAFT · choisis un hôtel déjà construit
board-gained = +{ $amount }
board-lost = −{ $amount }
board-die-drive = Avance
board-die-nights = Nuits
board-die-denied = Refusé
board-die-approved = Accordé
board-die-double = Double
board-die-free = Gratuit

deed-heading = TITRE DE PROPRIÉTÉ
deed-land = Terrain { MONEY($price) }
deed-entrance = Chaque entrée { MONEY($price) }
deed-nights = { $nights ->
        [one] { $nights } nuit
       *[other] { $nights } nuits
    }
deed-building = { $number ->
        [0] Bâtiment principal
       *[other] Annexe { $number }
    }
deed-facilities = Base de loisirs
deed-stage = { $name } · { MONEY($cost) }
deed-now = ACTUEL

moment-bill = NOTE D’HÔTEL
moment-parties = { $guest } doit à { $owner }
moment-stay = { $nights ->
        [one] { $nights } nuit
       *[other] { $nights } nuits
    } × { MONEY($rate) }
moment-total = TOTAL
moment-unpaid = IMPAYÉ
moment-opening = INAUGURATION
moment-a-night = { MONEY($rate) } la nuit
moment-sold = ADJUGÉ
moment-sold-to = { $seller } vend { $bank ->
        [1] à la Banque
       *[0] à { $buyer }
    }
moment-bankrupt = FAILLITE
moment-owed = devait { MONEY($amount) } { $bank ->
        [1] à la Banque
       *[0] à { $creditor }
    }

alt-moment-bill = Une note de l’hôtel { $hotel } : { $stay }. { $guest } paie { MONEY($total) } à { $owner }.
alt-moment-unpaid = Une note de l’hôtel { $hotel } : { $stay }. { $guest } doit { MONEY($total) } à { $owner } et n’a pas assez d’argent.
alt-moment-opening = Inauguration : { $owner } ouvre { $hotel }, à { MONEY($rate) } la nuit.
alt-moment-sale = Adjugé : { $seller } vend { $hotel } { $bank ->
        [1] à la Banque
       *[0] à { $buyer }
    } pour { MONEY($price) }.
alt-moment-bankrupt = { $player } fait faillite, et sa voiture part à la fourrière.
alt-moment-ruined = { $player } fait faillite en devant { MONEY($amount) } { $bank ->
        [1] à la Banque
       *[0] à { $creditor }
    }, et sa voiture part à la fourrière.
alt-empty = Le plateau d’Hotels : une route de { $spaces } cases entre { $lands } terrains nus.
alt-turn = Le plateau d’Hotels. Tour { $turn }, à { $player } de jouer.
alt-auction = Le plateau d’Hotels. { $hotel } est aux enchères.
alt-draft = Le plateau d’Hotels. { $player } doit choisir un hôtel déjà construit.
alt-over = Le plateau d’Hotels en fin de partie. { $player } a gagné.
alt-move = { $player } a fait { $roll }.
alt-player = { $player } a { MONEY($cash) } et se trouve { $space ->
        [0] au parking
       *[other] sur la case { $space }
    }.
alt-land = { $owner } possède { $hotel }, terrain nu.
alt-hotel = { $owner } possède { $hotel }, { MONEY($rate) } la nuit, { $count ->
        [0] sans entrée
        [one] entrée case { $spaces }
       *[other] entrées cases { $spaces }
    }.
alt-deed = Le titre de propriété de l’hôtel { $hotel }. Terrain { MONEY($land) }, chaque entrée { MONEY($entrance) }.
alt-stage = { $name } : { MONEY($cost) }, puis { MONEY($rate) } la nuit.
alt-stage-now = { $name }, le stade actuel : { MONEY($cost) }, puis { MONEY($rate) } la nuit.
