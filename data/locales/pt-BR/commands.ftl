command-hotels = Jogue Hotels, o jogo de tabuleiro
command-start = Abra uma partida neste canal
command-board = Traga o tabuleiro e os botões para o fim da conversa
command-status = Toda a situação da partida, em texto
command-deed = Os preços e as diárias de um hotel
command-deed-hotel = O nome do hotel
command-log = O que aconteceu nesta partida, turno a turno
command-history = As partidas terminadas deste servidor ou, por mensagem direta, as suas
command-leaderboard = Quem joga melhor neste servidor
command-stats = Vitórias e pontuação de alguém aqui ou, por mensagem direta, seus níveis e recordes
command-stats-player = De quem. Deixe em branco para ver as suas
command-rules = Como jogar e o que o tabuleiro mostra
command-help = Esta lista de comandos
command-pings = Ligue ou desligue os avisos da sua vez
command-pings-setting = Se você quer um aviso quando uma partida estiver esperando
command-settings = Regras, ritmo, idioma e canais deste servidor
command-forget-me = Apague seu nome e seu ID de tudo o que o bot guardou
switch-on = Ligar
switch-off = Desligar
command-games = Suas partidas em andamento, começando pelas que esperam você
command-pause = Pare o relógio até alguém retomar
command-resume = Retome uma partida pausada
command-resign = Saia da partida, ou passe seu lugar para um robô ou outra pessoa
command-stop = Termine a partida mais cedo, classificando por patrimônio

help-title = ### Comandos
pings-on = Vou avisar quando uma partida estiver esperando você.
pings-off = Não vou mais avisar. `/hotels games` mostra quais partidas esperam você.

settings =
    ### Hotels neste servidor
    Toda sala nova começa com as regras, o ritmo e o idioma abaixo.
    É permitido jogar em { $channels }.
    { $threads ->
        [0] A partida acontece onde foi aberta.
       *[other] Cada partida abre seu próprio tópico.
    }
every-channel = todos os canais
starters-language = O idioma de quem abrir
choose-channels = Permitir partidas só em…
do-threads-on = Abrir um tópico por partida

forget-question =
    {"**"}Apagar seu nome e seu ID de tudo o que o bot guardou?**
    Suas pontuações e estatísticas somem de vez, em todos os servidores. Um robô assume seu lugar nas partidas em andamento. As outras pessoas mantêm as partidas delas, em que só fica a sua cor. As mensagens já postadas continuam lá.
forget-done = Seus dados foram apagados.
forget-cancelled = Nada foi apagado.
do-forget-me = Apagar meus dados
do-keep-me = Cancelar

posted-below = O tabuleiro está no fim do canal.
pace-asked = O ritmo muda assim que a mesa toda concordar.

resign-question =
    {"**"}Sair desta partida?** Não dá para voltar.
    Se você desistir, seu dinheiro e seus hotéis vão para o banco. Ou deixe um robô ou outra pessoa continuar com eles.
resign-handed = Um robô assumiu seu lugar.
resign-offered = Convite feito. O lugar é seu até a pessoa aceitar.
resign-done = Você desistiu.
resign-cancelled = Você continua na partida.

games-title = ### Suas partidas
games-none = Você não está em nenhuma partida. `/hotels start` abre uma.
games-due = 🔔 { $link } · **sua vez**, o prazo acaba { $when }
games-waiting = 🔔 { $link } · **sua vez**
games-away = 💤 { $link } · um robô está guardando seu lugar
games-paused = ⏸️ { $link } · pausada
games-running = 🎲 { $link } · turno { $turn }
games-lobby = 🪑 { $link } · ainda não começou
games-shelved = 🗄️ { $link } · arquivada no turno { $turn }, fica guardada até { $until }
games-shelved-elsewhere = 🗄️ { $link } · arquivada no turno { $turn }. Retome naquele servidor até { $until }
games-more = -# E mais { $count }.

status-title = ### Turno { $turn }: { $player }
status-last-move = Última jogada: { $player } tirou { $roll } e parou na casa { $space }.
status-paused = A partida está pausada.
status-player = { $player } · { MONEY($cash) } em dinheiro · patrimônio de **{ MONEY($worth) }** · { $space ->
        [0] no estacionamento
       *[other] na casa { $space } ({ $kind })
    }
status-squares = ; vagas livres: { $spaces }
status-for-sale = {"**"}À venda**
status-lot = { $hotel }: { MONEY($price) }, ao parar em { $spaces }
status-lines = A linha do Banco fica depois da casa { $bank }, e a da Prefeitura, depois da { $town_hall }.
status-out = { $player } · fora
status-land = { $hotel }: terreno vazio
status-hotel = { $hotel }: prédios { $built } de { $buildings }, diária de { MONEY($rate) }, { $entrances }
status-complete = { $hotel }: completo, com área de lazer, diária de { MONEY($rate) }, { $entrances }
status-entrances = { $count ->
        [0] sem entrada
        [1] entrada na casa { $spaces }
       *[other] entradas nas casas { $spaces }
    }
