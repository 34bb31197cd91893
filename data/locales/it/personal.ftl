command-me = Le tue preferenze, come lingua, notifiche e messaggi diretti
me-title =
    {"###"} Le tue preferenze
    -# Valgono in tutti i server.
me-pings-on = 🔔 **Notifiche attive.** Ti avviso quando una partita ti aspetta.
me-pings-off = 🔕 **Notifiche disattivate.** `/hotels games` mostra quali partite ti aspettano.
do-pings-on = Attiva notifiche
do-pings-off = Disattiva notifiche
me-inbox-on = 📬 **Le tue partite lente arrivano nei messaggi diretti.**
me-inbox-off = 💬 **I tuoi turni arrivano nel canale di ogni partita,** se non scegli diversamente da **Altro**.
do-inbox-on = Partite lente nei messaggi diretti
do-inbox-off = Ogni partita nel suo canale

me-night-off = 🌙 **Niente ore di silenzio.** Impostale, e le notifiche aspetteranno il mattino.
me-night-on = 🌙 **Silenzio dalle { $starts } alle { $ends }**, fuso `{ $zone }`. Le notifiche aspettano il mattino, e anche il tuo timer, tranne nelle partite in diretta.
do-set-night = Ore di silenzio
do-change-night = Cambia orari
do-clear-night = Togli il silenzio
night-title = Ore di silenzio
night-zone = Il tuo fuso orario
night-zone-about = La tua nazione, o la sua capitale
night-zone-example = Roma
night-starts = La tua notte inizia alle
night-ends = La tua notte finisce alle
refused-night-length = Una notte dura da 1 a { $most } ore. Controlla quando inizia e quando finisce.
clock-waits-for-morning = 🌙 Ore di silenzio: il timer riparte alle { $when }

me-holiday-off = { $count ->
        [0] 🏖️ **Non ti restano giorni di vacanza.** Ognuno torna un anno dopo che l’hai usato.
        [one] 🏖️ **Ti resta 1 giorno di vacanza.** Ferma i tuoi timer nelle partite per posta.
       *[other] 🏖️ **Ti restano { $count } giorni di vacanza.** Una vacanza ferma i tuoi timer nelle partite per posta.
    }
me-holiday-on = 🏖️ **In vacanza fino al giorno { $when }.** I tuoi timer nelle partite per posta sono fermi. Puoi comunque muovere.
me-holiday-round = ⚠️ Un torneo non aspetta: la tua manche finisce comunque il giorno { $when }.
choose-holiday = Vai in vacanza da ora…
holiday-days = { $count ->
        [one] 1 giorno
       *[other] { $count } giorni
    }
do-end-holiday = Rieccomi
refused-on-holiday = Sei già in vacanza. Finisce { $when }.
refused-holiday-too-long = Non hai così tanta vacanza. Giorni rimasti: { $count }.
holiday-until = 🏖️ { $player }: in vacanza fino al giorno { $when }.
holiday-in-a-round = 🏖️ { $player }: in vacanza fino al giorno { $when }. La manche finisce comunque in orario.

games-also-waiting = { $count ->
        [one] Ti aspetta un’altra partita.
       *[other] Ti aspettano altre { $count } partite.
    }
do-next-game = Prossima partita
