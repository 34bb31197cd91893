command-me = Tus preferencias, como el idioma, los avisos y los mensajes directos
me-title =
    {"###"} Tus preferencias
    -# Valen en todos los servidores.
me-pings-on = 🔔 **Avisos activados.** Te aviso cuando una partida te espera.
me-pings-off = 🔕 **Avisos desactivados.** `/hotels games` muestra qué partidas te esperan.
do-pings-on = Activar avisos
do-pings-off = Desactivar avisos
me-inbox-on = 📬 **Tus partidas lentas llegan por mensaje directo.**
me-inbox-off = 💬 **Tus turnos llegan al canal de cada partida,** salvo que elijas otra cosa en **Más**.
do-inbox-on = Partidas lentas por mensaje directo
do-inbox-off = Cada partida en su canal

me-night-off = 🌙 **Sin horas de descanso.** Si las fijas, los avisos esperan a que despiertes.
me-night-on = 🌙 **Descanso de { $starts } a { $ends }** en `{ $zone }`. Los avisos esperan a que despiertes, y tu reloj también, salvo en partidas en vivo.
do-set-night = Fijar descanso
do-change-night = Cambiar horas
do-clear-night = Quitar descanso
night-title = Horas de descanso
night-zone = Tu zona horaria
night-zone-about = Tu país, o su capital
night-zone-example = Madrid
night-starts = Tu noche empieza a las
night-ends = Tu noche termina a las
refused-night-length = Una noche dura de 1 a { $most } horas. Revisa cuándo empieza y cuándo termina.
clock-waits-for-morning = 🌙 Descanso: el reloj espera hasta las { $when }

me-holiday-off = { $count ->
        [0] 🏖️ **No te quedan días de vacaciones.** Recuperas cada uno al año de usarlo.
        [one] 🏖️ **Te queda 1 día de vacaciones.** Detiene tus relojes en las partidas por correo.
       *[other] 🏖️ **Te quedan { $count } días de vacaciones.** Detienen tus relojes en las partidas por correo.
    }
me-holiday-on = 🏖️ **De vacaciones hasta el { $when }.** Tus relojes de las partidas por correo están parados. Aun así puedes jugar.
me-holiday-round = ⚠️ Un torneo no espera: tu ronda termina igualmente el { $when }.
choose-holiday = Empezar vacaciones ahora…
holiday-days = { $count ->
        [one] 1 día
       *[other] { $count } días
    }
do-end-holiday = Ya volví
refused-on-holiday = Ya estás de vacaciones. Terminan { $when }.
refused-holiday-too-long = No tienes tantas vacaciones. Días restantes: { $count }.
holiday-until = 🏖️ { $player }: de vacaciones hasta el { $when }.
holiday-in-a-round = 🏖️ { $player }: de vacaciones hasta el { $when }. La ronda termina igualmente a su hora.

games-also-waiting = { $count ->
        [one] Te espera otra partida.
       *[other] Te esperan otras { $count } partidas.
    }
do-next-game = Siguiente partida
