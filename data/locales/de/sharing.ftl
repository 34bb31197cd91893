shared-car = { $first }/{ $second }
choose-car = Alles besetzt? Auto teilen…
do-share-car = Bei { $name } mitfahren
about-sharing = { $rated ->
        [1] Ihr könnt beide ziehen. Das Spiel wird nicht gewertet.
       *[0] Ihr könnt beide ziehen.
    }
lobby-shared = 👥 Zwei teilen sich ein Auto, daher keine Wertung. Beide können ziehen.
unrated-shared = Nicht gewertet: Ein Auto wurde geteilt.
result-got-out = zeitweise mit { $former }
resign-shared-question = **Aus dem Auto aussteigen?** Die andere Person spielt weiter. Du kannst nicht wieder einsteigen.
do-get-out = Aussteigen
resign-got-out = Du bist ausgestiegen.
noted-got-out = { $player } steigt aus, { $other } fährt allein weiter.
ping-alone-in-the-car = { $who }, dein geteiltes Auto bei Hotels gehört jetzt dir allein.
refused-lobby-is-full = Alle vier Autos sind besetzt. Wähl **Auto teilen**, um bei jemandem mitzuspielen.
refused-seat-is-free = Jetzt ist ein Auto frei, wähl seine Farbe.
refused-no-room-in-car = In diesem Auto ist kein Platz für dich. Wähl ein anderes.
refused-car-is-shared = Das Auto gehört nicht dir allein. Mit `/hotels resign` kannst du aussteigen.
refused-car-is-your-own = Das Auto gehört jetzt dir allein. Nimm noch einmal `/hotels resign`, wenn du trotzdem gehen willst.
