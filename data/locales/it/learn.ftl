command-learn = Impara giocando: una partita guidata di tre minuti, in privato
do-learn = Impara
do-play-for-real = Gioca sul serio
do-start-a-game = Nuova partita
learn-progress = Passo { $number } di { $steps }

learn-drive =
    Costruisci hotel e fai pagare i rivali.
    Guidi l’auto rossa. Premi **Tira**.
learn-land =
    Le caselle **$** vendono terreni.
    Compra **{ hotel-boomerang }**: costa poco.
learn-land-instead = Si può fare! Stavolta abbiamo comprato { hotel-boomerang }.
learn-find-hammer =
    Un terreno vuoto non rende.
    Tira: sul **martello** si costruisce.
learn-build =
    Per costruire c’è il **dado dei permessi**.
    Fai domanda dall’elenco.
learn-build-instead = Puoi anche aspettare. Stavolta abbiamo costruito.
learn-find-door =
    Concesso! Ecco il tuo hotel.
    Manca l’ingresso. Tira e punta all’**arco**.
learn-entrance =
    I rivali pagano al tuo **ingresso**.
    Prendine uno gratis, sulla ★.
learn-entrance-instead = Puoi dire di no. Ma era gratis!
learn-facilities =
    Più stelle, più incassi.
    Per la seconda, aggiungi le **attrezzature**.
learn-facilities-instead = Non c’è fretta, ma le abbiamo aggiunte.
learn-find-bank =
    Il tuo hotel aspetta gli ospiti.
    La **Banca** è vicina. Tira e superala.
learn-salary =
    Superare la Banca vale uno **stipendio**.
    Riscuotilo prima che qualcuno tiri.
learn-danger =
    Anche Blu ha un ingresso, sulla 14.
    Tira, e spera che non esca un 3.
learn-bill =
    Un 3! Sei ospite di Blu.
    Tira per le **notti** da pagare.
learn-decline =
    Due notti, pagate. I contanti servono!
    Lascia questo terreno: **Fine turno**.
learn-decline-instead = Buon acquisto! Stavolta abbiamo tenuto i contanti per dopo.
learn-rent =
    Verde si ferma al tuo ingresso!
    Riscuoti l’**affitto** prima che si tiri.
learn-rent-instead = Tirando l’avresti perso: l’abbiamo riscosso.
learn-auction =
    Verde non può pagare: un hotel va all’**asta**.
    Offri **{ MONEY($price) }** per battere Blu.
learn-auction-instead = Va bene anche così! Stavolta abbiamo offerto { MONEY($price) }.
learn-bankruptcy =
    Venduto! Verde è in bancarotta, e **vince chi resta**.
    O, finiti i round, **chi ha di più**. Un ultimo tiro!
learn-won =
    ### 🏆 Hai vinto!
    I tuoi contanti e hotel valgono **{ MONEY($worth) }**, quelli di Blu { MONEY($rival) }.
    Ora prova con i dadi veri.

learn-pointer = Con me si gioca a Hotels con i pulsanti: non leggo i messaggi. Prima volta? Premi **Impara** o scrivi `/hotels help`.
