limit-idle = Si personne ne joue, la partie s’arrête { $when }.
limit-round-ends = 🏆 La partie comptera en l’état { $when }, à la fin de la ronde.
limit-stands-still = 🏆 **Si la partie ne reprend pas, le tournoi la comptera en l’état { $when }.**
lobby-closes = Fermeture { $when } s’il ne se passe rien.
lobby-hints-off = 💡 Sans conseils. Ils rendraient la partie non classée.
lobby-hints-on = 💡 Avec conseils : partie non classée.
unrated-hints = Non classée : partie avec conseils.
review-had-hints = Partie avec conseils. Un coup conseillé compte ici comme le tien.

stop-if-agreed = { $rated ->
        [0] Si tout le monde accepte, personne ne gagne. Si les autres s’absentent, la fortune décide. Partie non classée.
       *[other] Si tout le monde accepte, personne ne gagne : partie non classée. Si les autres s’absentent, la fortune décide : partie classée.
    }
stop-while-away = { $rated ->
        [0] Il manque quelqu’un, donc la fortune déciderait. Partie non classée.
       *[other] Il manque quelqu’un, donc la fortune déciderait, et la partie compterait au classement.
    }
stop-in-tournament = Dans tous les cas, elle compte pour le tournoi.
vote-lapses = Le vote expire { $when }, ou dès que quelqu’un joue sans avoir accepté.

points-of = { $player } +{ $points }
round-points = 🏆 Points de la ronde { $round } : { $points }
next-is-a-round = La ronde { $round } commencera quand toutes les tables auront fini. Classement : { $standings }
next-is-the-final = Les mieux classés joueront la finale quand toutes les tables auront fini. Classement : { $standings }
after-the-final = 🏆 C’était la finale. Le résultat du tournoi est dans { $standings }

do-ask-resign = Abandonner…
resign-daily-question = **Abandonner la partie du jour ?** Ton score sera de { MONEY(0) } pour ce jour-là, et tu ne pourras pas la rejouer.
resign-try-question = **Abandonner cette partie privée ?** Elle s’arrête aussitôt. La partie d’origine ne change pas.
resign-alone-question = **Quitter cette partie ?** Abandonne, et tes hôtels retournent à la Banque, ou laisse l’ordi jouer à ta place. Dans les deux cas, c’est définitif.
refused-friends-are-expected = **Commencer sans attendre ?** { $count ->
        [one] Une personne invitée n’est pas encore là et perdrait sa place.
       *[other] { $count } personnes invitées ne sont pas encore là et perdraient leur place.
    }
do-friends-are-expected = Ne pas attendre
begun-anyway = La partie a commencé.
refused-stop-as-moderator = Tu as joué dans cette partie : il faut donc un vote pour l’arrêter. Au nom de la modération, tu peux **passer outre** : la partie s’arrête alors aussitôt, sans vainqueur ni effet sur les cotes, et tout le monde voit que tu l’as arrêtée.
do-stop-as-moderator = Passer outre et arrêter
overruled = Tu as arrêté la partie.
refused-cannot-overrule = Il faut la permission Gérer les salons pour arrêter une partie sans vote.
