do-review = Análisis
do-see-choices = { $count ->
        [one] Ver tu peor decisión
       *[other] Ver tus { $count } peores decisiones
    }
do-chart = Gráfico
do-previous-choice = Atrás
do-next-choice = Siguiente
review-yours = ### Tu suerte y tu juego
review-no-choices = No tuviste nada que decidir.
review-took-over = Solo cuentan tus decisiones. La suerte es la del asiento, desde el inicio de la partida.
review-handed-on = Cuenta la partida hasta que cediste tu asiento.
review-everyone = ### Toda la mesa
review-figures = { $player } · suerte **{ $luck }** · juego **{ $play }**
review-explained = Un punto es un { PERCENT(1) } de probabilidad de ganar, y se suman en toda la partida. La suerte es lo que dieron los dados. El juego es lo que se perdió al decidir, así que 0 es lo mejor.
review-choice = ### Decisión costosa { $page } de { $pages } · turno { $turn }
review-close-choice = ### Decisión { $page } de { $pages } · turno { $turn } · por poco
refused-reviews-busy = Estoy preparando varios análisis. Inténtalo de nuevo en un minuto.
refused-no-review = Esta partida no se puede analizar, porque su registro está incompleto.

chances-title = PROBABILIDAD DE GANAR
chances-key = Más color, más probable
chances-rose = { $player } subió del { PERCENT($before) } al { PERCENT($after) }
chances-fell = { $player } bajó del { PERCENT($before) } al { PERCENT($after) }
chances-no-swings = Ningún turno cambió gran cosa.
alt-chances = Gráfico de la probabilidad de ganar de cada participante, desde el inicio hasta el turno { $turns }.
