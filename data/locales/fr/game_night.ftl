command-tournament-name = Le nom du tournoi
command-tournament-when = Le début, à l’heure du serveur : vendredi 20:00, demain 20:30 ou 31/12 19:30
command-tournament-repeat = Ouvre automatiquement le suivant. Une seule fois par défaut
switch-repeat-weekly = Chaque semaine
switch-repeat-monthly = Chaque mois

refused-time-unreadable = Je n’y reconnais pas un jour et une heure. Essaie `vendredi 20:00`, `demain 20:30`, `31/12 19:30` ou `dans 2 heures`, sans fuseau horaire.
refused-time-needs-hour = Il me faut un jour et une heure précise, comme `vendredi 20:00` ou `demain 20:30`.
refused-time-which-half = Le matin ou le soir ? Écris l’heure sur 24 heures, comme `20:00` ou `08:00`.
refused-time-which-day = J’hésite entre deux jours. Écris `aujourd'hui`, ou précise le mois, comme dans `5 mars 20:00`. Pour minuit, tape `23:59`.
refused-time-wrong-weekday = Cette date tombe un autre jour de la semaine. Lequel des deux voulais-tu dire ?
refused-time-clocks-change = On change d’heure cette nuit-là : cette heure existe deux fois, ou pas du tout. Choisis-en une autre.
refused-time-past = C’était { $when }. Choisis un moment à venir.
refused-time-too-far = C’est { $when }. Choisis un moment dans les { $days } prochains jours.
refused-tournament-already-here = Ce salon a déjà un tournoi. `/hotels tournament` l’affiche.
refused-two-starts = Indique `when` ou `starts`, pas les deux.
refused-tournament-name-too-long = Un nom ne peut pas dépasser { $most } caractères.
refused-too-late-to-admit = Il ne reste aucune ronde à jouer avant la finale pour les retardataires.
refused-latecomer-in = Cette personne participe déjà.
refused-latecomer-out = Impossible d’admettre une personne exclue de ce tournoi, ou qui l’a quitté pour de bon.

do-post-sign-up = Ouvrir les inscriptions
do-another-time = Changer l’horaire
do-move-start = Reprogrammer
do-stop-repeating = Ne plus répéter
do-admit = Inscription tardive
choose-latecomer = Qui arrive en retard ?

tournament-unnamed = Tournoi
start-form-title = Quand commence le tournoi ?
start-field = Jour et heure
start-field-about = Dans le fuseau horaire du serveur, { $zone }
start-field-example = vendredi 20:00
start-question =
    ### 🏆 { $name }
    Le tournoi commencerait le **{ $date }** à ton heure locale, { $when }. C’est bien ça ?
start-read-in = -# Soit { $hour } dans le fuseau horaire du serveur, { $zone }. Qui gère le serveur peut le changer dans `/hotels settings`.
start-then = 🔁 Puis { $second }, { $third } et ainsi de suite.
start-only-this-one = Seul ce tournoi change d’horaire. Les suivants gardent leur jour et leur heure.
start-no-event = -# Avec la permission **Créer des événements**, je l’ajouterais aussi aux événements du serveur.
tournament-date = 📅 { $date }
tournament-repeats-weekly = 🔁 Chaque semaine
tournament-repeats-monthly = 🔁 Chaque mois
tournament-repeat-goes-on = Le suivant s’ouvrira quand même. Pour tous les arrêter, appuie d’abord sur **Ne plus répéter**.
tournament-repeat-ended = Il ne se répétera plus : { $count } tournois de suite n’ont pas eu lieu. `/hotels tournament` en ouvre un autre.
tournament-repeat-stopped = Ce tournoi sera le dernier. Il aura bien lieu.
tournament-moved = Il commencera désormais le { $date }. Je préviens les personnes inscrites.
tournament-admit-question = Les retardataires jouent dès la ronde suivante, en partant de zéro point.
tournament-admitted = { $player } jouera dès la ronde suivante.
tournament-told-reminder = ⏰ { $name } commence { $when }. Je t’appellerai à ta table.
tournament-told-reminder-too-few = ⏰ { $name } commence { $when } s’il y a { $fewest } inscriptions. Pour l’instant : { $count }. Amène du monde !
tournament-told-moved = 📅 { $name } aura finalement lieu le { $date }. Si tu ne peux pas venir, appuie sur **Me retirer**.
tournament-told-admitted = L’organisation t’ouvre les portes de ce tournoi d’Hotels. Je t’appellerai à ta table à la prochaine ronde.
event-unnamed = Tournoi d’Hotels
event-about = Un tournoi d’Hotels, le jeu de société. Pour jouer, appuie sur M’inscrire dans { $channel }.
