command-tournament-name = Cómo se llama
command-tournament-when = Cuándo empieza, en la hora del servidor: viernes 20:00, mañana 20:30 o 31/12 19:30
command-tournament-repeat = Abre el siguiente automáticamente. Si lo omites, solo una vez
switch-repeat-weekly = Cada semana
switch-repeat-monthly = Cada mes

refused-time-unreadable = No lo entiendo como un día y una hora. Prueba con `viernes 20:00`, `mañana 20:30`, `31/12 19:30` o `en 2 horas`, sin zona horaria.
refused-time-needs-hour = Necesito un día y una hora clara, como `viernes 20:00` o `mañana 20:30`.
refused-time-which-half = ¿De la mañana o de la tarde? Usa el formato de 24 horas, como `20:00` o `08:00`.
refused-time-which-day = Hay dos días posibles. Escribe `hoy` o indica el mes, como en `5 marzo 20:00`. Para la medianoche, escribe `23:59`.
refused-time-wrong-weekday = Esa fecha cae en otro día de la semana. ¿A cuál te refieres?
refused-time-clocks-change = Esa noche hay cambio de horario, así que esa hora se repite o no existe. Elige otra.
refused-time-past = Eso fue { $when }. Elige un momento que aún no haya pasado.
refused-time-too-far = Eso es { $when }. Elige una fecha de los próximos { $days } días.
refused-tournament-already-here = Este canal ya tiene un torneo. `/hotels tournament` lo muestra.
refused-two-starts = Indica `when` o `starts`, pero no ambos.
refused-tournament-name-too-long = El nombre puede tener hasta { $most } caracteres.
refused-too-late-to-admit = Ya no quedan rondas antes de la final para quien llegue tarde.
refused-latecomer-in = Esa persona ya participa.
refused-latecomer-out = A esa persona la expulsaron del torneo o lo dejó para siempre, así que no puedes admitirla.

do-post-sign-up = Publicar inscripción
do-another-time = Escribir otra hora
do-move-start = Cambiar fecha
do-stop-repeating = No repetir más
do-admit = Admitir a alguien
choose-latecomer = ¿Quién llegó tarde?

tournament-unnamed = Torneo
start-form-title = ¿Cuándo empieza?
start-field = Día y hora
start-field-about = En la zona horaria del servidor, { $zone }
start-field-example = viernes 20:00
start-question =
    ### 🏆 { $name }
    Empezaría el **{ $date }** según tu reloj, { $when }. ¿Es correcto?
start-read-in = -# En la zona horaria del servidor, { $zone }, la hora es { $hour }. Quien lo gestiona puede cambiar la zona en `/hotels settings`.
start-then = 🔁 Luego, el { $second }, el { $third } y así sucesivamente.
start-only-this-one = Solo cambia este. Los siguientes conservan su día y su hora.
start-no-event = -# Con el permiso **Crear eventos**, también lo anunciaría en los eventos del servidor.
tournament-date = 📅 { $date }
tournament-repeats-weekly = 🔁 Cada semana
tournament-repeats-monthly = 🔁 Cada mes
tournament-repeat-goes-on = El siguiente se abrirá igualmente. Para acabar con todos, pulsa antes **No repetir más**.
tournament-repeat-ended = No se repetirá más: hubo { $count } seguidos sin jugarse. `/hotels tournament` abre otro.
tournament-repeat-stopped = Este es el último, y sigue en pie.
tournament-moved = Ahora empieza el { $date }. Estoy avisando a quienes se inscribieron.
tournament-admit-question = Quien llega tarde juega desde la próxima ronda y empieza sin puntos.
tournament-admitted = { $player } juega desde la próxima ronda.
tournament-told-reminder = ⏰ { $name } empieza { $when }. Te llamaré a tu mesa.
tournament-told-reminder-too-few = ⏰ { $name } empieza { $when } si se inscriben { $fewest } personas. Por ahora: { $count }. ¡Invita a alguien!
tournament-told-moved = 📅 { $name } pasa al { $date }. Si no puedes venir, pulsa **Retirarme**.
tournament-told-admitted = La organización te admitió en este torneo de Hotels. Te llamaré a tu mesa en la próxima ronda.
event-unnamed = Torneo de Hotels
event-about = Un torneo de Hotels, el juego de mesa. Para jugar, pulsa Inscribirme en { $channel }.
