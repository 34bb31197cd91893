command-tournament-name = Come si chiama
command-tournament-when = Quando inizia, nel fuso orario del server: venerdì 20:00, domani 20:30 o 31/12 19:30
command-tournament-repeat = Apre da sé il torneo successivo. Se lasci vuoto, si gioca una volta sola
switch-repeat-weekly = Ogni settimana
switch-repeat-monthly = Ogni mese

refused-time-unreadable = Non riconosco il giorno e l’ora. Prova `venerdì 20:00`, `domani 20:30`, `31/12 19:30` o `tra 2 ore`, senza fuso orario.
refused-time-needs-hour = Mi servono un giorno e un’ora precisa, come `venerdì 20:00` o `domani 20:30`.
refused-time-which-half = Di mattina o di sera? Usa il formato a 24 ore, come `20:00` o `08:00`.
refused-time-which-day = Potrebbero essere due giorni diversi. Scrivi `oggi` o indica il mese, come in `5 marzo 20:00`. Per la mezzanotte scrivi `23:59`.
refused-time-wrong-weekday = Quella data cade in un altro giorno della settimana. Quale intendevi?
refused-time-clocks-change = Quella notte c’è il cambio dell’ora, quindi quell’orario si ripete o non esiste. Scegline un altro.
refused-time-past = Era { $when }. Scegli un momento che deve ancora venire.
refused-time-too-far = È { $when }. Scegli un momento entro { $days } giorni.
refused-tournament-already-here = In questo canale c’è già un torneo. Lo vedi con `/hotels tournament`.
refused-two-starts = Indica `when` oppure `starts`, non entrambi.
refused-tournament-name-too-long = Un nome può avere al massimo { $most } caratteri.
refused-too-late-to-admit = Prima della finale non restano manche per chi arriva tardi.
refused-latecomer-in = Questa persona partecipa già.
refused-latecomer-out = Questa persona è stata rimossa dal torneo o l’ha lasciato per sempre, quindi non può essere ammessa.

do-post-sign-up = Apri le iscrizioni
do-another-time = Cambia orario
do-move-start = Sposta
do-stop-repeating = Non ripetere più
do-admit = Ammetti in ritardo
choose-latecomer = Chi vuoi ammettere?

tournament-unnamed = Torneo
start-form-title = Quando inizia?
start-field = Giorno e ora
start-field-about = Nel fuso orario del server, { $zone }
start-field-example = venerdì 20:00
start-question =
    ### 🏆 { $name }
    Inizierebbe **{ $date }** secondo il tuo orologio, cioè { $when }. Va bene?
start-read-in = -# Cioè alle { $hour } nel fuso orario del server, { $zone }. Chi gestisce il server può cambiarlo in `/hotels settings`.
start-then = 🔁 Poi { $second }, { $third } e così via.
start-only-this-one = Si sposta solo questo. I successivi mantengono giorno e ora.
start-no-event = -# Con il permesso **Creare eventi** lo metterei anche tra gli eventi del server.
tournament-date = 📅 { $date }
tournament-repeats-weekly = 🔁 Ogni settimana
tournament-repeats-monthly = 🔁 Ogni mese
tournament-repeat-goes-on = Il prossimo si aprirà comunque. Per fermarli tutti, premi prima **Non ripetere più**.
tournament-repeat-ended = Non si ripeterà più: ne sono saltati { $count } di fila. `/hotels tournament` ne apre un altro.
tournament-repeat-stopped = Questo è l’ultimo. Si gioca comunque.
tournament-moved = Ora inizia { $date }. Lo dico agli iscritti.
tournament-admit-question = Chi arriva tardi gioca dalla prossima manche e parte da zero punti.
tournament-admitted = { $player } gioca dalla prossima manche.
tournament-told-reminder = ⏰ { $name } inizia { $when }. Ti chiamerò al tuo tavolo.
tournament-told-reminder-too-few = ⏰ { $name } inizia { $when }, se si iscrivono { $fewest } persone. Finora: { $count }. Porta un amico!
tournament-told-moved = 📅 { $name } ha una nuova data: { $date }. Se non puoi venire, premi **Ritirati**.
tournament-told-admitted = Chi organizza ti ha dato un posto in questo torneo di Hotels. Ti chiamerò al tuo tavolo alla prossima manche.
event-unnamed = Torneo di Hotels
event-about = Un torneo di Hotels, il gioco da tavolo. Per giocare premi Iscriviti in { $channel }.
