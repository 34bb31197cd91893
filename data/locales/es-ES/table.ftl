computer-name = Bot { $colour }
lobby-title =
    ## 🏨 Hotels
    Construye hoteles. Pasa la factura.
lobby-empty = **Elige un color para unirte.**
    -# De 2 a 4 personas. ¿Primera vez? Pulsa **Aprender**.
lobby-needs-rival = **Falta alguien más.** Espera compañía o añade una máquina.
lobby-ready = **Pulsa Empezar** cuando estén todos.
lobby-invited = { $who } no ha confirmado
lobby-confirm = **¡Revancha!** Empieza cuando todos pulsen Confirmar.
thread-name = Hotels · { $host }
thread-opened = 🏨 **{ $host }** abrió una partida de Hotels. Únete en { $thread }
lobby-closed = -# { $why } `/hotels start` abre otra.
choose-removal = Expulsar a alguien…
someone = alguien

pace-live = En vivo · 60 s por jugada
pace-relaxed = Tranquilo · 10 min por jugada
pace-post = Por correo · 24 h por jugada
pace-untimed = Sin reloj
choose-pace = Elige un ritmo…
about-pace-live = Todos presentes. 20 segundos tras cada puja
about-pace-relaxed = Asómate de vez en cuando. El sueldo y el alquiler se cobran solos
about-pace-post = Los dados se tiran solos. Solo te aviso para decidir
level-easy = fácil
level-normal = normal
level-hard = difícil
level-expert = experto
choose-level = Nivel de las máquinas…
about-level-easy = Un alegre principiante
about-level-normal = Juega con cabeza
about-level-hard = Juega a ganar
about-level-expert = Mide cada jugada por su probabilidad de ganar

house-rules = 📜 Modo { $preset }
choose-house-rules = Elige un modo…
preset-classic = Clásico
preset-family = Familiar
preset-quick = Rápido
preset-custom = Casero
about-preset-classic = Gana quien no quiebre. Como en el original: el alquiler lo cobras tú
about-preset-family = Gana quien no quiebre. El alquiler se cobra solo
about-preset-quick = Gana el mayor patrimonio tras { $rounds } rondas. Empiezas con un hotel
rule-automatic_claims = Cobro automático
rule-half_price_buyout = Expropiación a mitad de precio
rule-starting_cash = { $value ->
        [0] El efectivo inicial de siempre
       *[other] Empezar con { MONEY($value) }
    }
rule-round_limit = { $value ->
        [0] Sin límite de rondas
        [one] 1 ronda
       *[other] { $value } rondas
    }
rule-sharp_eyes = Ojo de lince
rule-draft = Reparto inicial de hoteles
rule-first_bankruptcy_ends = Hasta la primera quiebra
about-rule-sharp_eyes = El alquiler no se anuncia. Fíjate y cóbralo
about-rule-draft = Antes de la primera tirada, todos compran hoteles ya abiertos
about-rule-first_bankruptcy_ends = Entonces gana el mayor patrimonio, y nadie se queda mirando
about-rule-automatic_claims = El sueldo y el alquiler se cobran solos
about-rule-half_price_buyout = Expropiar el terreno vacío de un rival cuesta la mitad
about-rule-starting_cash = El juego original da { MONEY($cash) }. Con más se construye más, y antes
about-rule-round_limit = Tras la última gana el mayor patrimonio: efectivo, terrenos y todo lo construido

ask-roll = { $who }, **te toca.**
ask-roll-again = { $who }, con un 6 **repites turno.**
ask-buy = { $who }, ¿**compras terreno** aquí al lado? Tienes { MONEY($cash) }.
ask-build = { $who }, **¿pides permiso para construir?** Tienes { MONEY($cash) }.
ask-free_building = { $who }, llévate un **edificio gratis.**
ask-free_entrance = { $who }, pon una **entrada gratis** en un recuadro rosa.
ask-salary-first = { $who }, tienes { MONEY($cash) }. **Cobra tu sueldo** para pagar lo que ofrece esta casilla.
ask-facilities = { $who }, ¿**añades un complejo** antes de terminar? Tienes { MONEY($cash) }.
ask-salary-for-facilities = { $who }, tienes { MONEY($cash) }. **Cobra tu sueldo** para pagar un complejo, o termina tu turno.
ask-entrances = { $who }, ¿**compras una entrada** antes de terminar? Tienes { MONEY($cash) }.
ask-nights = { $who }, te alojas en { $hotel } a { MONEY($rate) } por noche. **Tira el dado de noches.**
ask-sell = { $who }, debes { MONEY($amount) } { $bank ->
        [1] al banco
       *[0] a { $creditor }
    } y te faltan { MONEY($short) }. **Elige qué hotel subastar.**
ask-salary-for-debt = { $who }, debes { MONEY($amount) } { $bank ->
        [1] al banco
       *[0] a { $creditor }
    }. **Cobra tu sueldo** para ir pagando.
ask-bid = { $who }: toca **pujar o pasar.**
auction-lot =
    🔨 { $player } vende **{ $hotel }**
    -# { $rate ->
        [0] Terreno vacío
       *[other] { MONEY($rate) } por noche · { $entrances ->
            [0] sin entradas
            [one] 1 entrada
           *[other] { $entrances } entradas
        }
    } · vale { MONEY($worth) }
auction-highest = { $player } va ganando con **{ MONEY($amount) }**.
auction-no-bid = Pujas desde **{ MONEY($amount) }**.
computer-turn = { $who } está jugando…
computer-nights = { $who } tira el dado en { $hotel }, a { MONEY($rate) } por noche…
computer-sell = { $who } debe { MONEY($amount) } { $bank ->
        [1] al banco
       *[0] a { $creditor }
    } y está eligiendo qué hotel subastar…
roll-waits = ⏳ { $who } tira { $when }.
ask-pick = { $who }, **elige un hotel para empezar.** Tienes { MONEY($cash) }.
computer-pick = { $who } está eligiendo hotel…
rolled-for = Tirando por { $who }…
computer-bid = Esperando la puja de { $who }…
pick-order = Quien juega en último lugar elige primero.
roll-waits-for-a-choice = ⏳ { $who } espera para tirar.
top-rent = { $hotel } { MONEY($rate) }
top-rents = Alquiler máximo por noche: { $lands }
pace-vote = ⏳ **¿Cambiar el ritmo a { $pace }?** Esperando a { $who }.
ended-first-bankruptcy = La primera quiebra pone fin a la partida: tras { turn-count }, decide el patrimonio.

open-salary = { $player } pasó el Banco: { MONEY($amount) } por cobrar.
open-entrances = { $player } pasó el Ayuntamiento: puede comprar entradas.
open-rent = { $player } puede cobrar { MONEY($rate) } por noche a { $other } en { $hotel }.

countdown = ⏳ Vence { $when }
round = Ronda { $round }/{ $limit }

paused = ⏸️ { $player } **pausó la partida.** Cualquiera de la mesa puede reanudarla.
paused-all-away = ⏸️ **No hay nadie en la mesa, así que la partida está en pausa.** Reanúdala para volver a tu asiento.
paused-only-computers =
    ⏸️ **Solo quedan máquinas, así que la partida está en pausa.**
    -# Deja que terminen para ver quién gana, o abre otra con `/hotels start`.
seats-kept = -# 💤 La máquina juega por { $who }.
seat-offered = 🪑 { $friend }, ¿quieres **relevar** a { $player }?
stop-vote = 🛑 **¿Detener esta partida?** Falta el sí de { $who }.
back-to-the-table = ▶️ { $who }: la partida continúa.
shelved =
    🗄️ **Esta partida se archivó**, porque no había nadie en la mesa.
    -# { $who }: se puede reanudar en cualquier canal de aquí, desde `/hotels games`.
plain-view = -# Este turno no se pudo mostrar como siempre, pero sus botones funcionan.

result-worth = patrimonio { MONEY($worth) }
result-out = fuera
result-took-over = relevó a { $former }
result-winner = ## 🏆 ¡Gana { $player }!
result-no-winner = ## 🏁 No gana nadie
turn-count = { $turns ->
        [one] 1 turno
       *[other] { $turns } turnos
    }
ended-last-standing = Último negocio en pie tras { turn-count }.
ended-round-limit = Era la última ronda: tras { turn-count }, decide el patrimonio.
ended-stalemate = Las máquinas no pudieron terminar: tras { turn-count }, decide el patrimonio.
ended-stopped-while-away = Se detuvo tras { turn-count } con alguien ausente, así que decide el patrimonio.
ended-agreed = Todos aceptaron detenerla tras { turn-count }. El orden es por patrimonio.
ended-moderator = La moderación la detuvo tras { turn-count }. El orden es por patrimonio.
ended-abandoned = Quedó sin terminar tras { turn-count }. El orden es por patrimonio.
ended-stopped = Se detuvo tras { turn-count }. El orden es por patrimonio.
tie-cash = { $player } y { $other } empatan en patrimonio, así que decide el efectivo.
tie-order = { $player } y { $other } empatan en patrimonio y en efectivo, así que queda delante quien empezó a jugar después.
unrated-stopped = No puntúa: una partida sin ganador no cuenta.
unrated-too-few = No puntúa: hacen falta dos personas que jueguen desde el inicio.
unrated-no-move = { $player } no hizo ninguna jugada y queda fuera de la puntuación.
unrated-took-over = { $player } entró de relevo y queda fuera de la puntuación.
rated-as-resigned = { $player } cedió su asiento, y puntúa como si hubiera abandonado entonces.

do-begin = Empezar
do-leave = Salir
do-add-computer = Añadir máquina
do-remove-computer = Quitar máquina
do-confirm = Confirmar
do-rematch = Revancha
do-replay = Repetición
do-export = Exportar
do-hints-off = Quitar pistas
do-hints-on = Activar pistas
do-undo = Deshacer
do-odds = Riesgo
do-hint = Pista
do-more = Más
do-log = Registro
choose-deed = Ver un título de propiedad…
choose-another-pace = Proponer otro ritmo…
do-agree-pace = Cambiar el ritmo
do-keep-pace = Mantener el ritmo
do-auto-roll-on = Tira tú mis dados
do-auto-roll-off = Yo tiro mis dados
do-decline-claims = No reclamar
do-max-bid = Pujar hasta…
about-max-bid = La mesa puja por ti, subiendo lo mínimo. Nadie ve esta cantidad.
bid-field-most = Tu tope, de { MONEY($lowest) } a { MONEY($cash) }
max-bid-set = Pujaré por ti hasta { MONEY($amount) }, y luego pasaré. Nadie más ve esa cantidad.
do-pick = { $hotel } · { MONEY($price) }
choose-pick = Elige tu hotel…
about-pick = { MONEY($rate) } por noche, hasta { MONEY($top) } · { $entrances ->
        [one] 1 entrada
       *[other] { $entrances } entradas
    }
shuts-out = bloquea a { $hotel }
do-resume = Reanudar
do-remove = Expulsar a { $name }
do-resume-here = Reanudar aquí · turno { $turn }
do-finish = Dejar que terminen
do-come-back = Volver a mi asiento
do-take-seat = Ocupar el asiento
do-decline-seat = No, gracias
do-hand-to-computer = Ceder a la máquina
choose-friend = Ceder a otra persona…
do-roll = Tirar
do-end_turn = Terminar
do-buy_land = Comprar { $hotel } · { MONEY($price) }
do-take-land = Expropiar { $hotel } · { MONEY($price) }
do-build = Construir { $count } en { $hotel } · { MONEY($price) }
choose-build = 🏗️ Elige qué construir…
about-build = El alquiler { $rise ->
        [0] sigue en
       *[other] pasa a
    } { MONEY($rate) } por noche
do-free_building = Edificio gratis en { $hotel }
choose-free_building = Elige un edificio gratis…
about-free_building = El alquiler { $rise ->
        [0] sigue en
       *[other] pasa a
    } { MONEY($rate) } por noche
do-free_entrance = Entrada gratis: { $hotel } en la { $space }
choose-free_entrance = Elige una entrada gratis…
about-free_entrance = { MONEY($rate) } por noche
do-buy_entrance = Entrada: { $hotel } en la { $space } · { MONEY($price) }
choose-buy_entrance = 🚪 Comprar una entrada…
about-buy_entrance = { MONEY($rate) } por noche
do-buy_facilities = Complejo de { $hotel } · { MONEY($price) }
choose-buy_facilities = 🏊 Añadir un complejo recreativo…
about-buy_facilities = El alquiler { $rise ->
        [0] sigue en
       *[other] pasa a
    } { MONEY($rate) } por noche
do-claim_salary = Cobrar sueldo · { MONEY($amount) }
do-claim_rent = Cobrar alquiler
do-claim-rent-at = Cobrar alquiler · { $hotel }, { MONEY($rate) }
do-roll_nights = Tirar noches
do-sell = Subastar { $hotel } · desde { MONEY($floor) }
choose-sell = Elige qué hotel subastar…
about-sell = Vale { MONEY($worth) } · { MONEY($rate) } por noche
do-bid = Pujar { MONEY($price) }
do-other-bid = Otra puja…
do-pass = Pasar
do-agree-stop = Sí, detener
do-play-on = Seguir jugando
do-resign = Abandonar
do-keep-playing = Seguir jugando

bid-title = Pujar por { $hotel }
bid-field = Tu puja, de { MONEY($lowest) } a { MONEY($cash) }
