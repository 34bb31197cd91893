refused-game-over = Cette partie a pris fin. `/hotels start` en ouvre une autre.
refused-not-in-game = Tu es hors jeu dans cette partie.
refused-not-your-turn = C’est à { $player } de jouer.
refused-roll-first = Lance d’abord le dé.
refused-already-rolled = Tu as déjà lancé le dé à ce tour.
refused-not-on-offer = Ce n’est plus possible.
refused-not-enough-cash = Il faut { MONEY($price) }, et tu as { MONEY($cash) }.
refused-square-not-open = Cet emplacement n’est pas disponible pour cet hôtel.
refused-facilities-not-ready = Pour une base de loisirs, il te faut un hôtel avec tous ses bâtiments et une entrée. Il n’y en a qu’une par hôtel.
refused-claim-closed = Plus rien à réclamer : c’est déjà fait, ou le joueur suivant a lancé le dé.
refused-not-your-claim = C’est à { $player } de réclamer cela.
refused-bill-comes-first = { $player } doit d’abord régler sa note.
refused-no-such-bill = La note n’en est plus à cette étape.
refused-not-your-bill = C’est à { $player } de régler cette note.
refused-not-your-hotel = Tu ne peux mettre aux enchères qu’un de tes hôtels.
refused-no-auction = Ces enchères ont pris fin.
refused-your-own-lot = Tu ne peux ni enchérir ni passer sur ton propre hôtel.
refused-already-passed = Tu as passé, et c’est définitif pour cet hôtel.
refused-already-highest = Ton offre est la meilleure. Attends les autres.
refused-priced-out = L’offre minimale est de { MONEY($lowest) }, et tu as { MONEY($cash) }.
refused-bid-too-low = L’offre minimale est maintenant de { MONEY($lowest) }.
refused-bid-not-in-notes = Les offres montent par paliers de { MONEY($note) }.

refused-stale = La partie a avancé depuis ce bouton. Utilise le dernier message, ou `/hotels board`.
refused-spectator = Tu ne joues pas dans cette partie. Tu peux ouvrir la tienne dans un autre salon.
refused-roll-held = Ton lancer attend quelques secondes, le temps d’une réclamation. Il partira tout seul.
refused-not-an-amount = Ce n’est pas une somme. Tape un nombre entier, comme 3000 ou { MONEY(3000) }.
refused-not-begun = La partie n’a pas commencé. Pour libérer ta place, appuie sur Quitter.
refused-already-begun = La partie a déjà commencé.
refused-already-seated = Tu joues déjà { $colour }.
refused-colour-taken = Quelqu’un joue déjà { $colour }.
refused-not-seated = Tu n’as pas de place ici. Choisis d’abord une couleur.
refused-last-seat = La dernière place revient à une personne, pas à un ordi.
refused-too-few-players = Il faut au moins deux joueurs, dont une vraie personne.
refused-cannot-stop = { $guild ->
        [0] Pour décider d’arrêter cette partie, il faut être encore en jeu.
       *[other] Pour décider d’arrêter cette partie, il faut être encore en jeu ou avoir la permission Gérer les salons.
    }
refused-cannot-close-lobby = { $guild ->
        [0] Seule la personne qui a ouvert ce lobby peut le fermer.
       *[other] Pour fermer ce lobby, il faut l’avoir ouvert ou avoir la permission Gérer les salons.
    }
refused-cannot-remove = { $guild ->
        [0] Seule la personne qui a ouvert ce lobby peut exclure quelqu’un.
       *[other] Pour exclure quelqu’un, il faut avoir ouvert ce lobby ou avoir la permission Gérer les salons.
    }
refused-already-gone = Cette personne n’est plus dans ce lobby.
refused-rule-fixed-by-pace = En différé, les réclamations sont toujours automatiques. Choisis d’abord un autre rythme.
refused-shelved = J’ai mis cette partie de côté. Ses joueurs peuvent la reprendre avec `/hotels games`.
refused-already-resumed = Cette partie a déjà repris. `/hotels games` t’y mène.
refused-another-server = Une partie ne peut reprendre que dans le serveur où elle a commencé.
refused-channel-in-use = Ce salon a déjà une partie. `/hotels board` la ramène en bas.
refused-channel-idle = Ce salon a une partie à l’arrêt : { $link }
    Si aucun de ses joueurs ne revient, tu pourras en ouvrir une autre ici { $when }. Ils peuvent l’arrêter plus tôt avec `/hotels stop`.
refused-lobby-is-open = Tu as déjà un lobby ouvert : { $link }
    Commence la partie, ou ferme-le sur place avec `/hotels stop`.
refused-too-many-lobbies = Tu as déjà { $most } lobbys ouverts. Commence une partie, ou ferme un lobby avec `/hotels stop`.
    { $links }
refused-already-agreed = Tu as accepté d’arrêter. La partie prendra fin quand les autres accepteront.
refused-same-pace = C’est déjà le rythme actuel.
refused-already-agreed-on-pace = Tu as accepté. Le rythme changera quand les autres accepteront.
refused-nothing-to-decline = Le lancer n’attend aucune réclamation de ta part.
refused-no-rent-due = Personne ne séjourne à l’une de tes entrées.
refused-paused = La partie est en pause. N’importe quel joueur peut appuyer sur Reprendre.
refused-already-paused = La partie est déjà en pause.
refused-not-paused = La partie n’est pas en pause.
refused-no-pauses-left = Tu as utilisé tes { $most } pauses dans cette partie. Quelqu’un d’autre peut la mettre en pause pour toi.
refused-no-time-to-undo = Ce coup reste valable : ton délai pour choisir a expiré.
refused-too-late-to-undo = Trop tard pour annuler : la partie a avancé.
refused-not-your-undo = Ce coup, c’est { $player } qui peut l’annuler.
refused-not-away = Ta place est déjà à toi.
refused-not-your-offer = Ce n’est pas à toi qu’on propose cette place.
refused-friend-has-played = Qui a déjà eu une place dans cette partie ne peut pas en prendre une autre.
refused-friend-is-a-bot = Choisis une personne. Un bot ne peut pas prendre de place.
refused-hints-off = Cette table joue sans conseils.

refused-no-game = Il n’y a pas de partie dans ce salon. `/hotels start` en ouvre une.
refused-channel-taken = Ce salon a déjà une partie : { $link }
    `/hotels board` la ramène en bas.
refused-thread-locked = Fil verrouillé. Déverrouille-le, ou ouvre la partie dans un autre.
refused-missing-permissions = Pour jouer ici, il me faut { $permissions }. Demande à la modération de m’accorder { $count ->
        [one] cette permission
       *[other] ces permissions
    } dans ce salon.
refused-channel-not-allowed = Dans ce serveur, Hotels se joue dans { $channels }.
refused-not-a-manager = Il faut la permission **Gérer le serveur** pour changer ces paramètres.
refused-not-your-rematch = La revanche est pour les personnes qui ont joué. Choisis une couleur libre, ou ouvre une partie avec `/hotels start`.
refused-game-gone = Je n’ai plus cette partie en mémoire. `/hotels start` en ouvre une autre.
refused-replay-coming = Ton animation est en préparation.
refused-replays-busy = Plusieurs animations sont en préparation. Réessaie dans une minute.
refused-too-large = Le fichier dépasserait la taille que Discord autorise ici.
refused-unreadable = Cette partie, endommagée, ne peut pas continuer. `/hotels start` en ouvre une autre.
refused-slow-down = Doucement : ce clic n’a pas compté. Tu peux appuyer { $most } fois en { $seconds } secondes, et un bouton met un instant à répondre.
refused-restarting = Le bot redémarre, donc rien n’a changé. Réessaie dans un instant.
refused-too-busy = Le bot a trop à faire et n’a pas pu s’en occuper. Réessaie dans quelques secondes.
refused-unknown-hotel = Indique un seul hôtel parmi { $hotels }.

permission-view_channel = **Voir le salon**
permission-send_messages = **Envoyer des messages**
permission-send_messages_in_threads = **Envoyer des messages dans les fils**
permission-create_public_threads = **Créer des fils publics**
permission-attach_files = **Joindre des fichiers**

error-not-stored = La base de données n’a pas répondu, donc rien n’a changé. Réessaie.
error-unsure = La base de données ne répond plus, et j’ignore si cela a marché. Le plateau le montrera dans un instant.
error-unexpected = J’ai eu un problème de mon côté. `/hotels board` montre où en est la partie.

do-never-mind = Laisser tomber
never-mind = Rien n’a changé.
