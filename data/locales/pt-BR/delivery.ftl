ping-turn = { $who }, é a sua vez em Hotels.
ping-stay = { $who }, você parou em um hotel. Role o dado das noites.
ping-debt = { $who }, você tem uma conta para acertar em Hotels.
ping-bid = { $who }, tem hotel em leilão. Dê um lance ou passe.
ping-reminder = { $who }, seu tempo para jogar em Hotels está acabando.
ping-resumed = { $who }, sua partida de Hotels foi retomada.
ping-invited = { $who }, chamaram você para uma partida de Hotels.
ping-offer = { $who }, ofereceram a você um lugar em uma partida de Hotels.
ping-declined = { $who }, a pessoa recusou seu lugar em Hotels, então ele continua seu.
ping-stop-vote = { $who }, há uma votação para interromper sua partida de Hotels.
ping-pace-vote = { $who }, há uma votação para mudar o ritmo da sua partida de Hotels.
ping-away = { $who }, um robô está guardando seu lugar em Hotels até você voltar.
ping-set-aside = { $who }, sua partida de Hotels foi arquivada. Retome com `/hotels games`.
ping-lobby-expired = { $who }, sua sala de Hotels fechou antes de a partida começar.
ping-closing-soon = { $who }, sua partida de Hotels será interrompida em { $days ->
        [1] 1 dia
       *[other] { $days } dias
    } se ninguém jogar. Ela está em `/hotels games`.
ping-over = { $who }, sua partida de Hotels acabou.

picture-refused = O Discord recusou a imagem aqui, então vai em texto. A moderação pode conferir minha permissão **Anexar arquivos** e os limites de envio do servidor.
upload-refused = O Discord recusou o arquivo aqui. A moderação pode conferir os limites de envio do servidor.
not-shown = O Discord não me deixou mostrar a mesa. `/hotels board` tenta de novo.
permission-connect = **Conectar**
cannot-post-no-bot = Este servidor tem meus comandos, mas eu não estou nele, então só posso postar por 15 minutos depois de um clique. Isso dá para o ritmo **Ao vivo**. Para um mais lento, peça à moderação para [me adicionar ao servidor](<{ $link }>).
cannot-post-private-thread = Não estou neste tópico privado, então só posso postar por 15 minutos depois de um clique. Isso dá para o ritmo **Ao vivo**. Para um mais lento, mencione { $bot } aqui, que eu entro.
refused-cannot-post = { $advice }

names-blocked = O AutoMod deste servidor bloqueou uma palavra, então deixo os nomes de fora.
post-blocked = O AutoMod deste servidor bloqueou minha mensagem, talvez por causa de algum nome.
thread-name-plain = Hotels

refused-threads-too-fast = O Discord limita quantos tópicos seguidos posso abrir aqui. Isso passa em alguns minutos.
refused-too-many-threads = Este servidor já tem o máximo de tópicos ativos que o Discord permite. A moderação pode fechar alguns.
refused-thread-title-blocked = O AutoMod deste servidor bloqueou o título do tópico. A moderação pode liberar a palavra “Hotels”.
refused-thread-no-permission = Para abrir um tópico, preciso de **Criar tópicos públicos** aqui. A moderação pode liberar.
refused-thread-no-access = Para abrir um tópico, preciso de **Ver canal** aqui. A moderação pode liberar.
refused-thread-wrong-channel = Este tipo de canal não aceita tópicos. Use um canal de texto.
refused-thread-channel-gone = O canal foi excluído, então não dá para abrir tópicos nele.
refused-thread-unanswered = O Discord não respondeu quando pedi um tópico. Isso costuma passar em alguns minutos.
refused-thread-declined = O Discord se recusou a abrir um tópico, e não sei o motivo. Quem administra este bot encontra o erro no log.

play-from-channel = Minha vez chega no canal
about-play-from-channel = O aviso vem por lá. As partidas novas também começam assim.
play-from-this-game = Minha vez chega por mensagem direta
about-play-from-this-game = Nesta partida. Os avisos no canal param.
play-from-all-games = Por mensagem direta, em todas as partidas
about-play-from-all-games = Todas as que não forem ao vivo, as atuais e as futuras.
chose-play-from-channel = 💬 Vou avisar você no canal desta partida.
chose-play-from-this-game = 📬 Pronto. Nesta partida, sua vez agora chega por mensagem direta.
chose-play-from-all-games = 📬 Pronto. Em todas as partidas lentas, sua vez agora chega por mensagem direta.
direct-messages-hello-this-game = 📬 Sua vez em { $channel } vai chegar aqui. Para mudar, toque em **Mais**.
direct-messages-hello-all-games = 📬 Em toda partida que não for ao vivo, sua vez vai chegar aqui. Para mudar, use `/hotels me`.
direct-messages-heading = Sua partida em { $channel }
direct-messages-ended = -# A partida em { $channel } não chega mais aqui.
direct-messages-stopped = { $who }, de agora em diante vou avisar você aqui. { $why }
refused-direct-messages-closed = O Discord não me deixa mandar mensagem para você. Permita mensagens diretas nas **Configurações de privacidade** deste servidor e escolha de novo.
refused-direct-messages-limited = O Discord diz que estou abrindo mensagens diretas demais. Escolha de novo mais tarde.
refused-direct-messages-unanswered = O Discord não respondeu quando mandei a mensagem, então nada mudou. Tente de novo.
refused-no-direct-messages = Só partidas com outras pessoas, e que não sejam ao vivo, podem chegar por mensagem direta.
refused-which-game = Você tem várias partidas aqui, e não sei de qual está falando. Use os botões abaixo do tabuleiro dela, ou este comando no canal dela.
refused-left-the-server = Você não está mais no servidor desta partida, então não pode jogar nela.
