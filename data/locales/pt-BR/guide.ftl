lesson = -# 💡 { $text }
lesson-start = Compre terrenos, construa e abra entradas. Quem parar nelas paga a você.
lesson-land = Terreno vazio não rende nada, e um rival pode tomar de você.
lesson-planning = O dado do alvará decide: preço normal, grátis, dobro ou negado.
lesson-entrance = Quem para em uma casa com entrada sua paga aluguel a você.
lesson-star = A primeira entrada de um hotel fica na vaga ★.
lesson-town-hall = São as entradas que rendem. Os números rosa mostram onde cabem.
lesson-salary = Saque antes que o próximo role o dado, senão perde.
lesson-rent = O aluguel só vem se você cobrar antes que o próximo role o dado.
lesson-nights = O dado diz quantas noites você fica e paga.
lesson-debt = Você vende hotéis inteiros até conseguir pagar. Se acabarem, está fora.
lesson-auction = O maior lance leva. Passou, não volta.
lesson-facilities = A área de lazer dá ao hotel pronto a diária máxima, sem pedir alvará.

why-land-built = { $hotel } já tem prédio, não dá para tomar.
why-lands-built = { $hotels } já têm prédios, não dá para tomar.
why-land-yours = { $hotel } já é de { $player }.
why-land-too-dear = { $hotel } custa { MONEY($price) }, mais do que { $player } tem.
why-no-land = { $player } não tem terreno para construir.
why-all-built = { $player } não tem mais o que construir.
why-building-too-dear = Construir em { $hotel } custa { MONEY($price) }, mais do que { $player } tem.
why-no-hotel = { $player } precisa de um prédio antes da entrada.
why-no-square = { $player } não tem vaga livre para uma entrada.
why-entrance-too-dear = Uma entrada para { $hotel } custa { MONEY($price) }, mais do que { $player } tem.
why-facilities-need-entrance = { $hotel } precisa de entrada antes da área de lazer.
why-facilities-too-dear = O lazer de { $hotel } custa { MONEY($price) }, mais do que { $player } tem.
why-no-salary = O Banco não paga salário com só dois no jogo.
nights-title = ### Sua estadia em { $hotel }
    Você tem { MONEY($cash) }.
nights-bill = 🎲 **{ $nights }** → { MONEY($amount) }
nights-short = 🎲 **{ $nights }** → { MONEY($amount) }, **faltam { MONEY($short) }**
nights-debt = Mais do que você tem: **{ $chance }**.

choose-topic = Saiba mais…
topic-basics = O jogo em uma tela
topic-board = Entenda o tabuleiro
topic-building = Terrenos e construção
topic-entrances = Entradas e área de lazer
topic-claims = Salário, aluguel e resgates
topic-auctions = Dívidas e leilões
topic-table = Relógio, desfazer e sair
topic-house = Regras da casa
topic-league = A liga

page-basics =
    ### Hotels em uma tela
    { $goal }
    {"**"}Role o dado e ande,** com { MONEY($cash) } para gastar. Casa ocupada? Siga em frente. Tirou 6? Jogue de novo.
    - **Compre um terreno** ao seu lado, até o de um rival, se estiver vazio.
    - **Construa** nos seus. O dado do alvará diz sim, não, grátis ou dobro.
    - **Prédio grátis** ou **entrada grátis**: é só pegar.

    {"**"}Entrada dá dinheiro.** Antes, o hotel precisa de um prédio, e a primeira entrada fica na ★. Complete-o e faça a área de lazer para ter a diária máxima.
    {"**"}Resgate antes que o próximo role o dado:**
    - 🛎️ **Aluguel** quando um rival para na sua entrada. O dado diz quantas noites.
    - 💰 **{ MONEY($salary) }** ao passar pelo Banco (com 3 ou mais no jogo).
    - 🚪 A compra de **uma entrada** por hotel, ao passar pela Prefeitura.

    {"**"}Não dá para pagar?** Leiloe seus hotéis até dar, ou você está fora.
page-board =
    ### Entenda o tabuleiro
    - **Casas redondas:** $ compra terreno, o martelo constrói, a casinha é prédio grátis e o arco, entrada grátis.
    - **As placas** mostram de quem é o hotel, as estrelas e a diária, ou o preço do terreno.
    - **Um anel e um portão com letra** são uma entrada: se parar ali, quem tem essa cor pode cobrar de você.
    - **Estrelas e quadrados brancos** são vagas livres para entradas.
    - **O rosa** marca o que você pode escolher agora.
    - **O dado e as setas** mostram a última jogada.
    - **As linhas amarelas** são a do Banco e a da Prefeitura.
    - **Os cartões** mostram o dinheiro e, quando o patrimônio decide a partida, também o total dele e a colocação.
page-building =
    ### Terrenos e construção
    Em **Comprar terreno**, compre um terreno ao lado da casa. O de um rival, se não tiver prédio, pode ser tomado pelo mesmo preço, sem direito a recusa.
    Em **Construir**, escolha qualquer terreno seu e quantos prédios. Aí quem manda é o dado do alvará:
    - 3 em 6: constrói pelo preço da escritura
    - 1 em 6: constrói de graça
    - 1 em 6: constrói pelo dobro, mesmo que fique devendo
    - 1 em 6: negado

    {"**"}Prédio grátis** dá um a você, sem dado. Os preços estão em `/hotels deed`.
page-entrances =
    ### Entradas e área de lazer
    Um hotel só rende pelas entradas, e elas só vêm depois do prédio principal.
    - A primeira fica na vaga ★. As outras, em qualquer vaga do hotel.
    - Só cabe uma entrada por casa, então a sua bloqueia o hotel da frente.
    - Você ganha uma em **Entrada grátis**, ou compra ao passar pela **Prefeitura**.

    Com todos os prédios e uma entrada, o hotel pode ganhar a **área de lazer** em qualquer turno seu, e chega à diária máxima.
page-claims =
    ### Salário, aluguel e resgates
    Três coisas precisam ser resgatadas, e **se perdem assim que o próximo rola o dado**:
    - 💰 **Salário:** { MONEY($salary) } ao passar pelo Banco, enquanto houver três ou mais no jogo.
    - 🚪 **Entradas:** a compra de uma por hotel construído, ao passar pela Prefeitura.
    - 🛎️ **Aluguel:** quando um rival para na sua entrada. O dado diz quantas diárias ele paga.

    A próxima rolagem espera alguns segundos por você, para a internet lenta nunca custar um resgate. Pela Prefeitura, espera mais.
page-auctions =
    ### Dívidas e leilões
    Se não conseguir pagar, você escolhe um hotel para leiloar, com tudo o que há nele.
    - Os lances começam no preço do terreno e sobem de { MONEY($note) } em { MONEY($note) }, em qualquer ordem.
    - Passou, não volta. Quem sobrar leva o hotel.
    - Se ninguém der lance, o banco paga o preço do terreno e derruba tudo.

    Você vende até quitar a dívida. Se não sobrar nada, é **falência**, e você está fora.
page-table =
    ### Relógio, desfazer e sair
    - Quando seu **tempo acaba**, um robô faz uma jogada cautelosa. Ele não compra nem resgata nada.
    - Na segunda vez seguida, ele fica no seu lugar até você tocar em **Voltar ao meu lugar**.
    - **Desfazer** cancela uma compra, uma entrada ou o fim da sua vez, enquanto ninguém rolar um dado e mais ninguém jogar.
    - Em **Mais** ficam a situação, as escrituras e o histórico. Lá você também pode ligar a rolagem automática ou propor outro ritmo.
    - `/hotels pause` congela o relógio. Qualquer um da mesa pode retomar.
    - `/hotels resign` também passa seu lugar para um robô ou outra pessoa.
page-house =
    ### Regras da casa
    Escolha na sala, em **Regras da casa**.
    - **Resgate automático:** salário e aluguel caem sozinhos, e a Prefeitura espera sua resposta.
    - **Olho vivo:** o aluguel não é anunciado. Fique de olho e toque em **Cobrar aluguel**.
    - **Escolha inicial:** antes de começar, cada um compra de um a três hotéis já abertos.
    - **Preço de reserva:** hotel leiloado rende pelo menos metade do que vale.
    - **Até a primeira falência:** nessa hora, vence o maior patrimônio.
    - **Desapropriação a meio preço:** tomar o terreno vazio de um rival custa metade do preço.
    - **Dinheiro inicial:** acima ou abaixo de { MONEY($cash) }.
    - **Limite de rodadas:** após a última, vence o maior patrimônio: o dinheiro mais tudo o que você tem, pelo preço da escritura.

    O modo **Europeu** segue as edições europeias: desapropriação a meio preço e { MONEY($two_player_cash) } para cada se forem dois. A pista delas é um pouco diferente, e a nossa fica como está.
page-league =
    ### A liga
    Cada servidor tem seu `/hotels leaderboard`. Todo mundo começa com { NUMBER(1000) }.
    - A partida vale ranking quando duas ou mais pessoas jogam. Robôs não contam.
    - Toda colocação conta, não só a vitória.
    - Se desistir ou passar seu lugar, vale a colocação daquele momento.
    - Se não fez nenhuma jogada, a partida não conta para você.
    - Partida interrompida por acordo de todos não vale ranking. Interrompida com alguém ausente, vale, pelo patrimônio.
