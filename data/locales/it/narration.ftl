told-first = { $player } fa il tiro più alto, { $roll }, e comincia.
told-moved = { $player } tira { $die }{ $roll }{ $bumps ->
        [0] {""}
        [one] , supera un’auto ferma
       *[other] , supera { $bumps } auto ferme
    } e arriva alla casella { $space } ({ $kind }).
told-end-turn = { $player } finisce il turno.
told-land-bought = { $player } compra { $hotel } per { MONEY($amount) }.
told-land-taken = { $player } espropria il terreno { $hotel } a { $other } per { MONEY($amount) }.
buildings = { $count ->
        [one] un edificio
       *[other] { $count } edifici
    }
told-planning-denied = { $player } non può costruire su { $hotel }: permesso { $die }**negato**.
told-planning-approved = { $player } ha il { $die }permesso e costruisce { buildings } su { $hotel } per { MONEY($cost) }.
told-planning-double = { $player } paga il { $die }**doppio** per { buildings } su { $hotel }: { MONEY($cost) }.
told-planning-free = { $player } ha il { $die }permesso e costruisce **gratis** { buildings } su { $hotel }.
told-free-building = { $player } riceve un edificio gratis su { $hotel }, ora { MONEY($rate) } a notte.
told-facilities = { $player } aggiunge le attrezzature a { $hotel } per { MONEY($amount) }.
told-new-rent = { $told } Ora costa { MONEY($rate) } a notte.
told-entrance = { $player } apre un ingresso di { $hotel } (casella { $space }) per { MONEY($price) }.
told-free-entrance = { $player } apre gratis un ingresso di { $hotel } (casella { $space }).
told-salary = { $other } riscuote { MONEY($amount) } in Banca.
told-rent-claimed = { $player } chiede l’affitto.
told-nights = { $player } passa { $die }{ $nights ->
        [one] 1 notte
       *[other] { $nights } notti
    } all’hotel { $hotel }: il conto è **{ MONEY($amount) }**.
told-lost-salary = { $player } non riscuote lo stipendio e perde { MONEY($worth) }.
told-lost-rent = { $player } non riscuote l’affitto di { $hotels } e perde { MONEY($worth) } a notte.
told-lost-entrances = { $player } lascia il Municipio senza nuovi ingressi per { $hotels }.
told-bid = { $player } offre { MONEY($amount) }.
told-pass = { $player } passa.
told-sold = { $player } compra all’asta { $hotel } da { $other } per { MONEY($amount) }.
told-sold-to-bank = Nessuna offerta: la banca paga { MONEY($amount) } a { $other } e sgombera { $hotel }.
told-auction-void = L’asta per { $hotel } è annullata.
told-bankrupt = { $player } va in **bancarotta**.
told-resigned = { $player } abbandona.
told-stopped = La partita è stata interrotta.
told-picked = { $player } sceglie { $hotel } per { MONEY($price) }.
told-stay = { $player } paga { MONEY($amount) } a { $other } per { $die }{ $nights ->
        [one] 1 notte
       *[other] { $nights } notti
    } all’hotel { $hotel }.
told-rent = { $player } paga { MONEY($amount) } a { $other } per il soggiorno all’hotel { $hotel }.
told-building = { $player } paga { MONEY($amount) } alla banca per i lavori su { $hotel }.
told-turn = Turno { $turn }
nameless = Senza nome

noted-timed-out = ⏰ { $player } ha finito il tempo, quindi la mossa l’ha fatta il computer.
noted-away = ⏰ { $player } ha di nuovo finito il tempo. Il computer tiene il posto fino al suo ritorno.
noted-back = { $player } torna al tavolo.
noted-reminder = ⏰ Il tempo sta per scadere.
noted-undone = { $player } ha annullato «{ $move }».
noted-paused = { $player } ha messo in pausa la partita.
noted-resumed = { $player } ha ripreso la partita.
noted-offered = { $player } ha offerto il suo posto a { $friend }.
noted-offer-declined = { $friend } ha rifiutato il posto di { $player }.
noted-offer-withdrawn = { $player } non offre più il suo posto a { $friend }.
noted-handed-over = { $player } ha preso il posto di { $former }.
noted-stop-proposed = { $player } ha proposto di interrompere.
noted-stop-agreed = { $player } ha accettato di interrompere.
noted-played-on = { $player } vuole continuare, quindi la votazione per interrompere decade.
noted-vote-lapsed = I giocatori sono cambiati, quindi la votazione per interrompere decade.
noted-moderator-stopped = 🛑 { $player }, che modera, ha interrotto la partita.
noted-finish-asked = { $player } ha fatto finire la partita ai computer.
noted-set-aside = La partita è stata accantonata.
noted-removed = { $player } ha rimosso { $other } dalla lobby.
noted-lobby-closed = { $player } ha chiuso la lobby.
noted-lobby-expired = Nessuno ha iniziato, quindi la lobby si è chiusa.
noted-abandoned = Nessuno gioca da 30 giorni.
noted-closing-soon = ⏰ Se non torna nessuno, la partita sarà interrotta tra { $days ->
        [one] un giorno
       *[other] { $days } giorni
    }.
noted-pace-proposed = { $player } ha proposto un altro ritmo: { $pace }.
noted-pace-kept = { $player } vuole tenere il ritmo attuale.
noted-pace-changed = ⏳ Nuovo ritmo: { $pace }.

digest = { $player } { $deeds }.
digest-comma = {", "}
digest-and = { $others } e { $last }
digest-more = E { $count ->
        [one] un altro fatto
       *[other] altri { $count } fatti
    }: vedi il diario.
digest-much-more = Nel diario c’è molto altro.
did-drive = va alla casella { $space }
did-pick = sceglie { $hotel }
did-buy-land = compra { $hotel }
did-take-land = espropria { $hotel } a { $other }
did-build = costruisce { $count ->
        [one] un edificio
       *[other] { $count } edifici
    } su { $hotel }{ $face ->
        [free] {" "}gratis
        [double] {" "}a prezzo doppio
       *[approved] {""}
    }
did-open = inaugura { $hotel } ({ MONEY($rate) } a notte)
did-raise = porta { $hotel } da { MONEY($before) } a { MONEY($rate) } a notte
did-get-building = riceve un edificio gratis su { $hotel } (ora { MONEY($rate) } a notte)
did-get-denied = non ottiene il permesso per { $hotel }
did-add-entrance = apre { $count ->
        [one] un ingresso di { $hotel } (casella { $space })
       *[other] { $count } ingressi di { $hotel }
    }
did-pay-rent = paga { MONEY($amount) } a { $other } { $count ->
        [one] all’hotel
       *[other] per { $count } soggiorni all’hotel
    } { $hotel }
did-draw-salary = riscuote { MONEY($amount) } di stipendio
did-miss-rent = perde un affitto da { MONEY($amount) } a notte
did-miss-salary = perde { MONEY($amount) } di stipendio
did-owe = non può pagare { MONEY($amount) }
did-win-auction = compra all’asta { $hotel } da { $other } per { MONEY($amount) }
did-lose-to-bank = cede { $hotel } alla banca
did-leave-bankrupt = va in **bancarotta**
did-leave-resigned = abbandona
