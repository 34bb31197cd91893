ladder-top = tre esperti
ladder-beaten = 🪜 **Livello { $rung } di { $rungs } superato:** { $level }.
ladder-climbed = 🪜 **Hai battuto tre esperti,** l’ultimo livello.
do-next-level = Prossimo: { $level }
do-easier-level = Torna a: { $level }

career-none = Non hai ancora finito una partita. `/hotels start` ne apre una contro computer di livello facile.
career-ladder = {"**"}Livelli superati in solitaria**
career-rung = { $beaten ->
        [0] ⬜ { $level }
       *[other] ✅ { $level }
    }
career-bests = {"**"}Record personali**
career-best-worth = { $preset }: patrimonio di **{ MONEY($worth) }**
career-fastest-win = Classica: vittoria in **{ $turns }** { $turns ->
        [one] turno
       *[other] turni
    }
career-run = Record di vittorie di fila: **{ $count }**
career-dailies =
    {"**"}Partite del giorno**
    Vittorie: **{ $wins }** su **{ $games }** · record **{ MONEY($worth) }** · serie più lunga **{ $streak }**
career-scope = -# Le tue partite in tutti i server e le chat.
own-history-title = ### Tutte le tue partite concluse
own-history-empty = Non hai ancora finito una partita. `/hotels start` ne apre una.
own-history-daily = { $line } · partita del giorno
refused-only-your-own-stats = Fuori da un server vedi solo le tue statistiche. Chiedi in un server dove gioca quella persona.

daily-par-above = ⛳ **{ MONEY($gap) } meglio del par.** Con questi dadi l’esperto fa { MONEY($par) }.
daily-par-level = ⛳ **Esattamente il par.** Con questi dadi anche l’esperto fa { MONEY($par) }.
daily-par-below = ⛳ **{ MONEY($gap) } peggio del par.** Con questi dadi l’esperto fa { MONEY($par) }.
daily-everywhere = { $count ->
        [one] 🌍 Finora l’hai finita solo tu.
       *[other] 🌍 **{ $place }°** posto su **{ $count }** che l’hanno finita, in tutti i server e le chat.
    }
do-play-daily = Gioca
refused-daily-was-shared = Hai già condiviso questo risultato.
daily-reminder = 🎲 **La partita del giorno ti aspetta.**
daily-reminder-hello = ⏰ Ti ricorderò qui la partita del giorno, sempre verso quest’ora, se non l’hai già giocata. Per smettere usa `/hotels me`.
me-daily-reminder-on = ⏰ **Ti ricordo la partita del giorno** con un messaggio diretto, all’ora in cui me l’hai chiesto. Smetto se non giochi per una settimana.
me-daily-reminder-off = 🎲 **Nessun promemoria per la partita del giorno.**
do-daily-reminder-on = Attiva promemoria
do-daily-reminder-off = Basta promemoria
