command-learn = Aprenda jogando: uma partida guiada de três minutos, que só você vê
do-learn = Aprender
do-play-for-real = Jogar pra valer
do-start-a-game = Abrir partida
learn-progress = Passo { $number } de { $steps }

learn-drive =
    Construa hotéis e cobre dos rivais.
    Seu carro é o vermelho. Toque em **Rolar**.
learn-land =
    A casa **$** vende terrenos.
    Compre **{ hotel-boomerang }**: está barato.
learn-land-instead = Também pode! Desta vez, compramos { hotel-boomerang }.
learn-find-hammer =
    Terreno vazio não rende nada.
    Role e caia no **martelo** para construir.
learn-build =
    O **dado do alvará** decide se a obra sai.
    Faça o pedido na lista.
learn-build-instead = Sempre dá para esperar. Desta vez, construímos.
learn-find-door =
    Aprovado! Seu hotel está de pé.
    Falta a entrada. Role e caia no **arco**.
learn-entrance =
    Os rivais pagam na sua **entrada**.
    Pegue uma de graça, na ★.
learn-entrance-instead = Pode recusar. Mas era de graça!
learn-facilities =
    Mais estrelas rendem mais.
    Faça a **área de lazer** e ganhe a segunda.
learn-facilities-instead = Dava para esperar, mas já fizemos.
learn-find-bank =
    Seu hotel já pode receber hóspedes.
    O **Banco** é logo ali. Role e passe por ele.
learn-salary =
    Passar pelo Banco rende **salário**.
    Saque antes que alguém role o dado.
learn-danger =
    Azul também tem entrada, na casa 14.
    Role e torça para não tirar 3.
learn-bill =
    Deu 3! Você é hóspede de Azul.
    Role e veja quantas **noites** vai pagar.
learn-decline =
    Duas noites pagas. Guarde para as contas.
    Deixe o terreno: toque em **Fim da vez**.
learn-decline-instead = Boa compra! Desta vez, guardamos o dinheiro para o que vem aí.
learn-rent =
    Verde parou na sua entrada!
    Cobre o **aluguel** antes que alguém role.
learn-rent-instead = Rolar perderia o aluguel, então cobramos.
learn-auction =
    Verde não tem como pagar e vai **leiloar** um hotel.
    Dê **{ MONEY($price) }** para cobrir o lance de Azul.
learn-auction-instead = Também vale! Desta vez, demos { MONEY($price) }.
learn-bankruptcy =
    Vendido! Verde faliu, e **vence quem sobrar**.
    Ou, no fim das rodadas, **quem tiver mais**. Role pela última vez!
learn-won =
    ### 🏆 Você venceu!
    Seu dinheiro e seus hotéis valem **{ MONEY($worth) }**, e os de Azul, { MONEY($rival) }.
    Agora tente com dados de verdade.

learn-pointer = Eu jogo Hotels por botões e não leio mensagens. Primeira vez? Toque em **Aprender** ou digite `/hotels help`.
