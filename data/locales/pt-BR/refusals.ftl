refused-game-over = Essa partida acabou. `/hotels start` abre outra.
refused-not-in-game = Você está fora desta partida.
refused-not-your-turn = É a vez de { $player }.
refused-roll-first = Role o dado primeiro.
refused-already-rolled = Você já rolou o dado neste turno.
refused-not-on-offer = Isso não está mais disponível.
refused-not-enough-cash = Isso custa { MONEY($price) }, e você tem { MONEY($cash) }.
refused-square-not-open = Essa vaga não está livre para este hotel.
refused-facilities-not-ready = A área de lazer exige um hotel seu com todos os prédios e uma entrada, e é só uma por hotel.
refused-claim-closed = Esse resgate fechou: já foi usado, ou o próximo já rolou o dado.
refused-not-your-claim = Esse resgate é de { $player }.
refused-bill-comes-first = Primeiro é preciso acertar a conta de { $player }.
refused-no-such-bill = Essa etapa da conta já passou.
refused-not-your-bill = Essa conta é de { $player }.
refused-not-your-hotel = Você só pode leiloar um hotel seu.
refused-no-auction = Esse leilão já acabou.
refused-your-own-lot = No leilão do seu próprio hotel, você não pode dar lance nem passar.
refused-already-passed = Você passou, e não dá para voltar ao leilão deste hotel.
refused-already-highest = Seu lance é o maior. Espere os outros.
refused-priced-out = O lance mínimo é { MONEY($lowest) }, e você tem { MONEY($cash) }.
refused-bid-too-low = O lance mínimo agora é { MONEY($lowest) }.
refused-bid-not-in-notes = Os lances são em múltiplos de { MONEY($note) }.

refused-stale = A partida já andou desde esse botão. Use a mensagem mais nova, ou `/hotels board`.
refused-spectator = Você não está nesta partida. Dá para abrir a sua em outro canal.
refused-roll-held = Sua rolagem está esperando alguns segundos por um resgate em aberto. Ela sai sozinha.
refused-not-an-amount = Isso não é um valor. Digite um número inteiro, como 3000 ou { MONEY(3000) }.
refused-not-begun = A partida ainda não começou. Para deixar seu lugar, toque em Sair.
refused-already-begun = A partida já começou.
refused-already-seated = Sua cor já é { $colour }.
refused-colour-taken = Alguém já pegou { $colour }.
refused-not-seated = Você não tem lugar aqui. Escolha uma cor primeiro.
refused-last-seat = O último lugar fica para uma pessoa.
refused-too-few-players = A partida precisa de pelo menos dois participantes, e um deles tem que ser uma pessoa.
refused-cannot-stop = { $guild ->
        [0] Só quem ainda está jogando pode decidir interromper esta partida.
       *[other] Só quem ainda está jogando, ou quem tem Gerenciar canais, pode decidir interromper esta partida.
    }
refused-cannot-close-lobby = { $guild ->
        [0] Só quem abriu esta sala pode fechá-la.
       *[other] Só quem abriu esta sala, ou quem tem Gerenciar canais, pode fechá-la.
    }
refused-cannot-remove = { $guild ->
        [0] Só quem abriu esta sala pode remover alguém.
       *[other] Só quem abriu esta sala, ou quem tem Gerenciar canais, pode remover alguém.
    }
refused-already-gone = Essa pessoa não está mais na sala.
refused-rule-fixed-by-pace = Por correio, o resgate é sempre automático. Escolha outro ritmo primeiro.
refused-shelved = Esta partida foi arquivada. Quem jogava pode retomar em `/hotels games`.
refused-already-resumed = Essa partida já foi retomada. O link está em `/hotels games`.
refused-another-server = Uma partida só pode ser retomada no servidor em que começou.
refused-channel-in-use = Este canal já tem uma partida. `/hotels board` traz o tabuleiro para o fim da conversa.
refused-channel-idle = Este canal tem uma partida parada: { $link }
    Se ninguém voltar, você pode abrir outra aqui { $when }. Quem está nela pode terminar antes com `/hotels stop`.
refused-lobby-is-open = Sua sala já está aberta: { $link }
    Comece a partida, ou feche a sala por lá com `/hotels stop`.
refused-too-many-lobbies = Você já tem { $most } salas abertas. Comece uma, ou feche uma com `/hotels stop`.
    { $links }
refused-already-agreed = Você já concordou em interromper. A partida acaba quando os outros concordarem.
refused-same-pace = O ritmo já é esse.
refused-already-agreed-on-pace = Você já concordou. O ritmo muda quando os outros concordarem.
refused-nothing-to-decline = A rolagem não está esperando nenhum resgate seu.
refused-no-rent-due = Não tem ninguém nas suas entradas.
refused-paused = A partida está pausada. Qualquer um da mesa pode tocar em Retomar.
refused-already-paused = A partida já está pausada.
refused-not-paused = A partida não está pausada.
refused-no-pauses-left = Você já usou suas { $most } pausas nesta partida. Outra pessoa pode pausar por você.
refused-no-time-to-undo = A jogada fica valendo: seu tempo para escolher acabou.
refused-too-late-to-undo = Tarde demais para desfazer: a partida já andou.
refused-not-your-undo = Só { $player } pode desfazer isso.
refused-not-away = Seu lugar já está com você.
refused-not-your-offer = Esse lugar não foi oferecido a você.
refused-friend-has-played = Quem já teve um lugar nesta partida não pode assumir outro.
refused-friend-is-a-bot = Escolha uma pessoa. Um bot não pode assumir um lugar.
refused-hints-off = As dicas estão desligadas nesta mesa.

refused-no-game = Não há partida neste canal. `/hotels start` abre uma.
refused-channel-taken = Este canal já tem uma partida: { $link }
    `/hotels board` traz o tabuleiro para o fim da conversa.
refused-thread-locked = Este tópico está trancado. Destranque, ou comece em outro.
refused-missing-permissions = Para jogar aqui, preciso de { $permissions }. Peça à moderação para me dar { $count ->
        [1] essa permissão
       *[other] essas permissões
    } neste canal.
refused-channel-not-allowed = Neste servidor, Hotels é jogado em { $channels }.
refused-not-a-manager = Só quem tem **Gerenciar servidor** pode mudar estas configurações.
refused-not-your-rematch = A revanche é para quem jogou. Escolha uma cor livre, ou abra uma partida com `/hotels start`.
refused-game-gone = Essa partida não está mais guardada. `/hotels start` abre outra.
refused-replay-coming = Seu replay está sendo preparado.
refused-replays-busy = Há vários replays sendo preparados. Tente de novo em um minuto.
refused-too-large = O arquivo ficaria maior do que o Discord permite aqui.
refused-unreadable = Esta partida está corrompida e não pode continuar. `/hotels start` abre outra.
refused-slow-down = Calma: isso não foi feito. Você pode tocar em um botão { $most } vezes em { $seconds } segundos, e ele leva um instante para responder.
refused-restarting = O bot está reiniciando, então nada mudou. Tente de novo daqui a pouco.
refused-too-busy = O bot está sobrecarregado agora, então isso não foi feito. Tente de novo em alguns segundos.
refused-unknown-hotel = Diga o nome de um hotel só. São eles: { $hotels }.

permission-view_channel = **Ver canal**
permission-send_messages = **Enviar mensagens**
permission-send_messages_in_threads = **Enviar mensagens em tópicos**
permission-create_public_threads = **Criar tópicos públicos**
permission-attach_files = **Anexar arquivos**

error-not-stored = O banco de dados não respondeu, então nada mudou. Tente de novo.
error-unsure = O banco de dados parou de responder, e não sei se isso foi feito. O tabuleiro vai mostrar em instantes.
error-unexpected = Algo deu errado do meu lado. `/hotels board` mostra como a partida está.

do-never-mind = Deixa pra lá
never-mind = Nada mudou.
