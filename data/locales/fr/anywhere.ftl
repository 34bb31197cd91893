about-pace-untimed = Prends tout ton temps
lobby-group-paces = -# Ici, je ne peux écrire que pendant 15 minutes après un clic : trop peu pour les rythmes lents. Pour prendre ton temps, choisis **Sans chrono** ou joue dans un serveur.
unrated-no-server = Non classée : seules comptent les parties dans les salons d’un serveur.
games-private = 🔒 Partie privée · tour { $turn }
do-try-again = Réessayer d’ici
do-continue-private = Continuer au tour { $turn }
refused-only-in-a-server = Cela ne marche que dans un serveur. Utilise un de ses salons.
refused-no-channel = Discord n’a pas indiqué de quel salon il s’agit. Réessaie dans un salon textuel.
refused-nobody-else-here = Personne d’autre ne voit cette partie. Pour jouer entre amis, utilise `/hotels start` dans un serveur ou un groupe privé.
refused-another-chat = Cette partie ne peut reprendre que dans la conversation où elle a commencé.
refused-external-apps-denied = Ce serveur ne m’a pas ajouté et ne te donne pas la permission **Utiliser des applications externes** : personne d’autre ne verrait la partie. Joue dans un groupe privé, ou en message privé avec moi.

command-daily = La courte partie du jour : les mêmes dés pour tout le monde, en privé
games-daily = 📅 Partie du jour · tour { $turn }
do-continue-daily = Partie du jour, tour { $turn }
do-share-daily = Partager ici
refused-daily-is-your-own = C’est à toi de finir la partie du jour. Pour abandonner, appuie sur **Plus**.
daily-title = ### Partie du jour · { $day }
daily-summary = Rang **{ $place }** à la table, fortune de **{ MONEY($worth) }** · 🔥 { $count ->
        [one] { $count } jour
       *[other] { $count } jours d’affilée
    }
daily-ranking = {"**"}Ce serveur** · { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
daily-line = `{ $place }` { $who } · { MONEY($worth) }
daily-next = -# Prochaine partie { $when }, avec `/hotels daily`.
daily-ready = -# La partie du jour est prête : `/hotels daily`.
daily-shared =
    { $who } a joué la partie du { $day }. { $summary }
    -# `/hotels daily` lance celle d’aujourd’hui, avec les mêmes dés pour tout le monde.
daily-card-title = Hotels du jour · { $day }
daily-card-worth = { MONEY($worth) }
daily-card-out = HORS JEU
daily-card-streak = SÉRIE
daily-alt = La carte de la partie du { $day } : rang { $place }, fortune de { MONEY($worth) } et série de { $count }.
refused-daily-over = Cette partie du jour a pris fin. `/hotels daily` affiche ton résultat, ou la partie d’aujourd’hui.
refused-daily-was-played = Tu as joué la partie du jour avant l’effacement de tes données, et il n’y a qu’un essai par jour. La prochaine arrive { $when }.
refused-private-game-waits = Une partie privée n’a pas de chrono : elle t’attend d’elle-même. `/hotels board` la réaffiche.
refused-your-game-is-here = Tu as déjà une partie ici : { $link }
    `/hotels board` la réaffiche, et `/hotels stop` l’arrête pour que tu puisses en ouvrir une autre.
refused-pace-too-slow = Ce rythme est trop lent pour cette table.
