shared-car = { $first }/{ $second }
choose-car = Plus de place ? Partager une voiture…
do-share-car = Monter avec { $name }
about-sharing = { $rated ->
        [1] Tu pourras jouer, et l’autre personne aussi. Partie non classée.
       *[0] Tu pourras jouer, et l’autre personne aussi.
    }
lobby-shared = 👥 Deux personnes partagent une voiture, et chacune peut jouer : partie non classée.
unrated-shared = Non classée : partie avec une voiture partagée.
result-got-out = a fait un bout de route avec { $former }
resign-shared-question = **Descendre de la voiture ?** La personne qui la partage avec toi continue. Tu ne pourras pas remonter.
do-get-out = Descendre
resign-got-out = Tu as quitté la voiture.
noted-got-out = { $player } descend et laisse la voiture à { $other }.
ping-alone-in-the-car = { $who }, la voiture que tu partageais dans Hotels n’est plus qu’à toi.
refused-lobby-is-full = Plus aucune voiture n’est libre. Choisis **Partager une voiture** pour jouer avec quelqu’un.
refused-seat-is-free = Une voiture est maintenant libre : choisis sa couleur.
refused-no-room-in-car = Il n’y a pas de place pour toi dans cette voiture. Choisis-en une autre.
refused-car-is-shared = Cette voiture n’est pas qu’à toi : tu ne peux pas l’abandonner. `/hotels resign` te permet d’en descendre.
refused-car-is-your-own = La voiture n’est plus qu’à toi. Refais `/hotels resign` si tu veux toujours partir.
