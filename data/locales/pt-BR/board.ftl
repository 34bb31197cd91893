language-name = Português do Brasil

hotel-boomerang = Boomerang
hotel-fujiyama = Fujiyama
hotel-grand = L'Etoile
hotel-president = President
hotel-royal = Royal
hotel-waikiki = Waikiki
hotel-taj = Taj Mahal
hotel-safari = Safari

colour-red = Vermelho
colour-yellow = Amarelo
colour-blue = Azul
colour-green = Verde

initial-red = M
initial-yellow = A
initial-blue = Z
initial-green = V

space-buy = Comprar terreno
space-build = Construir
space-free_building = Prédio grátis
space-free_entrance = Entrada grátis

money = { MONEY($amount) }
list-comma = { ", " }
list-and = { $others } e { $last }

board-title = HOTELS
board-bank = Banco
board-town-hall = Prefeitura
board-car-park = E
board-a-night = /noite
board-land = terreno
board-auction-open = LEILÃO · { $hotel } · a partir de { MONEY($amount) }
board-auction-led = LEILÃO · { $hotel } · saindo por { MONEY($amount) }
board-owes = DEVE { MONEY($amount) }
board-leads = LANCE { MONEY($amount) }
board-to-bid = LANCE?
board-passed = PASSOU
board-first-entrance = Primeira entrada
board-to-play = NA VEZ
board-winner = VENCEU
board-out = Fora
board-new = NOVO!
board-to-pick = ESCOLHE
board-draft = ESCOLHA INICIAL · pegue um hotel já construído
board-gained = +{ $amount }
board-lost = −{ $amount }
board-die-drive = Ande
board-die-nights = Noites
board-die-denied = Negado
board-die-approved = Aprovado
board-die-double = Dobro
board-die-free = Grátis

deed-heading = ESCRITURA
deed-land = Terreno { MONEY($price) }
deed-entrance = Cada entrada { MONEY($price) }
deed-nights = { $nights ->
        [1] 1 noite
       *[other] { $nights } noites
    }
deed-building = { $number ->
        [0] Prédio principal
       *[other] Anexo { $number }
    }
deed-facilities = Área de lazer
deed-stage = { $name } · { MONEY($cost) }
deed-now = AGORA

moment-bill = CONTA
moment-parties = { $guest } deve a { $owner }
moment-stay = { $nights ->
        [1] 1 noite
       *[other] { $nights } noites
    } × { MONEY($rate) }
moment-total = TOTAL
moment-unpaid = SEM SALDO
moment-opening = INAUGURAÇÃO
moment-a-night = Diária de { MONEY($rate) }
moment-sold = VENDIDO
moment-sold-to = De { $seller } { $bank ->
        [1] para o banco
       *[0] para { $buyer }
    }
moment-bankrupt = FALÊNCIA
moment-owed = devia { MONEY($amount) } { $bank ->
        [1] ao banco
       *[0] a { $creditor }
    }

alt-moment-bill = Conta do hotel { $hotel }: { $stay }. { $guest } paga { MONEY($total) } a { $owner }.
alt-moment-unpaid = Conta do hotel { $hotel }: { $stay }. { $guest } deve { MONEY($total) } a { $owner } e não tem o bastante.
alt-moment-opening = Inauguração: { $owner } abre { $hotel }, com diária de { MONEY($rate) }.
alt-moment-sale = Vendido em leilão: { $hotel } passa de { $seller } { $bank ->
        [1] para o banco
       *[0] para { $buyer }
    } por { MONEY($price) }.
alt-moment-bankrupt = { $player } faliu, e seu carro é guinchado.
alt-moment-ruined = { $player } faliu devendo { MONEY($amount) } { $bank ->
        [1] ao banco
       *[0] a { $creditor }
    }, e seu carro é guinchado.
alt-empty = O tabuleiro de Hotels: uma rua de { $spaces } casas entre { $lands } terrenos vazios.
alt-turn = O tabuleiro de Hotels. Turno { $turn }, vez de { $player }.
alt-auction = O tabuleiro de Hotels. { $hotel } está em leilão.
alt-draft = O tabuleiro de Hotels. { $player } vai escolher um hotel construído.
alt-over = O tabuleiro de Hotels no fim. { $player } venceu.
alt-move = { $player } tirou { $roll }.
alt-player = { $player } tem { MONEY($cash) } e está { $space ->
        [0] no estacionamento
       *[other] na casa { $space }
    }.
alt-land = { $hotel } é de { $owner }, sem construção.
alt-hotel = { $hotel } é de { $owner }, diária de { MONEY($rate) }, { $count ->
        [0] sem entrada
        [1] entrada na casa { $spaces }
       *[other] entradas nas casas { $spaces }
    }.
alt-deed = A escritura de { $hotel }. Terreno: { MONEY($land) }. Cada entrada: { MONEY($entrance) }.
alt-stage = { $name }: custa { MONEY($cost) }, e a diária fica em { MONEY($rate) }.
alt-stage-now = { $name }, a etapa atual: custa { MONEY($cost) }, e a diária fica em { MONEY($rate) }.
