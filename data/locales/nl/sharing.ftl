shared-car = { $first }/{ $second }
choose-car = Geen stoel meer? Deel een auto…
do-share-car = Delen met { $name }
about-sharing = { $rated ->
        [1] Jullie kunnen allebei zetten doen. Het spel telt dan niet mee.
       *[0] Jullie kunnen allebei zetten doen.
    }
lobby-shared = 👥 Er wordt een auto gedeeld, dus het spel telt niet mee voor de rating. Beide inzittenden kunnen zetten doen.
unrated-shared = Telt niet mee: er werd een auto gedeeld.
result-got-out = een tijdje samen met { $former }
resign-shared-question = **Uitstappen?** Degene met wie je de auto deelt, speelt verder. Je kunt niet meer instappen.
do-get-out = Uitstappen
resign-got-out = Je bent uitgestapt.
noted-got-out = { $player } stapte uit en liet de auto over aan { $other }.
ping-alone-in-the-car = { $who }, de auto die je deelde in Hotels is nu van jou alleen.
refused-lobby-is-full = Alle vier de auto’s zijn bezet. Kies **Deel een auto** om met iemand samen te spelen.
refused-seat-is-free = Er is nu een auto vrij, dus kies die kleur.
refused-no-room-in-car = In die auto kun je er niet meer bij. Kies een andere.
refused-car-is-shared = De auto is niet van jou alleen, dus je kunt hem niet afstaan. Met `/hotels resign` stap je uit.
refused-car-is-your-own = De auto is nu van jou alleen. Gebruik `/hotels resign` opnieuw als je nog steeds weg wilt.
