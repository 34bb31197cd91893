board-place = { $place ->
        [1] 1.º
        [2] 2.º
        [3] 3.º
       *[other] 4.º
    }
board-worth = total
board-rounds-left = { $rounds ->
        [1] ÚLTIMA RONDA
       *[other] Quedan { $rounds } rondas
    }
alt-score = { $player }: puesto { $place }, con un patrimonio de { MONEY($worth) }.
alt-rounds-left = { $rounds ->
        [1] Es la última ronda.
       *[other] Quedan { $rounds } rondas.
    }

goal-line = 🏆 { $goal } · { $length }
goal-last-standing = Gana quien no quiebre
goal-round-limit = Gana el mayor patrimonio tras { $rounds } rondas
goal-first-bankruptcy = Gana el mayor patrimonio a la primera quiebra
goal-limit-or-bankruptcy = Gana el mayor patrimonio tras { $rounds } rondas o a la primera quiebra
length-minutes = unos { $minutes }{"\u00A0"}min
length-turns = unos { $turns } turnos por persona
preset-with-length = { $preset } · { $length }
best-preset = Ideal para { $players }. { $about }
last-round = ¡Última ronda!
last-round-call = 🔔 **¡Última ronda!** Gana el mayor patrimonio.
rules-goal-any = 🏆 **Gana quien no quiebre.** En Rápido, Duelo y la partida diaria, gana el mayor patrimonio tras la última ronda.
rules-goal-here = 🏆 En esta partida: **{ $goal }.**{ $worth ->
        [0] {""}
       *[other] {" "}Tu patrimonio es tu efectivo más todo lo que tienes, al precio del título.
    }

do-house-rules = Reglas de la casa…
do-other-settings = Ritmo y más…
form-rules = Reglas de la casa
form-settings = Ajustes del servidor
field-round_limit = Rondas
field-starting_cash = Efectivo inicial
field-claims = Sueldo y alquiler
field-hotels = Reparto
field-switches = Otras reglas
field-pace = Ritmo de las salas nuevas
field-language = Idioma de las salas nuevas
field-threads = Hilos
rule-by_hand = Los cobras tú
about-rule-by_hand = Cobra antes de la siguiente tirada, o los pierdes
rule-hotels = { $count ->
        [0] Sin reparto: terrenos vacíos
        [one] 1 hotel por persona
       *[other] { $count } hoteles por persona
    }
about-threads = Así se pueden abrir varias partidas desde un canal
claimed-at-this-pace = A este ritmo, el sueldo y el alquiler se cobran solos.

topic-daily = La partida diaria
topic-seasons = Temporadas
page-daily =
    ### La partida diaria
    `/hotels daily` es una partida privada en modo Rápido contra dos máquinas, donde quieras.
    - Todos tienen los **mismos dados**: solo cambian tus decisiones.
    - Tu **resultado** es tu patrimonio al final. Si abandonas o quiebras, es { MONEY(0) }.
    - Tienes **un intento** al día, sin reloj ni pistas. El día cambia a medianoche UTC.
    - El **par** es lo que logra la máquina experta con los mismos dados.
    - Termínala día tras día para hacer una 🔥 **racha**.
page-seasons =
    ### Temporadas
    Cada mes del calendario, en la zona horaria de tu servidor, es una temporada.
    - La puntuación de temporada vuelve a { NUMBER(1000) } para todos. La histórica continúa.
    - Una partida puntuable cuenta en el mes en que termina.
    - Quien lidera al acabar el mes gana el **campeonato**. Si hay empate, se comparte.

    Mira **Este mes** y **Campeones** en `/hotels leaderboard`.
