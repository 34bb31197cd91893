board-place = { $place ->
        [1] 1º
        [2] 2º
        [3] 3º
       *[other] 4º
    }
board-worth = total
board-rounds-left = { $rounds ->
        [1] ÚLTIMA RODADA
       *[other] Faltam { $rounds } rodadas
    }
alt-score = { $player } está em { $place } lugar, com patrimônio de { MONEY($worth) }.
alt-rounds-left = { $rounds ->
        [1] É a última rodada.
       *[other] Faltam { $rounds } rodadas.
    }

goal-line = 🏆 { $goal } · { $length }
goal-last-standing = Vence quem não falir
goal-round-limit = Vence o maior patrimônio após { $rounds } rodadas
goal-first-bankruptcy = Vence o maior patrimônio na primeira falência
goal-limit-or-bankruptcy = Vence o maior patrimônio, após { $rounds } rodadas ou na primeira falência
length-minutes = uns { $minutes }{"\u00A0"}min
length-turns = uns { $turns } turnos cada
preset-with-length = { $preset } · { $length }
best-preset = Ideal para { $players }. { $about }
last-round = Última rodada!
last-round-call = 🔔 **Última rodada!** Vence o maior patrimônio.
rules-goal-any = 🏆 **Vence quem não falir.** No Rápido, no Duelo e na partida do dia, vence o maior patrimônio após a última rodada.
rules-goal-here = 🏆 Nesta partida: **{ $goal }.**{ $worth ->
        [0] {""}
       *[other] {" "}Patrimônio é o seu dinheiro mais tudo o que você tem, pelo preço da escritura.
    }

do-house-rules = Regras da casa…
do-other-settings = Ritmo e mais…
form-rules = Regras da casa
form-settings = Configurações do servidor
field-round_limit = Rodadas
field-starting_cash = Dinheiro inicial
field-claims = Salário e aluguel
field-hotels = Escolha inicial
field-switches = Outras regras
field-pace = Ritmo das salas novas
field-language = Idioma das salas novas
field-threads = Tópicos
rule-by_hand = Você é quem resgata
about-rule-by_hand = Resgate antes da próxima rolagem, senão perde
rule-hotels = { $count ->
        [0] Nenhuma: só terrenos vazios
        [1] 1 hotel para cada
       *[other] { $count } hotéis para cada
    }
about-threads = Assim dá para abrir várias partidas em um só canal
claimed-at-this-pace = Neste ritmo, salário e aluguel caem automaticamente.

topic-daily = A partida do dia
topic-seasons = Temporadas
page-daily =
    ### A partida do dia
    `/hotels daily` é uma partida privada no modo Rápido, contra dois robôs, onde você estiver.
    - Todo mundo tem os **mesmos dados**, então só as suas escolhas fazem diferença.
    - Seu **resultado** é o seu patrimônio no fim. Desistir ou falir dá { MONEY(0) }.
    - É **uma tentativa** por dia, sem relógio e sem dicas. O dia vira à meia-noite UTC.
    - A **meta** é o que o robô mestre faz com os mesmos dados.
    - Jogue até o fim todo dia para manter uma 🔥 **sequência**.
page-seasons =
    ### Temporadas
    Cada mês do calendário, no fuso do seu servidor, é uma temporada.
    - A pontuação da temporada volta a { NUMBER(1000) } para todo mundo. A geral continua.
    - Uma partida ranqueada conta no mês em que termina.
    - Quem estiver na liderança no fim do mês leva o **título**. No empate, ele é dividido.

    Veja **Este mês** e **Campeões** em `/hotels leaderboard`.
