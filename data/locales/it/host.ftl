hello =
    ### 🏨 Ciao! Con me si gioca a Hotels
    Compra terreni, costruisci hotel e presenta il conto agli amici. Da due a quattro giocatori, in diretta o in più giorni.
    -# **Impara** dura tre minuti e lo vedi solo tu. `/hotels help` elenca i comandi.
noted-host-stopped = Chi gestisce il bot ha interrotto la partita.
ended-host = Chi gestisce il bot l’ha interrotta dopo { turn-count }. L’ordine è per patrimonio.
refused-account-barred = Chi gestisce il bot ha bloccato il tuo account. `/hotels help` e `/hotels forget-me` funzionano ancora.
refused-server-barred = Chi gestisce il bot ha bloccato questo server. `/hotels help` e `/hotels forget-me` funzionano ancora.
