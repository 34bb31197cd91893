computer-name = Robô { $colour }
lobby-title =
    ## 🏨 Hotels
    Construa hotéis. Mande a conta.
lobby-empty = **Escolha uma cor para entrar.**
    -# De 2 a 4 pessoas. Primeira vez? Toque em **Aprender**.
lobby-needs-rival = **Falta mais um.** Espere alguém chegar ou adicione um robô.
lobby-ready = **Toque em Começar** quando todo mundo entrar.
lobby-invited = { $who } ainda não confirmou
lobby-confirm = **Revanche!** Começa quando todo mundo tocar em Confirmar.
thread-name = Hotels · { $host }
thread-opened = 🏨 **{ $host }** abriu uma partida de Hotels. Entre em { $thread }
lobby-closed = -# { $why } `/hotels start` abre outra.
choose-removal = Remover alguém…
someone = alguém

pace-live = Ao vivo · 60 s por jogada
pace-relaxed = Sem pressa · 10 min por jogada
pace-post = Por correio · 24 h por jogada
pace-untimed = Sem relógio
choose-pace = Escolha um ritmo…
about-pace-live = Todo mundo presente. 20 segundos após cada lance
about-pace-relaxed = Dê uma olhada de vez em quando. Salário e aluguel caem sozinhos
about-pace-post = Os dados rolam sozinhos. O aviso só vem na hora de escolher
level-easy = fácil
level-normal = normal
level-hard = difícil
level-expert = mestre
choose-level = Nível dos robôs…
about-level-easy = Um iniciante animado
about-level-normal = Joga direitinho
about-level-hard = Joga para ganhar
about-level-expert = Pesa cada jogada pela chance de vitória

house-rules = 📜 Modo { $preset }
choose-house-rules = Escolha um modo…
preset-classic = Clássico
preset-family = Família
preset-quick = Rápido
preset-custom = Personalizado
about-preset-classic = Vence quem não falir. Como no original: você cobra seu aluguel
about-preset-family = Vence quem não falir. O aluguel cai sozinho
about-preset-quick = Vence o maior patrimônio em { $rounds } rodadas. Comece com um hotel
rule-automatic_claims = Resgate automático
rule-half_price_buyout = Desapropriação a meio preço
rule-starting_cash = { $value ->
        [0] O dinheiro inicial de sempre
       *[other] Começar com { MONEY($value) }
    }
rule-round_limit = { $value ->
        [0] Sem limite de rodadas
        [1] 1 rodada
       *[other] { $value } rodadas
    }
rule-sharp_eyes = Olho vivo
rule-draft = Escolha inicial de hotéis
rule-first_bankruptcy_ends = Até a primeira falência
about-rule-sharp_eyes = O aluguel não é anunciado. Fique de olho e cobre
about-rule-draft = Antes da primeira rolagem, todo mundo compra hotéis já abertos
about-rule-first_bankruptcy_ends = Aí vence o maior patrimônio, e ninguém fica só olhando
about-rule-automatic_claims = Salário e aluguel caem sozinhos
about-rule-half_price_buyout = Tomar o terreno vazio de um rival custa metade do preço
about-rule-starting_cash = No original são { MONEY($cash) }. Com mais, dá para construir mais, e mais cedo
about-rule-round_limit = Após a última rodada, vence o maior patrimônio: dinheiro, terrenos e construções

ask-roll = { $who }, **sua vez.**
ask-roll-again = { $who }, tirou 6, **joga de novo.**
ask-buy = { $who }, quer **comprar terreno** aqui do lado? Você tem { MONEY($cash) }.
ask-build = { $who }, quer **pedir um alvará?** Você tem { MONEY($cash) }.
ask-free_building = { $who }, pegue um **prédio grátis.**
ask-free_entrance = { $who }, pegue uma **entrada grátis** em uma vaga rosa.
ask-salary-first = { $who }, você tem { MONEY($cash) }. **Saque seu salário** para pagar o que esta casa oferece.
ask-facilities = { $who }, quer a **área de lazer** antes de encerrar? Você tem { MONEY($cash) }.
ask-salary-for-facilities = { $who }, você tem { MONEY($cash) }. **Saque seu salário** para pagar a área de lazer, ou encerre a vez.
ask-entrances = { $who }, quer **comprar uma entrada** antes de encerrar? Você tem { MONEY($cash) }.
ask-nights = { $who }, você é hóspede em { $hotel }, a { MONEY($rate) } por noite. **Role o dado das noites.**
ask-sell = { $who }, você deve { MONEY($amount) } { $bank ->
        [1] ao banco
       *[0] a { $creditor }
    }, e faltam { MONEY($short) }. **Escolha um hotel para leiloar.**
ask-salary-for-debt = { $who }, você deve { MONEY($amount) } { $bank ->
        [1] ao banco
       *[0] a { $creditor }
    }. **Saque seu salário** para ajudar a pagar.
ask-bid = { $who }: **dar lance ou passar?**
auction-lot =
    🔨 { $player } vende **{ $hotel }**
    -# { $rate ->
        [0] Terreno vazio
       *[other] Diária de { MONEY($rate) } · { $entrances ->
            [0] sem entrada
            [1] 1 entrada
           *[other] { $entrances } entradas
        }
    } · vale { MONEY($worth) }
auction-highest = { $player } lidera com **{ MONEY($amount) }**.
auction-no-bid = Lances a partir de **{ MONEY($amount) }**.
computer-turn = { $who } está jogando…
computer-nights = { $who } rola o dado em { $hotel }, a { MONEY($rate) } por noite…
computer-sell = { $who } deve { MONEY($amount) } { $bank ->
        [1] ao banco
       *[0] a { $creditor }
    } e está escolhendo um hotel para leiloar…
roll-waits = ⏳ { $who } rola o dado { $when }.
ask-pick = { $who }, **escolha um hotel para começar.** Você tem { MONEY($cash) }.
computer-pick = { $who } está escolhendo um hotel…
rolled-for = Rolando por { $who }…
computer-bid = Esperando o lance de { $who }…
pick-order = Quem joga por último escolhe primeiro.
roll-waits-for-a-choice = ⏳ { $who } está esperando para rolar.
top-rent = { $hotel } { MONEY($rate) }
top-rents = Diária máxima: { $lands }
pace-vote = ⏳ **Mudar o ritmo para { $pace }?** Esperando { $who }.
ended-first-bankruptcy = A primeira falência termina a partida: após { turn-count }, o patrimônio decide.

open-salary = { $player } passou pelo Banco: { MONEY($amount) } para sacar.
open-entrances = { $player } passou pela Prefeitura: pode comprar entradas.
open-rent = { $player } pode cobrar { MONEY($rate) } por noite de { $other } em { $hotel }.

countdown = ⏳ O prazo acaba { $when }
round = Rodada { $round }/{ $limit }

paused = ⏸️ { $player } **pausou a partida.** Qualquer um da mesa pode retomar.
paused-all-away = ⏸️ **Não tem ninguém na mesa, então a partida está pausada.** Retome para voltar ao seu lugar.
paused-only-computers =
    ⏸️ **Só sobraram robôs, então a partida está pausada.**
    -# Deixe que joguem até o fim para ver quem vence, ou abra outra com `/hotels start`.
seats-kept = -# 💤 O robô está jogando por { $who }.
seat-offered = 🪑 { $friend }, quer **entrar no lugar** de { $player }?
stop-vote = 🛑 **Interromper esta partida?** Falta o sim de { $who }.
back-to-the-table = ▶️ { $who }, a partida voltou.
shelved =
    🗄️ **Esta partida foi arquivada**, porque não tinha ninguém na mesa.
    -# { $who }: dá para retomar em qualquer canal daqui, com `/hotels games`.
plain-view = -# Não deu para mostrar este turno como de costume, mas os botões funcionam.

result-worth = patrimônio de { MONEY($worth) }
result-out = fora
result-took-over = entrou no lugar de { $former }
result-winner = ## 🏆 { $player } venceu!
result-no-winner = ## 🏁 Ninguém venceu
turn-count = { $turns ->
        [1] 1 turno
       *[other] { $turns } turnos
    }
ended-last-standing = Único negócio de pé após { turn-count }.
ended-round-limit = Foi a última rodada: após { turn-count }, o patrimônio decide.
ended-stalemate = Os robôs não conseguiram terminar: após { turn-count }, o patrimônio decide.
ended-stopped-while-away = Interrompida após { turn-count } com alguém ausente, então o patrimônio decide.
ended-agreed = Todo mundo concordou em interromper após { turn-count }. A ordem é por patrimônio.
ended-moderator = A moderação interrompeu a partida após { turn-count }. A ordem é por patrimônio.
ended-abandoned = A partida ficou inacabada após { turn-count }. A ordem é por patrimônio.
ended-stopped = A partida foi interrompida após { turn-count }. A ordem é por patrimônio.
tie-cash = { $player } e { $other } têm o mesmo patrimônio, então o dinheiro desempata.
tie-order = { $player } e { $other } empatam em patrimônio e em dinheiro, então fica na frente quem começou a jogar depois.
unrated-stopped = Não vale ranking: partida sem vencedor não conta.
unrated-too-few = Não vale ranking: é preciso ter duas pessoas jogando desde o início.
unrated-no-move = { $player } não fez nenhuma jogada e não pontua.
unrated-took-over = { $player } entrou no lugar de alguém e não pontua.
rated-as-resigned = { $player } passou o lugar e pontua como se tivesse desistido naquela hora.

do-begin = Começar
do-leave = Sair
do-add-computer = Adicionar robô
do-remove-computer = Tirar robô
do-confirm = Confirmar
do-rematch = Revanche
do-replay = Replay
do-export = Exportar
do-hints-off = Desligar dicas
do-hints-on = Ligar dicas
do-undo = Desfazer
do-odds = Chances
do-hint = Dica
do-more = Mais
do-log = Histórico
choose-deed = Ver uma escritura…
choose-another-pace = Propor outro ritmo…
do-agree-pace = Mudar o ritmo
do-keep-pace = Manter o ritmo
do-auto-roll-on = Rolar por mim
do-auto-roll-off = Eu rolo meus dados
do-decline-claims = Não resgatar
do-max-bid = Lance até…
about-max-bid = A mesa dá os lances por você, subindo o mínimo. Ninguém vê este valor.
bid-field-most = Seu teto, de { MONEY($lowest) } a { MONEY($cash) }
max-bid-set = Vou dar lances por você até { MONEY($amount) }, e depois passo. Ninguém mais vê esse valor.
do-pick = { $hotel } · { MONEY($price) }
choose-pick = Escolha seu hotel…
about-pick = Diária de { MONEY($rate) }, chega a { MONEY($top) } · { $entrances ->
        [1] 1 entrada
       *[other] { $entrances } entradas
    }
shuts-out = bloqueia { $hotel }
do-resume = Retomar
do-remove = Remover { $name }
do-resume-here = Retomar aqui · turno { $turn }
do-finish = Jogar até o fim
do-come-back = Voltar ao meu lugar
do-take-seat = Assumir o lugar
do-decline-seat = Não, valeu
do-hand-to-computer = Passar para um robô
choose-friend = Passar para outra pessoa…
do-roll = Rolar
do-end_turn = Fim da vez
do-buy_land = Comprar { $hotel } · { MONEY($price) }
do-take-land = Tomar { $hotel } · { MONEY($price) }
do-build = Construir { $count } em { $hotel } · { MONEY($price) }
choose-build = 🏗️ Escolha o que construir…
about-build = A diária { $rise ->
        [0] continua em
       *[other] vai para
    } { MONEY($rate) }
do-free_building = Prédio grátis em { $hotel }
choose-free_building = Escolha um prédio grátis…
about-free_building = A diária { $rise ->
        [0] continua em
       *[other] vai para
    } { MONEY($rate) }
do-free_entrance = Entrada grátis: { $hotel }, casa { $space }
choose-free_entrance = Escolha uma entrada grátis…
about-free_entrance = Diária de { MONEY($rate) }
do-buy_entrance = Entrada: { $hotel }, casa { $space } · { MONEY($price) }
choose-buy_entrance = 🚪 Comprar uma entrada…
about-buy_entrance = Diária de { MONEY($rate) }
do-buy_facilities = Lazer em { $hotel } · { MONEY($price) }
choose-buy_facilities = 🏊 Fazer área de lazer…
about-buy_facilities = A diária { $rise ->
        [0] continua em
       *[other] vai para
    } { MONEY($rate) }
do-claim_salary = Sacar salário · { MONEY($amount) }
do-claim_rent = Cobrar aluguel
do-claim-rent-at = Cobrar aluguel · { $hotel }, { MONEY($rate) }
do-roll_nights = Rolar noites
do-sell = Leiloar { $hotel } · mín. { MONEY($floor) }
choose-sell = Escolha um hotel para leiloar…
about-sell = Vale { MONEY($worth) } · diária de { MONEY($rate) }
do-bid = Lance { MONEY($price) }
do-other-bid = Outro lance…
do-pass = Passar
do-agree-stop = Sim, interromper
do-play-on = Continuar
do-resign = Desistir
do-keep-playing = Continuar jogando

bid-title = Lance por { $hotel }
bid-field = Seu lance, de { MONEY($lowest) } a { MONEY($cash) }
