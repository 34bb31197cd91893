do-walk = Recorrer la partida
do-walk-back = Atrás
do-walk-on = Siguiente
do-walk-earlier = Momento clave
do-walk-later = Momento clave
choose-moment = Ir a un momento clave…
choose-retry = Reintentar desde aquí…
walk-title = { $turn ->
        [0] ### El inicio
       *[other] ### Turno { $turn } de { $turns }
    }
walk-turn = { $turn ->
        [0] El inicio
       *[other] Turno { $turn }
    }
walk-chances = -# Probabilidad de ganar
walk-chance = { $player } { PERCENT($chance) }
walk-chance-rose = { $player } { PERCENT($chance) } · ▲ { $change }
walk-chance-fell = { $player } { PERCENT($chance) } · ▼ { $change }
about-the-end = El final
about-best-choice = Tu decisión fue la mejor
about-close-choice = Tu decisión fue casi la mejor
about-costly-choice = Tu decisión costó { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }

retry-title = ### Otro intento · turno { $turn }
retry-in-the-game = En la partida elegiste «{ $move }»: un { PERCENT($chance) } de probabilidad de ganar.
retry-best = ✅ «{ $move }» gana el **{ PERCENT($chance) }** de las veces. **Es la mejor jugada.**
retry-close = 👍 «{ $move }» gana el **{ PERCENT($chance) }** de las veces. Se acerca al { PERCENT($best) } de la mejor jugada.
retry-worse = ❌ «{ $move }» gana el **{ PERCENT($chance) }** de las veces. Otra jugada gana el { PERCENT($best) }: ¿la encuentras?
do-back-to-the-turn = Volver al turno
refused-not-your-choice = Solo puedes reintentar desde una decisión tuya.

ask-bid-with = { $who }, **¿pujas o pasas?** Tienes { MONEY($cash) }.
ask-claim = { $who }, **¿reclamas lo tuyo?** Tienes { MONEY($cash) }.
exercise-round = Ronda { $round } de { $limit }. Tras la última, gana el mayor patrimonio.
exercise-first-bankruptcy = Gana el mayor patrimonio a la primera quiebra.
refused-not-an-answer = Esa jugada ya no es una de las respuestas de esta posición. Ábrela de nuevo.

recent-play = { $games ->
        [one] En tu única partida analizada, tus decisiones costaron
       *[other] En tus últimas { $games } partidas analizadas, tus decisiones costaron en promedio
    } **{ $points }** { $points ->
        [one] punto
       *[other] puntos
    }
recent-each = Partida a partida, la más reciente al final: { $each }
recent-reviewing = Analizando tus últimas partidas…
recent-costliest = Lo que más te cuesta: **{ $kind }**, { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    } por partida
choice-kind-land = comprar terrenos
choice-kind-building = cuánto construir
choice-kind-entrance = las entradas
choice-kind-sale = qué subastar
choice-kind-bid = las pujas
choice-kind-pick = elegir el hotel inicial
choice-kind-claim = sueldos y alquileres sin cobrar
