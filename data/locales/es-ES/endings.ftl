limit-idle = Si nadie juega, se detendrá { $when }.
limit-round-ends = 🏆 Se puntuará tal como esté { $when }, al acabar la ronda.
limit-stands-still = 🏆 **Si no se reanuda, el torneo la puntuará tal como está { $when }.**
lobby-closes = Se cierra { $when } si no pasa nada.
lobby-hints-off = 💡 Sin pistas. Con ellas, la partida no puntuaría.
lobby-hints-on = 💡 Hay pistas, así que la partida no puntúa.
unrated-hints = No puntúa: había pistas.
review-had-hints = Había pistas. Las jugadas que te sugirieron cuentan aquí como tuyas.

stop-if-agreed = { $rated ->
        [0] Si todos aceptan, nadie gana. Si los demás se ausentan, decide el patrimonio. No puntúa.
       *[other] Si todos aceptan, nadie gana y no puntúa. Si los demás se ausentan, decide el patrimonio y sí puntúa.
    }
stop-while-away = { $rated ->
        [0] Hay alguien ausente, así que decidiría el patrimonio. No puntúa.
       *[other] Hay alguien ausente, así que decidiría el patrimonio, y puntuaría.
    }
stop-in-tournament = Para el torneo cuenta en ambos casos.
vote-lapses = La votación se cancela { $when }, o si alguien juega sin aceptar.

points-of = { $player } +{ $points }
round-points = 🏆 Puntos de la ronda { $round }: { $points }
next-is-a-round = La ronda { $round } empieza cuando terminen todas las mesas. Clasificación: { $standings }
next-is-the-final = Los primeros juegan la final cuando terminen todas las mesas. Clasificación: { $standings }
after-the-final = 🏆 Esta fue la final. El resultado del torneo está en { $standings }

do-ask-resign = Abandonar…
resign-daily-question = **¿Abandonar la partida diaria?** Tu resultado de ese día será { MONEY(0) }, y no podrás repetirla.
resign-try-question = **¿Abandonar esta partida privada?** Termina al instante. La partida original no cambia.
resign-alone-question = **¿Dejar esta partida?** Si abandonas, tus hoteles vuelven al banco; o la máquina puede seguir por ti. En ambos casos no hay vuelta atrás.
refused-friends-are-expected = **¿Empezar sin esperar?** { $count ->
        [one] Una persona invitada aún no ha llegado y perdería su asiento.
       *[other] { $count } personas invitadas aún no han llegado y perderían su asiento.
    }
do-friends-are-expected = Empezar sin esperar
begun-anyway = La partida ya empezó.
refused-stop-as-moderator = Jugaste en esta partida, así que para detenerla hay que votar. Con tu permiso de moderación puedes **saltarte la votación**: la partida termina al instante, nadie gana, no puntúa y todos ven que la detuviste tú.
do-stop-as-moderator = Detener sin votación
overruled = Detuviste la partida.
refused-cannot-overrule = Solo quien tenga Gestionar canales puede detener una partida sin votación.
