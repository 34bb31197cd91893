odds-chance = { $times ->
        [0] nenhuma
       *[other] { $times } em { $of } ({ PERCENT($percent) })
    }
odds-roll-title = ### Sua próxima rolagem
odds-landing = 🎲 **{ $roll }** → { $space } { $kind }{ $bumps ->
        [0] {""}
        [1] , pulando um carro
       *[other] , pulando { $bumps } carros
    }
odds-salary = +{ MONEY($amount) }
odds-charge = **{ MONEY($rate) } por noite** para { $player } em { $hotel }
odds-no-bill = **Nenhum número traz conta.**
odds-bill = **Chance de conta: { $chance }.** De { MONEY($smallest) } a { MONEY($largest) }, em média { MONEY($average) }.
odds-no-debt = Seu dinheiro dá para qualquer uma.
odds-debt =
    Mais do que você tem: **{ $debt }**.
    Falência, se seus hotéis saírem pelo preço mínimo: **{ $ruin }**.
odds-build-title =
    ### O dado do alvará
    🎁 Grátis, { $free }: você fica com { MONEY($cash) }
    ⛔ Negado, { $denied }: você fica com { MONEY($cash) }
    ✅ Aprovado, { $approved }, ou 💸 dobro, { $double }, sobra:
odds-build = **{ $hotel } ×{ $count }** ✅ { $approved } 💸 { $double }
odds-in-debt = **dívida de { MONEY($amount) }**

hint = 💡 **{ $move }**
hint-chance = Sua chance de vitória: **{ PERCENT($chance) }**
hint-next-clear = A segunda melhor é “{ $move }”: { PERCENT($chance) }
hint-next-likely = “{ $move }” deve ser pior: { PERCENT($chance) }
hint-next-close = “{ $move }” chega perto: { PERCENT($chance) }
hint-nothing = Você não precisa fazer nada agora.
hint-roll = Não há nada melhor para fazer antes.
hint-roll-nights = O dado decide quantas diárias de { MONEY($rate) } você paga.
hint-claim-salary = Você só recebe os { MONEY($amount) } se pedir.
hint-claim-rent = Seu hóspede paga { MONEY($rate) } por noite, mas só se você cobrar.
