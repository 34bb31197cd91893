shared-car = { $first }/{ $second }
choose-car = ¿No hay asiento? Compartir coche…
do-share-car = Compartir con { $name }
about-sharing = { $rated ->
        [1] Cualquiera de los dos puede jugar. La partida no puntuará.
       *[0] Cualquiera de los dos puede jugar.
    }
lobby-shared = 👥 Hay un coche compartido, así que la partida no puntúa. Puede jugar cualquiera de sus ocupantes.
unrated-shared = No puntúa: hubo un coche compartido.
result-got-out = compartió coche un tiempo con { $former }
resign-shared-question = **¿Bajarte del coche?** La otra persona sigue jugando. No podrás volver a subir.
do-get-out = Bajarme
resign-got-out = Te bajaste del coche.
noted-got-out = { $player } se bajó y le dejó el coche a { $other }.
ping-alone-in-the-car = { $who }, el coche que compartías en Hotels ahora es solo tuyo.
refused-lobby-is-full = Los cuatro coches están ocupados. Elige **Compartir coche** para jugar junto a alguien.
refused-seat-is-free = Ahora hay un coche libre: elige su color.
refused-no-room-in-car = En ese coche no cabes. Elige otro.
refused-car-is-shared = El coche no es solo tuyo, así que no puedes renunciar a él. Bájate con `/hotels resign`.
refused-car-is-your-own = Ahora el coche es solo tuyo. Usa otra vez `/hotels resign` si aún quieres irte.
