command-tournament = Noite de jogos para 4 a 64 pessoas
command-tournament-pace = Ao vivo ou por correio. Em branco, ao vivo
command-tournament-rounds = Quantas rodadas antes da final. Em branco, duas
command-tournament-rules = As regras de cada partida. Em branco, modo Rápido
command-tournament-starts = Quanto tempo duram as inscrições. Em branco, 15 minutos, ou um dia se for por correio
switch-minutes-5 = Em 5 minutos
switch-minutes-15 = Em 15 minutos
switch-minutes-60 = Em uma hora
switch-minutes-1440 = Em um dia
switch-minutes-4320 = Em 3 dias

do-sign-up = Participar
do-withdraw = Sair do torneio
do-organise = Organizar
do-my-table = Minha mesa
do-everyone = Todos
do-rejoin = Quero voltar
do-start-now = Começar agora
do-call-off = Cancelar torneio
do-remove-entrant = Remover
choose-entrant = Remover alguém…

thread-name-round = Rodada { $round } · Mesa { $table }
thread-name-final = Final do torneio

tournament-sign-up =
    ### 🏆 { $name }
    Começa { $when }. { $rounds ->
        [1] Uma rodada
       *[other] { $rounds } rodadas
    } em mesas de três ou quatro, e os quatro melhores fazem a final.
tournament-scoring =
    {"**"}Pontos por colocação:** { $of4 } em mesa de quatro, { $of3 } na de três, { $of2 } na de dois.
    {"**"}Desempate:** mais vitórias, depois patrimônio total, depois quem se inscreveu primeiro.
    {"**"}Saída:** quem sai de uma partida ou do torneio fica atrás de quem continua.
    {"**"}Sem jogar:** se sair de uma partida antes da primeira jogada, você faz 0. Se nem aparecer, também fica de fora até pedir para voltar.
tournament-limits-live = -# A partida é decidida por patrimônio após { $round } horas, ou se ficar { $still } minutos parada. Se nem chegou a andar, quem ficou faz { $average }.
tournament-limits-post = -# A partida é decidida por patrimônio após { $round } dias, ou se ficar { $still } dias parada. Se nem chegou a andar, quem ficou faz { $average }.
tournament-entered = {"**"}Inscrições: { $count }** · precisa de { $fewest } a { $most }
tournament-title = ### 🏆 { $name } · { $stage }
tournament-round = Rodada { $round } de { $rounds }
tournament-final = Final
tournament-table = Mesa { $table }
tournament-opening = ⏳ { $table } · abrindo
tournament-playing = 🎲 { $table } · jogando
tournament-table-won = ✅ { $table } · { $first } venceu
tournament-table-computer-won = ✅ { $table } · um robô venceu
tournament-table-finished = ✅ { $table } · terminou
tournament-table-stopped = ➖ { $table } · interrompida, sem vencedor
tournament-table-unplayed = ➖ { $table } · não aconteceu
tournament-no-threads = ⚠️ Uma mesa ainda não pôde abrir, e continuo tentando. { $why }
tournament-ends = -# O prazo desta rodada acaba { $when }. A partida que ainda estiver em andamento é decidida por patrimônio.
tournament-standings = ### Classificação
tournament-points = { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }
tournament-status-no-show = W.O.
tournament-status-withdrew = saiu
tournament-status-removed = remoção
tournament-more = …e mais { $count }
tournament-order = -# Os quatro melhores que continuarem no torneio fazem a final. O desempate é por vitórias, depois por patrimônio total.
tournament-order-final = -# A final decide as primeiras colocações. Os pontos e o patrimônio são os das rodadas.
tournament-won = ### 🏆 { $winner } venceu o torneio!
tournament-called-off = ### O torneio foi cancelado
tournament-off-organiser = A organização cancelou.
tournament-off-too-few = Precisava de { $fewest } pessoas, e faltou gente.
tournament-off-deserted = Sobrou pouca gente para ir até o fim.
tournament-off-channel-gone = O canal dele foi excluído.
tournament-call =
    ### 🏆 { $stage }
    { $who }: a mesa é esta!
    -# A classificação está em { $channel }.

tournament-told-won = 🏆 Seu torneio de Hotels acabou, e o título é de { $winner }.
tournament-told-off = Seu torneio de Hotels foi cancelado, e ninguém leva o título. { $why }
tournament-told-not-in-final = A final do seu torneio de Hotels está definida, e você não se classificou. Depois eu conto quem venceu.
tournament-told-removed = A organização removeu você deste torneio de Hotels.
tournament-told-no-show = Você não fez nenhuma jogada na sua partida do torneio de Hotels, então faz 0 e seu torneio acaba aqui.
tournament-told-may-rejoin = Você não fez nenhuma jogada na sua partida do torneio de Hotels, então faz 0 e fica de fora. Para jogar de novo, toque em **Minha mesa** e depois em **Quero voltar**.
tournament-told-delayed = Sua mesa no torneio de Hotels ainda não pôde abrir. Continuo tentando, e chamo você quando abrir. { $why }
tournament-told-unplayed = Sua partida no torneio de Hotels não pôde ser jogada, então você fica com a média, { $average }.

tournament-opened = As inscrições estão abertas. O torneio começa sozinho, ou antes, em **Organizar**. Para jogar também, toque em **Participar**.
tournament-here = Este canal tem um torneio, então estou postando de novo.
tournament-signed-up = Inscrição feita. Quando começar, chamo você no tópico da sua mesa.
tournament-rejoined = Você está de volta, a partir da próxima rodada.
tournament-withdraw-question = Sair do torneio de vez? Você fica atrás de todo mundo que continuar, e um robô assume seu lugar se você estiver jogando.
tournament-remove-player-question = Remover { $player } de vez? A pessoa cai para a última colocação e não pode voltar. Se estiver jogando, um robô assume o lugar dela.
tournament-remove-entrant-question = Remover { $player } de vez? A pessoa perde a inscrição e não pode se inscrever de novo.
tournament-remove-outsider-question = { $player } não se inscreveu. Barrar de vez? A pessoa não poderá se inscrever nem ter lugar em nenhuma mesa do torneio.
tournament-call-off-sign-up-question = Cancelar o torneio de vez? As inscrições se perdem. Até agora: { $count }.
tournament-call-off-play-question = Cancelar o torneio de vez? Não haverá mais rodadas, nem título, nem medalhas. As partidas em andamento seguem como partidas comuns. Ainda no torneio: { $count }.
tournament-withdrawn = Você saiu do torneio.
tournament-you-missed = Você não fez nenhuma jogada na sua partida, então está de fora por enquanto.
tournament-no-table = Você não tem mesa nesta rodada.
tournament-panel =
    ### Organizar o torneio
    Ainda no torneio: { $count }.
tournament-panel-sign-up =
    ### Organizar o torneio
    Inscrições até agora: { $count }. **Começar agora** fecha as inscrições de vez e chama todo mundo para as mesas.
tournament-begun = Começou! As mesas estão abrindo.
tournament-removed = { $player } está fora do torneio.
tournament-off-done = Torneio cancelado.

refused-not-an-organiser = Só quem tem **Gerenciar eventos** ou **Gerenciar servidor** pode organizar um torneio.
refused-needs-threads = Cada mesa ganha um tópico, então abra o torneio em um canal de texto.
refused-tournament-cannot-post = Em um torneio, preciso postar por conta própria. { $advice }
refused-tournament-over = Esse torneio já acabou.
refused-tournament-gone = Esse torneio não está mais guardado.
refused-tournament-full = Lotou: { $most } pessoas já se inscreveram.
refused-sign-up-closed = As inscrições já fecharam.
refused-too-few-entrants = Precisa de { $fewest } pessoas para começar. Inscrições até agora: { $count }.
refused-not-entered = Você não está neste torneio.
refused-entrant-barred = Removeram você deste torneio, ou você saiu de vez, então não dá para entrar de novo.
refused-table-out-of-reach = Não consegui acessar o tópico dela.
refused-table-call = O Discord não me deixou postar no tópico dela. Preciso de **Enviar mensagens em tópicos** aqui.
refused-entrant-in = Você já está no torneio.
refused-entrant-withdrew = Você saiu deste torneio.
refused-entrant-removed = A organização removeu você deste torneio.

noted-time-called = ⏰ O torneio não pode mais esperar por esta partida.
ended-time-called = O tempo acabou após { turn-count }. Vence o maior patrimônio.

trophy-champion = VENCEU O TORNEIO
trophy-footer = Hotels · { $players } participantes · { $games ->
        [1] 1 partida
       *[other] { $games } partidas
    }
trophy-unnamed = Uma visita misteriosa
alt-trophy = Uma taça de ouro em um pódio, por um torneio. Participantes: { $players }. Partidas: { $games }.
alt-trophy-place = { $place }º lugar: { $player }.
