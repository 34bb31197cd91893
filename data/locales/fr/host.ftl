hello =
    ### 🏨 Bonjour ! Je joue à Hotels
    Achète des terrains, construis des hôtels et présente la note à tes amis. De deux à quatre joueurs, en direct ou sur plusieurs jours.
    -# **Apprendre** prend trois minutes, et personne d’autre ne le voit. `/hotels help` liste les commandes.
noted-host-stopped = La personne qui héberge ce bot a arrêté la partie.
ended-host = La personne qui héberge ce bot a arrêté la partie après { turn-count }. Classement à la fortune.
refused-account-barred = La personne qui héberge ce bot a bloqué ton compte. `/hotels help` et `/hotels forget-me` marchent toujours.
refused-server-barred = La personne qui héberge ce bot a bloqué ce serveur. `/hotels help` et `/hotels forget-me` marchent toujours.
