shared-car = { $first }/{ $second }
choose-car = Lotou? Dividir um carro…
do-share-car = Dividir com { $name }
about-sharing = { $rated ->
        [1] Qualquer um dos dois pode jogar. A partida não vai valer ranking.
       *[0] Qualquer um dos dois pode jogar.
    }
lobby-shared = 👥 Tem carro dividido, então a partida não vale ranking. Qualquer um da dupla pode jogar.
unrated-shared = Não vale ranking: um carro foi dividido.
result-got-out = dividiu o carro por um tempo com { $former }
resign-shared-question = **Descer do carro?** Sua dupla continua jogando. Não dá para subir de novo.
do-get-out = Descer
resign-got-out = Você desceu do carro.
noted-got-out = { $player } desceu e deixou o carro com { $other }.
ping-alone-in-the-car = { $who }, o carro que você dividia em Hotels agora é só seu.
refused-lobby-is-full = Os quatro carros estão ocupados. Escolha **Dividir um carro** para jogar junto com alguém.
refused-seat-is-free = Agora tem um carro livre: escolha a cor dele.
refused-no-room-in-car = Esse carro não tem espaço para você. Escolha outro.
refused-car-is-shared = O carro não é só seu para você abrir mão dele. Para descer, use `/hotels resign`.
refused-car-is-your-own = Agora o carro é só seu. Use `/hotels resign` de novo se ainda quiser sair.
