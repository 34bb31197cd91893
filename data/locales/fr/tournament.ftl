command-tournament = Un tournoi pour 4 à 64 personnes
command-tournament-pace = En direct ou en différé. En direct par défaut
command-tournament-rounds = Le nombre de rondes avant la finale. Deux par défaut
command-tournament-rules = Les règles de chaque partie. Rapide par défaut
command-tournament-starts = La durée des inscriptions. Par défaut 15 minutes, ou un jour en différé
switch-minutes-5 = Dans 5 minutes
switch-minutes-15 = Dans 15 minutes
switch-minutes-60 = Dans une heure
switch-minutes-1440 = Dans un jour
switch-minutes-4320 = Dans 3 jours

do-sign-up = M’inscrire
do-withdraw = Me retirer
do-organise = Organiser
do-my-table = Ma table
do-everyone = Tout le monde
do-rejoin = Me réinscrire
do-start-now = Commencer
do-call-off = Annuler le tournoi
do-remove-entrant = Exclure
choose-entrant = Exclure quelqu’un…

thread-name-round = Ronde { $round } · Table { $table }
thread-name-final = Finale du tournoi

tournament-sign-up =
    ### 🏆 { $name }
    Début { $when }. { $rounds ->
        [one] Une ronde
       *[other] { $rounds } rondes
    } par tables de trois ou quatre, puis une finale entre les quatre premiers.
tournament-scoring =
    {"**"}Points selon le rang :** { $of4 } à une table de quatre, { $of3 } à trois, { $of2 } à deux.
    {"**"}Égalités :** le nombre de victoires, puis la fortune totale, puis l’ordre d’inscription.
    {"**"}Départs :** qui quitte une partie ou le tournoi se classe derrière qui reste.
    {"**"}Aucun coup :** si tu quittes une partie avant ton premier coup, tu marques 0. Si tu ne viens pas du tout, tu restes en plus sur la touche jusqu’à ce que tu demandes à revenir.
tournament-limits-live = -# Une partie se décide à la fortune après { $round } heures, ou après { $still } minutes sans activité. Si elle n’a jamais démarré, qui reste marque { $average }.
tournament-limits-post = -# Une partie se décide à la fortune après { $round } jours, ou après { $still } jours sans activité. Si elle n’a jamais démarré, qui reste marque { $average }.
tournament-entered = {"**"}{ $count ->
        [one] { $count } inscription
       *[other] { $count } inscriptions
    }** · il en faut de { $fewest } à { $most }
tournament-title = ### 🏆 { $name } · { $stage }
tournament-round = Ronde { $round } sur { $rounds }
tournament-final = Finale
tournament-table = Table { $table }
tournament-opening = ⏳ { $table } · ouverture
tournament-playing = 🎲 { $table } · en cours
tournament-table-won = ✅ { $table } · { $first } a gagné
tournament-table-computer-won = ✅ { $table } · un ordi a gagné
tournament-table-finished = ✅ { $table } · terminée
tournament-table-stopped = ➖ { $table } · arrêtée, sans vainqueur
tournament-table-unplayed = ➖ { $table } · non jouée
tournament-no-threads = ⚠️ Une table ne peut pas encore ouvrir, et je continue d’essayer. { $why }
tournament-ends = -# Cette ronde finit au plus tard { $when }. Une partie encore en cours se décide alors à la fortune.
tournament-standings = ### Classement
tournament-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
tournament-status-no-show = absence
tournament-status-withdrew = retrait
tournament-status-removed = exclusion
tournament-more = …et { $count } de plus
tournament-order = -# Les quatre premiers encore en lice jouent la finale. Les victoires, puis la fortune totale, départagent les ex æquo.
tournament-order-final = -# La finale décide des premiers rangs. Les points et la fortune sont ceux des rondes.
tournament-won = ### 🏆 { $winner } remporte le tournoi !
tournament-called-off = ### Tournoi annulé
tournament-off-organiser = L’organisation l’a annulé.
tournament-off-too-few = Il fallait { $fewest } inscriptions, et le compte n’y est pas.
tournament-off-deserted = Il ne restait pas assez de monde pour le finir.
tournament-off-channel-gone = Son salon n’existe plus.
tournament-call =
    ### 🏆 { $stage }
    { $who } : c’est à cette table que ça se joue.
    -# Le classement est dans { $channel }.

tournament-told-won = 🏆 Ton tournoi d’Hotels a pris fin, et { $winner } le remporte.
tournament-told-off = Ton tournoi d’Hotels s’arrête, sans vainqueur. { $why }
tournament-told-not-in-final = On connaît les finalistes de ton tournoi d’Hotels, et tu n’en fais pas partie. Je te dirai qui gagne.
tournament-told-removed = L’organisation a décidé de t’exclure de ce tournoi d’Hotels.
tournament-told-no-show = Tu n’as joué aucun coup dans ta partie du tournoi d’Hotels : tu marques 0 et ton tournoi s’arrête là.
tournament-told-may-rejoin = Tu n’as joué aucun coup dans ta partie du tournoi d’Hotels : tu marques 0 et restes sur la touche. Pour rejouer, appuie sur **Ma table**, puis sur **Me réinscrire**.
tournament-told-delayed = Ta table du tournoi d’Hotels ne peut pas encore ouvrir. Je continue d’essayer, et je t’appellerai dès son ouverture. { $why }
tournament-told-unplayed = Ta partie du tournoi d’Hotels n’a pas pu avoir lieu : tu marques la moyenne, soit { $average }.

tournament-opened = Place aux inscriptions ! Le tournoi commencera tout seul, ou plus tôt avec **Organiser**. Pour jouer aussi, appuie sur **M’inscrire**.
tournament-here = Ce salon a déjà un tournoi, alors je le réaffiche.
tournament-signed-up = J’ai noté ton inscription. Je t’appellerai dans le fil de ta table quand le tournoi commencera.
tournament-rejoined = Tu reviens en lice dès la prochaine ronde.
tournament-withdraw-question = Quitter le tournoi pour de bon ? Tu te classeras derrière toutes les personnes qui restent, et un ordi prendra ta place si tu as une partie en cours.
tournament-remove-player-question = Exclure { $player } pour de bon ? Cette personne tombera au dernier rang et ne pourra pas revenir. Un ordi prendra sa place si elle a une partie en cours.
tournament-remove-entrant-question = Exclure { $player } pour de bon ? Cette personne perdra sa place et ne pourra plus s’inscrire.
tournament-remove-outsider-question = { $player } ne participe pas. L’exclure quand même pour de bon ? Cette personne ne pourra ni s’inscrire ni prendre place à une table du tournoi.
tournament-call-off-sign-up-question = Annuler le tournoi pour de bon ? Les inscriptions disparaîtront. Il y en a { $count } pour l’instant.
tournament-call-off-play-question = Annuler le tournoi pour de bon ? Il n’y aura plus de ronde, ni vainqueur, ni médailles. Les parties en cours continueront comme des parties ordinaires. Encore en lice : { $count }.
tournament-withdrawn = Tu as quitté le tournoi.
tournament-you-missed = Tu n’as joué aucun coup dans ta partie, donc tu restes sur la touche.
tournament-no-table = Tu n’as pas de table dans cette ronde.
tournament-panel =
    ### Organiser le tournoi
    Encore en lice : { $count }.
tournament-panel-sign-up =
    ### Organiser le tournoi
    Inscriptions : { $count }. **Commencer** les clôt pour de bon et appelle tout le monde à sa table.
tournament-begun = Le tournoi a commencé. Les tables ouvrent.
tournament-removed = { $player } ne fait plus partie du tournoi.
tournament-off-done = Tournoi annulé.

refused-not-an-organiser = Il faut la permission **Gérer les événements** ou **Gérer le serveur** pour organiser un tournoi.
refused-needs-threads = Chaque table a son fil : ouvre le tournoi dans un salon textuel.
refused-tournament-cannot-post = Pour un tournoi, je dois pouvoir écrire de moi-même. { $advice }
refused-tournament-over = Ce tournoi a pris fin.
refused-tournament-gone = Je n’ai plus ce tournoi en mémoire.
refused-tournament-full = C’est complet : il y a déjà { $most } inscriptions.
refused-sign-up-closed = Il est trop tard pour s’inscrire.
refused-too-few-entrants = Il faut { $fewest } personnes pour commencer. Inscriptions : { $count }.
refused-not-entered = Tu ne participes pas à ce tournoi.
refused-entrant-barred = Après une exclusion ou un retrait définitif, tu ne peux plus t’inscrire à ce tournoi.
refused-table-out-of-reach = Je n’ai pas pu accéder à son fil.
refused-table-call = Discord ne m’a pas laissé écrire dans son fil. Il me faut ici la permission **Envoyer des messages dans les fils**.
refused-entrant-in = Tu participes déjà.
refused-entrant-withdrew = Tu as quitté ce tournoi.
refused-entrant-removed = L’organisation a décidé de t’exclure de ce tournoi.

noted-time-called = ⏰ Le tournoi ne peut plus attendre cette partie.
ended-time-called = Temps écoulé après { turn-count }. La plus grosse fortune gagne.

trophy-champion = VAINQUEUR DU TOURNOI
trophy-footer = Hotels · { $players } joueurs · { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
trophy-unnamed = Client mystère
alt-trophy = Une coupe en or sur un podium, pour un tournoi. Joueurs : { $players }. Parties : { $games }.
alt-trophy-place = Rang { $place } : { $player }.
