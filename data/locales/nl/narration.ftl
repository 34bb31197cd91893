told-first = { $player } gooide het hoogst, een { $roll }, en begint.
told-moved = { $player } gooide { $die }{ $roll }{ $bumps ->
        [0] {""}
        [one] , passeerde een auto
       *[other] , passeerde { $bumps } auto’s
    } en kwam op vak { $space } ({ $kind }).
told-end-turn = { $player } beëindigde de beurt.
told-land-bought = { $player } kocht { $hotel } voor { MONEY($amount) }.
told-land-taken = { $player } nam de grond van { $hotel } over van { $other } voor { MONEY($amount) }.
buildings = { $count ->
        [one] een gebouw
       *[other] { $count } gebouwen
    }
told-planning-denied = { $player } kreeg { $die }**geen vergunning** voor { $hotel }.
told-planning-approved = { $player } kreeg { $die }een vergunning en zette { buildings } bij { $hotel } voor { MONEY($cost) }.
told-planning-double = { $player } betaalde { $die }**dubbel** voor { buildings } bij { $hotel }: { MONEY($cost) }.
told-planning-free = { $player } kreeg { $die }een vergunning en zette **gratis** { buildings } bij { $hotel }.
told-free-building = { $player } kreeg een gratis gebouw bij { $hotel }, nu { MONEY($rate) } per nacht.
told-facilities = { $player } gaf { $hotel } faciliteiten voor { MONEY($amount) }.
told-new-rent = { $told } Nu { MONEY($rate) } per nacht.
told-entrance = { $player } gaf { $hotel } een entree op { $space } voor { MONEY($price) }.
told-free-entrance = { $player } gaf { $hotel } een gratis entree op { $space }.
told-salary = { $other } inde { MONEY($amount) } bij de Bank.
told-rent-claimed = { $player } vroeg om de huur.
told-nights = { $player } sliep { $die }{ $nights ->
        [one] 1 nacht
       *[other] { $nights } nachten
    } in { $hotel }: de rekening is **{ MONEY($amount) }**.
told-lost-salary = { $player } inde geen salaris en liep { MONEY($worth) } mis.
told-lost-rent = { $player } inde geen huur bij { $hotels } en liep { MONEY($worth) } per nacht mis.
told-lost-entrances = { $player } verliet het Gemeentehuis zonder nieuwe entree voor { $hotels }.
told-bid = { $player } bood { MONEY($amount) }.
told-pass = { $player } paste.
told-sold = { $player } kocht { $hotel } van { $other } voor { MONEY($amount) }.
told-sold-to-bank = Niemand bood: de bank betaalde { $other } { MONEY($amount) } en sloopte { $hotel }.
told-auction-void = De veiling van { $hotel } gaat niet door.
told-bankrupt = { $player } is **failliet**.
told-resigned = { $player } gaf op.
told-stopped = Het spel is gestopt.
told-picked = { $player } koos { $hotel } voor { MONEY($price) }.
told-stay = { $player } betaalde { $other } { MONEY($amount) } voor { $die }{ $nights ->
        [one] 1 nacht
       *[other] { $nights } nachten
    } in { $hotel }.
told-rent = { $player } betaalde { $other } { MONEY($amount) } voor het verblijf in { $hotel }.
told-building = { $player } betaalde de bank { MONEY($amount) } voor de bouw bij { $hotel }.
told-turn = Beurt { $turn }
nameless = Naamloze speler

noted-timed-out = ⏰ De tijd van { $player } was om, dus de computer deed een zet.
noted-away = ⏰ De tijd van { $player } was weer om. De computer houdt de stoel zolang warm.
noted-back = { $player } is terug.
noted-reminder = ⏰ De tijd is bijna om.
noted-undone = { $player } nam “{ $move }” terug.
noted-paused = { $player } pauzeerde het spel.
noted-resumed = { $player } hervatte het spel.
noted-offered = { $player } bood { $friend } de stoel aan.
noted-offer-declined = { $friend } sloeg de stoel van { $player } af.
noted-offer-withdrawn = { $player } biedt { $friend } de stoel niet meer aan.
noted-handed-over = { $player } nam het over van { $former }.
noted-stop-proposed = { $player } stelde voor om te stoppen.
noted-stop-agreed = { $player } wil ook stoppen.
noted-played-on = { $player } wil doorspelen, dus de stemming over stoppen vervalt.
noted-vote-lapsed = De bezetting van de tafel is veranderd, dus de stemming over stoppen vervalt.
noted-moderator-stopped = 🛑 { $player } stopte het spel, als moderator.
noted-finish-asked = { $player } liet de computers het spel uitspelen.
noted-set-aside = Het spel is opgeborgen.
noted-removed = { $player } verwijderde { $other } uit de lobby.
noted-lobby-closed = { $player } sloot de lobby.
noted-lobby-expired = Niemand is begonnen, dus de lobby is gesloten.
noted-abandoned = Er is 30 dagen niet gespeeld.
noted-closing-soon = ⏰ Dit spel stopt over { $days ->
        [one] 1 dag
       *[other] { $days } dagen
    }, tenzij er een speler terugkomt.
noted-pace-proposed = { $player } stelde een ander tempo voor: { $pace }.
noted-pace-kept = { $player } wil het tempo zo houden.
noted-pace-changed = ⏳ Het tempo is nu { $pace }.

digest = { $player } { $deeds }.
digest-comma = {", "}
digest-and = { $others } en { $last }
digest-more = En nog { $count }: zie het log.
digest-much-more = In het log staat nog veel meer.
did-drive = reed naar vak { $space }
did-pick = koos { $hotel }
did-buy-land = kocht { $hotel }
did-take-land = nam { $hotel } over van { $other }
did-build = zette { $count ->
        [one] een gebouw
       *[other] { $count } gebouwen
    } bij { $hotel }{ $face ->
        [free] {" "}(gratis)
        [double] {" "}(dubbele prijs)
       *[approved] {""}
    }
did-open = bouwde { $hotel } ({ MONEY($rate) } per nacht)
did-raise = bracht { $hotel } van { MONEY($before) } naar { MONEY($rate) } per nacht
did-get-building = kreeg een gratis gebouw bij { $hotel } (nu { MONEY($rate) } per nacht)
did-get-denied = kreeg geen vergunning voor { $hotel }
did-add-entrance = gaf { $hotel } { $count ->
        [one] een entree op { $space }
       *[other] { $count } entrees
    }
did-pay-rent = betaalde { $other } { MONEY($amount) } { $count ->
        [one] in
       *[other] voor { $count } verblijven in
    } { $hotel }
did-draw-salary = inde { MONEY($amount) } salaris
did-miss-rent = liep { MONEY($amount) } huur per nacht mis
did-miss-salary = liep { MONEY($amount) } salaris mis
did-owe = kon { MONEY($amount) } niet betalen
did-win-auction = kocht { $hotel } van { $other } voor { MONEY($amount) }
did-lose-to-bank = verloor { $hotel } aan de bank
did-leave-bankrupt = ging **failliet**
did-leave-resigned = gaf op
