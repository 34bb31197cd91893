command-learn = Aprende jugando: una partida guiada de tres minutos, en privado
do-learn = Aprender
do-play-for-real = Jugar de verdad
do-start-a-game = Abrir partida
learn-progress = Paso { $number } de { $steps }

learn-drive =
    Construye hoteles y cobra a tus rivales.
    Tu coche es el rojo. Pulsa **Tirar**.
learn-land =
    En una casilla **$** se venden terrenos.
    Compra **{ hotel-boomerang }**: es barato.
learn-land-instead = ¡También se puede! Esta vez compramos { hotel-boomerang }.
learn-find-hammer =
    Un terreno vacío no da nada.
    Tira y busca un **martillo** para construir.
learn-build =
    El **dado de permisos** decide si construyes.
    Pide permiso en la lista.
learn-build-instead = Siempre puedes esperar. Esta vez construimos.
learn-find-door =
    ¡Aprobado! Ya tienes hotel.
    Falta la entrada. Tira y busca el **arco**.
learn-entrance =
    Los rivales pagan en tu **entrada**.
    Pon una gratis, en la ★.
learn-entrance-instead = Puedes decir que no. ¡Pero era gratis!
learn-facilities =
    Más estrellas, más dinero.
    Añade el **complejo** y tendrás dos.
learn-facilities-instead = Puede esperar, pero lo añadimos.
learn-find-bank =
    Tu hotel ya espera huéspedes.
    El **Banco** está cerca. Tira y pásalo.
learn-salary =
    Pasar el Banco da un **sueldo**.
    Cóbralo antes de que alguien tire.
learn-danger =
    Azul también tiene entrada, en la 14.
    Tira, ¡y que no salga un 3!
learn-bill =
    ¡Un 3! Eres huésped de Azul.
    Tira y verás cuántas **noches** pagas.
learn-decline =
    Dos noches pagadas. Guarda efectivo.
    Deja este terreno: pulsa **Terminar**.
learn-decline-instead = ¡Buena compra! Esta vez guardamos el dinero para lo que viene.
learn-rent =
    ¡Verde cayó en tu entrada!
    Cobra el **alquiler** antes de que alguien tire.
learn-rent-instead = Al tirar se perdería, así que lo cobramos.
learn-auction =
    Verde no puede pagar y **subasta** un hotel.
    Puja **{ MONEY($price) }** para ganarle a Azul.
learn-auction-instead = ¡También sirve! Esta vez pujamos { MONEY($price) }.
learn-bankruptcy =
    ¡Vendido! Verde quiebra, y **gana quien queda en pie**.
    O, si se acaban las rondas, **quien más tiene**. ¡Última tirada!
learn-won =
    ### 🏆 ¡Ganaste!
    Tu efectivo y tus hoteles valen **{ MONEY($worth) }**, y los de Azul, { MONEY($rival) }.
    Ahora prueba con dados de verdad.

learn-pointer = Conmigo se juega a Hotels con botones: no leo mensajes. ¿Primera vez? Pulsa **Aprender** o escribe `/hotels help`.
