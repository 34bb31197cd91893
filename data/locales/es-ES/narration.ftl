told-first = { $player } sacó el número más alto, un { $roll }, y empieza.
told-moved = { $player } sacó { $die }{ $roll }{ $bumps ->
        [0] {""}
        [one] , saltó un coche
       *[other] , saltó { $bumps } coches
    } y cayó en la casilla { $space } ({ $kind }).
told-end-turn = { $player } terminó su turno.
told-land-bought = { $player } compró { $hotel } por { MONEY($amount) }.
told-land-taken = { $player } le expropió { $hotel } a { $other } por { MONEY($amount) }.
buildings = { $count ->
        [one] un edificio
       *[other] { $count } edificios
    }
told-planning-denied = { $player } pidió permiso en { $hotel }: { $die }**denegado**.
told-planning-approved = { $player } obtuvo { $die }permiso y levantó { buildings } en { $hotel } por { MONEY($cost) }.
told-planning-double = A { $player } le tocó pagar { $die }**el doble** por { buildings } en { $hotel }: { MONEY($cost) }.
told-planning-free = { $player } obtuvo { $die }permiso y levantó **gratis** { buildings } en { $hotel }.
told-free-building = { $player } recibió un edificio gratis en { $hotel }, ahora a { MONEY($rate) } por noche.
told-facilities = { $player } añadió el complejo a { $hotel } por { MONEY($amount) }.
told-new-rent = { $told } Ahora cobra { MONEY($rate) } por noche.
told-entrance = { $player } compró una entrada de { $hotel } en la { $space } por { MONEY($price) }.
told-free-entrance = { $player } puso gratis una entrada de { $hotel } en la { $space }.
told-salary = { $other } cobró { MONEY($amount) } en el Banco.
told-rent-claimed = { $player } reclamó el alquiler.
told-nights = { $player } pasó { $die }{ $nights ->
        [one] 1 noche
       *[other] { $nights } noches
    } en { $hotel }: la factura es de **{ MONEY($amount) }**.
told-lost-salary = { $player } no cobró el sueldo y perdió { MONEY($worth) }.
told-lost-rent = { $player } no cobró el alquiler de { $hotels } y perdió { MONEY($worth) } por noche.
told-lost-entrances = { $player } salió del Ayuntamiento sin entrada nueva para { $hotels }.
told-bid = { $player } pujó { MONEY($amount) }.
told-pass = { $player } pasó.
told-sold = { $player } se llevó { $hotel }, de { $other }, por { MONEY($amount) }.
told-sold-to-bank = Nadie pujó: el banco pagó { MONEY($amount) } a { $other } y demolió { $hotel }.
told-auction-void = Se anuló la subasta de { $hotel }.
told-bankrupt = { $player } **quebró**.
told-resigned = { $player } abandonó.
told-stopped = La partida se detuvo.
told-picked = { $player } eligió { $hotel } por { MONEY($price) }.
told-stay = { $player } pagó { MONEY($amount) } a { $other } por { $die }{ $nights ->
        [one] 1 noche
       *[other] { $nights } noches
    } en { $hotel }.
told-rent = { $player } pagó { MONEY($amount) } a { $other } por alojarse en { $hotel }.
told-building = { $player } pagó { MONEY($amount) } al banco por construir en { $hotel }.
told-turn = Turno { $turn }
nameless = Sin nombre

noted-timed-out = ⏰ A { $player } se le acabó el tiempo, y jugó la máquina.
noted-away = ⏰ A { $player } se le acabó el tiempo otra vez. La máquina le guarda el asiento hasta que vuelva.
noted-back = { $player } volvió.
noted-reminder = ⏰ Se acaba el tiempo.
noted-undone = { $player } deshizo «{ $move }».
noted-paused = { $player } pausó la partida.
noted-resumed = { $player } reanudó la partida.
noted-offered = { $player } ofreció su asiento a { $friend }.
noted-offer-declined = { $friend } rechazó el asiento de { $player }.
noted-offer-withdrawn = { $player } ya no ofrece su asiento a { $friend }.
noted-handed-over = { $player } relevó a { $former }.
noted-stop-proposed = { $player } propuso detener la partida.
noted-stop-agreed = { $player } aceptó detener la partida.
noted-played-on = { $player } quiere seguir, así que se cancela la votación.
noted-vote-lapsed = Hubo cambios en la mesa, así que se cancela la votación para detener la partida.
noted-moderator-stopped = 🛑 { $player } detuvo la partida con su permiso de moderación.
noted-finish-asked = { $player } pidió a las máquinas que terminaran la partida.
noted-set-aside = La partida se archivó.
noted-removed = { $player } expulsó a { $other } de la sala.
noted-lobby-closed = { $player } cerró la sala.
noted-lobby-expired = Nadie empezó, así que la sala se cerró.
noted-abandoned = Hace 30 días que nadie juega.
noted-closing-soon = ⏰ Esta partida se detendrá en { $days ->
        [one] 1 día
       *[other] { $days } días
    } si nadie vuelve.
noted-pace-proposed = { $player } propuso otro ritmo: { $pace }.
noted-pace-kept = { $player } prefiere mantener el ritmo.
noted-pace-changed = ⏳ Nuevo ritmo: { $pace }.

digest = { $player } { $deeds }.
digest-comma = {", "}
digest-and = { $others } y { $last }
digest-more = Y { $count } más: mira el registro.
digest-much-more = Hay mucho más en el registro.
did-drive = fue a la casilla { $space }
did-pick = eligió { $hotel }
did-buy-land = compró { $hotel }
did-take-land = le expropió { $hotel } a { $other }
did-build = levantó { $count ->
        [one] un edificio
       *[other] { $count } edificios
    } en { $hotel }{ $face ->
        [free] {" "}gratis
        [double] {" "}por el doble
       *[approved] {""}
    }
did-open = construyó { $hotel } ({ MONEY($rate) } por noche)
did-raise = subió { $hotel } de { MONEY($before) } a { MONEY($rate) } por noche
did-get-building = recibió un edificio gratis en { $hotel } (ahora { MONEY($rate) } por noche)
did-get-denied = no obtuvo permiso en { $hotel }
did-add-entrance = puso a { $hotel } { $count ->
        [one] una entrada en la { $space }
       *[other] { $count } entradas
    }
did-pay-rent = pagó { MONEY($amount) } a { $other } { $count ->
        [one] en
       *[other] por { $count } visitas a
    } { $hotel }
did-draw-salary = cobró { MONEY($amount) } de sueldo
did-miss-rent = perdió un alquiler de { MONEY($amount) } por noche
did-miss-salary = perdió el sueldo de { MONEY($amount) }
did-owe = no pudo pagar { MONEY($amount) }
did-win-auction = le compró { $hotel } a { $other } en subasta por { MONEY($amount) }
did-lose-to-bank = entregó { $hotel } al banco
did-leave-bankrupt = **quebró**
did-leave-resigned = abandonó
