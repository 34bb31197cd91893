lesson = -# 💡 { $text }
lesson-start = Compra terrenos, construye y pon entradas. Quien caiga ahí te paga.
lesson-land = Un terreno sin construir no da nada, y te lo pueden expropiar.
lesson-planning = El dado de permisos decide: precio del título, gratis, doble o denegado.
lesson-entrance = Quien cae en una casilla con entrada tuya te paga alquiler.
lesson-star = La primera entrada de un hotel va en su recuadro ★.
lesson-town-hall = Las entradas te dan el alquiler. Los números rosas indican dónde caben.
lesson-salary = Cobra antes de que tire el siguiente, o pierdes el dinero.
lesson-rent = El alquiler solo se paga si lo cobras antes de que tire el siguiente.
lesson-nights = El dado dice cuántas noches te quedas y pagas.
lesson-debt = Vendes hoteles enteros hasta poder pagar. Si se acaban, quedas fuera.
lesson-auction = Gana la puja más alta. Si pasas, ya no pujas.
lesson-facilities = El complejo da a un hotel terminado su alquiler máximo. No necesita dado.

why-land-built = { $hotel } ya tiene edificios: no se puede expropiar.
why-lands-built = { $hotels } ya tienen edificios: no se pueden expropiar.
why-land-yours = { $hotel } ya es de { $player }.
why-land-too-dear = { $hotel } cuesta { MONEY($price) }, y a { $player } no le alcanza.
why-no-land = { $player } no tiene dónde construir.
why-all-built = { $player } ya lo construyó todo.
why-building-too-dear = Construir en { $hotel } cuesta { MONEY($price) }, y a { $player } no le alcanza.
why-no-hotel = { $player } necesita un edificio antes de una entrada.
why-no-square = { $player } no tiene recuadro libre para una entrada.
why-entrance-too-dear = Una entrada de { $hotel } cuesta { MONEY($price) }, y a { $player } no le alcanza.
why-facilities-need-entrance = { $hotel } necesita una entrada antes del complejo.
why-facilities-too-dear = El complejo de { $hotel } cuesta { MONEY($price) }, y a { $player } no le alcanza.
why-no-salary = El Banco no paga sueldo cuando solo juegan dos.
nights-title = ### Tus noches en { $hotel }
    Tienes { MONEY($cash) }.
nights-bill = 🎲 **{ $nights }** → { MONEY($amount) }
nights-short = 🎲 **{ $nights }** → { MONEY($amount) }, **faltan { MONEY($short) }**
nights-debt = Más que tu efectivo: **{ $chance }**.

choose-topic = Leer más…
topic-basics = El juego de un vistazo
topic-board = Cómo leer el tablero
topic-building = Terrenos y construcción
topic-entrances = Entradas y complejos
topic-claims = Sueldo, alquiler y cobros
topic-auctions = Deudas y subastas
topic-table = Relojes, deshacer y salir
topic-house = Reglas de la casa
topic-league = La liga

page-basics =
    ### Hotels de un vistazo
    { $goal }
    {"**"}Tira y avanza,** con { MONEY($cash) } para gastar. Si la casilla está ocupada, sigues; con un 6, repites.
    - **Compra un terreno** a tu lado, incluso ajeno si está vacío.
    - **Construye** en los tuyos. El dado de permisos dice sí, no, gratis o doble.
    - **Edificio gratis** o **entrada gratis**: aprovecha.

    {"**"}Las entradas dan dinero.** El hotel necesita antes un edificio, y la primera va en su ★. Termínalo y añade el complejo para el alquiler máximo.
    {"**"}Reclama antes de que tire el siguiente:**
    - 🛎️ **Alquiler** si un rival cae en tu entrada. El dado dice cuántas noches.
    - 💰 **{ MONEY($salary) }** al pasar el Banco (si juegan 3 o más).
    - 🚪 Comprar **una entrada** por hotel, al pasar el Ayuntamiento.

    {"**"}¿No puedes pagar?** Subasta tus hoteles hasta pagar, o quedas fuera.
page-board =
    ### Cómo leer el tablero
    - **Casillas redondas:** $ es comprar terreno; el martillo, construir; la casa, edificio gratis; el arco, entrada gratis.
    - **Los carteles** dicen de quién es un hotel, sus estrellas y su alquiler, o el precio del terreno.
    - **Un aro y una puerta con letra** son una entrada: si caes ahí, te pueden cobrar.
    - **Las estrellas y los recuadros blancos** están libres para entradas.
    - **El rosa** marca lo que puedes elegir ahora.
    - **El dado y las flechas** muestran la última jugada.
    - **Las líneas amarillas** son la del Banco y la del Ayuntamiento.
    - **Las tarjetas** muestran el efectivo y, si se gana por patrimonio, su total y el puesto.
page-building =
    ### Terrenos y construcción
    En **Comprar terreno**, compra un terreno junto a la casilla. Si un rival tiene uno sin edificios, puedes expropiárselo por el mismo precio, y no puede negarse.
    En **Construir**, elige un terreno tuyo, esté donde esté, y cuántos edificios. Luego el dado de permisos decide, sin vuelta atrás:
    - 3 de 6: construyes al precio del título
    - 1 de 6: construyes gratis
    - 1 de 6: construyes por el doble, aunque te endeudes
    - 1 de 6: denegado

    {"**"}Edificio gratis** te regala uno, sin dado. Los precios están en `/hotels deed`.
page-entrances =
    ### Entradas y complejos
    Un hotel solo gana dinero por sus entradas, y para tenerlas necesita su edificio principal.
    - La primera va en su recuadro ★; las demás, en cualquiera de sus recuadros.
    - En cada casilla cabe una entrada, así que la tuya bloquea al hotel de enfrente.
    - Se consiguen en **Entrada gratis**, o se compran al pasar el **Ayuntamiento**.

    Cuando un hotel tiene todos sus edificios y una entrada, puedes añadirle el **complejo recreativo** en cualquier turno tuyo, y cobrar su alquiler máximo.
page-claims =
    ### Sueldo, alquiler y cobros
    Hay tres cosas que debes reclamar, y **se pierden en cuanto tira el siguiente**:
    - 💰 **Sueldo:** { MONEY($salary) } al pasar el Banco, mientras jueguen tres o más.
    - 🚪 **Entradas:** puedes comprar una por hotel construido al pasar el Ayuntamiento.
    - 🛎️ **Alquiler:** cuando un rival cae en tu entrada. Ese rival tira el dado de noches y te las paga.

    La siguiente tirada te espera unos segundos, para que no pierdas nada por una conexión lenta. Con el Ayuntamiento espera más.
page-auctions =
    ### Deudas y subastas
    Si no puedes pagar, subastas el hotel que elijas, con todo lo que tiene.
    - Las pujas parten del precio del terreno y van de { MONEY($note) } en { MONEY($note) }, en cualquier orden.
    - Quien pasa ya no vuelve a pujar. Quien queda al final se lleva el hotel.
    - Si nadie puja, el banco paga el precio del terreno y lo deja vacío.

    Vendes hasta saldar la deuda. Si no te queda nada, **quiebras** y quedas fuera.
page-table =
    ### Relojes, deshacer y salir
    - Si **se te acaba el tiempo**, la máquina hace una jugada prudente. No compra ni cobra nada.
    - A la segunda vez seguida ocupa tu asiento, hasta que pulses **Volver a mi asiento**.
    - **Deshacer** anula una compra, una entrada o un fin de turno, mientras no se tire un dado ni juegue nadie más.
    - En **Más** están la posición, los títulos y el registro. Ahí también puedes pedir que tus dados se tiren solos, o proponer otro ritmo.
    - `/hotels pause` detiene el reloj. Cualquiera de la mesa puede reanudar.
    - `/hotels resign` también sirve para ceder tu asiento a la máquina o a otra persona.
page-house =
    ### Reglas de la casa
    Elígelas en la sala, en **Reglas de la casa**.
    - **Cobro automático:** el sueldo y el alquiler se cobran solos, y el Ayuntamiento espera tu respuesta.
    - **Ojo de lince:** el alquiler no se anuncia. Fíjate y pulsa **Cobrar alquiler**.
    - **Reparto:** antes de empezar, cada cual compra de uno a tres hoteles ya abiertos.
    - **Precio de reserva:** un hotel subastado se vende al menos por la mitad de su valor.
    - **Hasta la primera quiebra:** en ese momento gana el mayor patrimonio.
    - **Expropiación a mitad de precio:** el terreno vacío de un rival te cuesta la mitad.
    - **Efectivo inicial:** mayor o menor que { MONEY($cash) }.
    - **Límite de rondas:** tras la última gana el mayor patrimonio: el efectivo más todo lo que tienes, al precio del título.

    El modo **Europeo** se juega como las ediciones europeas: expropiación a mitad de precio y { MONEY($two_player_cash) } por persona si juegan dos. El recorrido de esas ediciones es algo distinto, pero el nuestro no cambia.
page-league =
    ### La liga
    Cada servidor tiene su `/hotels leaderboard`. Todos empiezan con { NUMBER(1000) }.
    - Una partida puntúa si la juegan dos o más personas. Las máquinas no cuentan.
    - Cuenta tu puesto, no solo la victoria.
    - Si abandonas o cedes tu asiento, te quedas con el puesto de ese momento.
    - Si no hiciste ninguna jugada, no se te cuenta.
    - Una partida detenida de común acuerdo no puntúa. Si se detiene con alguien ausente, sí puntúa, por patrimonio.
