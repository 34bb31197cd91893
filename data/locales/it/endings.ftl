limit-idle = Se nessuno gioca, sarà interrotta { $when }.
limit-round-ends = 🏆 Varrà così com’è { $when }, a fine manche.
limit-stands-still = 🏆 **Se non riprende, { $when } il torneo la conterà così com’è.**
lobby-closes = Si chiude { $when } se non succede niente.
lobby-hints-off = 💡 Aiuti disattivati. Con gli aiuti la partita non è classificata.
lobby-hints-on = 💡 Aiuti attivi: la partita non è classificata.
unrated-hints = Non classificata: gli aiuti erano attivi.
review-had-hints = Gli aiuti erano attivi. Qui una mossa suggerita conta come tua.

stop-if-agreed = { $rated ->
        [0] Se tutti accettano, non vince nessuno. Se invece gli altri si assentano, decide il patrimonio. La partita non è classificata.
       *[other] Se tutti accettano, non vince nessuno e la partita non è classificata. Se invece gli altri si assentano, decide il patrimonio ed è classificata.
    }
stop-while-away = { $rated ->
        [0] Qualcuno è assente, quindi deciderebbe il patrimonio. La partita non è classificata.
       *[other] Qualcuno è assente, quindi deciderebbe il patrimonio e la partita sarebbe classificata.
    }
stop-in-tournament = Per il torneo conta in ogni caso.
vote-lapses = La votazione decade { $when }, o appena qualcuno muove senza aver accettato.

points-of = { $player } +{ $points }
round-points = 🏆 Punti della manche { $round }: { $points }
next-is-a-round = La manche { $round } inizia quando tutti i tavoli hanno finito. Classifica: { $standings }
next-is-the-final = I primi giocano la finale quando tutti i tavoli hanno finito. Classifica: { $standings }
after-the-final = 🏆 Questa era la finale. Il risultato del torneo è in { $standings }

do-ask-resign = Abbandona…
resign-daily-question = **Abbandonare la partita del giorno?** Il tuo punteggio sarà { MONEY(0) } e non potrai rigiocarla.
resign-try-question = **Abbandonare questa partita privata?** Finisce subito. La partita da cui è nata non cambia.
resign-alone-question = **Lasciare la partita?** Se abbandoni, i tuoi hotel tornano alla banca. Oppure il computer può continuare per te. In entrambi i casi non si torna indietro.
refused-friends-are-expected = **Iniziare senza aspettare?** { $count ->
        [one] Una persona invitata non è ancora arrivata e perderebbe il posto.
       *[other] { $count } persone invitate non sono ancora arrivate e perderebbero il posto.
    }
do-friends-are-expected = Inizia lo stesso
begun-anyway = La partita è iniziata.
refused-stop-as-moderator = Hai giocato in questa partita, quindi per interromperla serve una votazione. Dato che moderi, puoi **scavalcare la votazione**: la partita finisce subito, senza vincitore né rating, e tutti vedono che l’hai interrotta tu.
do-stop-as-moderator = Interrompi d’autorità
overruled = Hai interrotto la partita.
refused-cannot-overrule = Solo chi ha il permesso Gestire i canali può interrompere una partita senza votazione.
