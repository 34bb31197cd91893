told-first = { $player } fait le meilleur lancer, un { $roll }, et commence.
told-moved = { $player } fait { $die }{ $roll }{ $bumps ->
        [0] {""}
        [one] , dépasse une voiture
       *[other] , dépasse { $bumps } voitures
    } et s’arrête case { $space } ({ $kind }).
told-end-turn = { $player } finit son tour.
told-land-bought = { $player } achète { $hotel } pour { MONEY($amount) }.
told-land-taken = { $player } prend le terrain nu { $hotel } à { $other } pour { MONEY($amount) }.
buildings = { $count ->
        [one] un bâtiment
       *[other] { $count } bâtiments
    }
told-planning-denied = { $player } se voit { $die }**refuser** le permis à { $hotel }.
told-planning-approved = { $player } obtient { $die }le permis et construit { buildings } à { $hotel } pour { MONEY($cost) }.
told-planning-double = { $player } paie { $die }**le double** pour { buildings } à { $hotel } : { MONEY($cost) }.
told-planning-free = { $player } obtient { $die }le permis et construit { buildings } à { $hotel }, **gratis**.
told-free-building = { $player } reçoit un bâtiment gratuit à { $hotel }, qui passe à { MONEY($rate) } la nuit.
told-facilities = { $player } ajoute une base de loisirs à { $hotel } pour { MONEY($amount) }.
told-new-rent = { $told } La nuit passe à { MONEY($rate) }.
told-entrance = { $player } achète une entrée pour { $hotel }, case { $space } ({ MONEY($price) }).
told-free-entrance = { $player } pose une entrée gratuite pour { $hotel }, case { $space }.
told-salary = { $other } réclame { MONEY($amount) } à la Banque.
told-rent-claimed = { $player } réclame le loyer.
told-nights = { $player } passe { $die }{ $nights ->
        [one] { $nights } nuit
       *[other] { $nights } nuits
    } à { $hotel } : la note est de **{ MONEY($amount) }**.
told-lost-salary = { $player } ne réclame pas son salaire et perd { MONEY($worth) }.
told-lost-rent = { $player } ne réclame pas le loyer à { $hotels } et perd { MONEY($worth) } par nuit.
told-lost-entrances = { $player } quitte la Mairie sans nouvelle entrée pour { $hotels }.
told-bid = { $player } offre { MONEY($amount) }.
told-pass = { $player } passe.
told-sold = { $player } rachète { $hotel } à { $other } pour { MONEY($amount) }.
told-sold-to-bank = Aucune offre : la Banque verse { MONEY($amount) } à { $other } et rase { $hotel }.
told-auction-void = Enchères annulées pour { $hotel }.
told-bankrupt = { $player } fait **faillite**.
told-resigned = { $player } abandonne.
told-stopped = La partie s’arrête.
told-picked = { $player } choisit { $hotel } pour { MONEY($price) }.
told-stay = { $player } paie { MONEY($amount) } à { $other } pour { $die }{ $nights ->
        [one] { $nights } nuit
       *[other] { $nights } nuits
    } à { $hotel }.
told-rent = { $player } paie { MONEY($amount) } à { $other } pour son séjour à { $hotel }.
told-building = { $player } paie { MONEY($amount) } à la Banque pour les travaux à { $hotel }.
told-turn = Tour { $turn }
nameless = Anonyme

noted-timed-out = ⏰ { $player } n’a pas joué à temps : l’ordi l’a fait à sa place.
noted-away = ⏰ { $player } a encore dépassé le délai. L’ordi garde sa place jusqu’à son retour.
noted-back = { $player } est de retour.
noted-reminder = ⏰ Le temps presse.
noted-undone = { $player } annule « { $move } ».
noted-paused = { $player } met la partie en pause.
noted-resumed = { $player } reprend la partie.
noted-offered = { $player } propose sa place à { $friend }.
noted-offer-declined = { $friend } refuse de remplacer { $player }.
noted-offer-withdrawn = { $player } ne propose plus sa place à { $friend }.
noted-handed-over = { $player } remplace { $former }.
noted-stop-proposed = { $player } propose d’arrêter.
noted-stop-agreed = { $player } accepte d’arrêter.
noted-played-on = { $player } veut continuer, ce qui annule le vote d’arrêt.
noted-vote-lapsed = Les joueurs ont changé, ce qui annule le vote d’arrêt.
noted-moderator-stopped = 🛑 { $player } arrête la partie, au nom de la modération.
noted-finish-asked = { $player } laisse les ordis terminer la partie.
noted-set-aside = Partie mise de côté.
noted-removed = { $player } exclut { $other } du lobby.
noted-lobby-closed = { $player } a fermé le lobby.
noted-lobby-expired = Personne n’a commencé, alors le lobby a fermé.
noted-abandoned = Personne n’a joué depuis 30 jours.
noted-closing-soon = ⏰ Cette partie s’arrêtera dans { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } si personne ne revient.
noted-pace-proposed = { $player } propose un autre rythme : { $pace }.
noted-pace-kept = { $player } veut garder le rythme actuel.
noted-pace-changed = ⏳ Nouveau rythme : { $pace }.

digest = { $player } { $deeds }.
digest-comma = {", "}
digest-and = { $others } et { $last }
digest-more = Et { $count } de plus : voir le journal.
digest-much-more = Tout le reste est dans le journal.
did-drive = s’arrête case { $space }
did-pick = choisit { $hotel }
did-buy-land = achète { $hotel }
did-take-land = prend { $hotel } à { $other }
did-build = construit { $count ->
        [one] un bâtiment
       *[other] { $count } bâtiments
    } à { $hotel }{ $face ->
        [free] {" "}gratis
        [double] {" "}au prix double
       *[approved] {""}
    }
did-open = construit { $hotel } ({ MONEY($rate) } la nuit)
did-raise = fait passer { $hotel } de { MONEY($before) } à { MONEY($rate) } la nuit
did-get-building = reçoit un bâtiment gratuit à { $hotel } ({ MONEY($rate) } la nuit)
did-get-denied = se voit refuser le permis à { $hotel }
did-add-entrance = pose { $count ->
        [one] une entrée case { $space }
       *[other] { $count } entrées
    } pour { $hotel }
did-pay-rent = paie { MONEY($amount) } à { $other } ({ $count ->
        [one] { $hotel }
       *[other] { $count } séjours à { $hotel }
    })
did-draw-salary = touche { MONEY($amount) } de salaire
did-miss-rent = rate un loyer de { MONEY($amount) } la nuit
did-miss-salary = rate son salaire de { MONEY($amount) }
did-owe = ne peut pas payer { MONEY($amount) }
did-win-auction = rachète { $hotel } à { $other } pour { MONEY($amount) }
did-lose-to-bank = cède { $hotel } à la Banque
did-leave-bankrupt = fait **faillite**
did-leave-resigned = abandonne
