choose-language = Cambia la lingua del tavolo…
noted-language-changed = 🌐 { $player } ha cambiato la lingua: { $language }.
table-language-changed = 🌐 La lingua del tavolo è cambiata. Scegli la tua con `/hotels me`.
refused-same-language = È già la lingua del tavolo.
choose-own-language = Scegli la tua lingua…
discords-language = La stessa del mio Discord
me-language-on = 🌐 **La tua lingua: { $language },** per risposte private, notifiche e messaggi diretti.
me-language-off = 🌐 **La tua lingua è quella del tuo Discord.** Puoi sceglierne un’altra.
refused-ambiguous-amount = Quella somma si può leggere in due modi. Scrivi solo le cifre, per esempio 3000.

preset-european = Europea
about-preset-european = Classica, con esproprio a metà prezzo e { MONEY($cash) } a testa se si gioca in due
rule-two_player_cash = In due, { MONEY($cash) } a testa
about-rule-two_player_cash = In due non c’è stipendio, quindi si parte con di più
