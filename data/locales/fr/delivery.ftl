ping-turn = { $who }, à toi de jouer dans Hotels.
ping-stay = { $who }, tu dors à l’hôtel. Lance le dé pour les nuits.
ping-debt = { $who }, tu as une note à régler dans Hotels.
ping-bid = { $who }, un hôtel est aux enchères. Enchéris ou passe.
ping-reminder = { $who }, il te reste peu de temps pour jouer dans Hotels.
ping-resumed = { $who }, ta partie d’Hotels reprend.
ping-invited = { $who }, on t’invite à une partie d’Hotels.
ping-offer = { $who }, on te propose une place dans une partie d’Hotels.
ping-declined = { $who }, la personne invitée a refusé ta place dans Hotels : tu la gardes.
ping-stop-vote = { $who }, un vote est en cours pour arrêter ta partie d’Hotels.
ping-pace-vote = { $who }, un vote est en cours pour changer le rythme de ta partie d’Hotels.
ping-away = { $who }, l’ordi garde ta place dans Hotels jusqu’à ce que tu la reprennes.
ping-set-aside = { $who }, j’ai mis ta partie d’Hotels de côté. Reprends-la avec `/hotels games`.
ping-lobby-expired = { $who }, ton lobby Hotels a fermé sans que la partie commence.
ping-closing-soon = { $who }, ta partie d’Hotels s’arrêtera dans { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } si personne ne joue. Retrouve-la avec `/hotels games`.
ping-over = { $who }, ta partie d’Hotels a pris fin.

picture-refused = Discord a refusé l’image ici, alors voici le texte. La modération peut vérifier ma permission **Joindre des fichiers** et les limites d’envoi du serveur.
upload-refused = Discord a refusé le fichier ici. La modération peut vérifier les limites d’envoi du serveur.
not-shown = Discord ne m’a pas laissé afficher la table. Réessaie avec `/hotels board`.
permission-connect = **Se connecter**
cannot-post-no-bot = Ce serveur a mes commandes, mais je n’en suis pas membre : je ne peux écrire que pendant 15 minutes après un clic. Cela suffit pour le rythme **En direct**. Pour un rythme plus lent, demande à la modération de [m’ajouter au serveur](<{ $link }>).
cannot-post-private-thread = Je ne suis pas dans ce fil privé : je ne peux écrire que pendant 15 minutes après un clic. Cela suffit pour le rythme **En direct**. Pour un rythme plus lent, mentionne { $bot } ici afin de m’ajouter.
refused-cannot-post = { $advice }

names-blocked = L’AutoMod de ce serveur a bloqué un mot, alors je n’affiche pas les noms.
post-blocked = L’AutoMod de ce serveur a bloqué mon message, peut-être à cause d’un nom.
thread-name-plain = Hotels

refused-threads-too-fast = Discord m’empêche d’ouvrir des fils aussi vite ici. Cela passera d’ici quelques minutes.
refused-too-many-threads = Ce serveur a atteint le maximum de fils actifs permis par Discord. La modération peut en fermer.
refused-thread-title-blocked = L’AutoMod de ce serveur a bloqué le titre du fil. La modération peut autoriser le mot « Hotels ».
refused-thread-no-permission = Pour ouvrir un fil, il me faut ici la permission **Créer des fils publics**. La modération peut l’accorder.
refused-thread-no-access = Pour ouvrir un fil, il me faut ici la permission **Voir le salon**. La modération peut l’accorder.
refused-thread-wrong-channel = Ce type de salon ne peut pas avoir de fils. Utilise un salon textuel.
refused-thread-channel-gone = Le salon n’existe plus : impossible d’y ouvrir un fil.
refused-thread-unanswered = Discord n’a pas répondu à ma demande de fil. En général, cela passe en quelques minutes.
refused-thread-declined = Discord a refusé d’ouvrir un fil, j’ignore pourquoi. La personne qui héberge ce bot trouvera l’erreur dans ses logs.

play-from-channel = Mes tours dans le salon
about-play-from-channel = Je t’y préviens. Les nouvelles parties commenceront aussi ainsi.
play-from-this-game = Mes tours en message privé
about-play-from-this-game = Pour cette partie. Plus de notification dans le salon.
play-from-all-games = En message privé, pour toutes mes parties
about-play-from-all-games = Toutes les parties plus lentes que le direct, en cours et à venir.
chose-play-from-channel = 💬 Je te préviendrai dans le salon de cette partie.
chose-play-from-this-game = 📬 D’accord. Tes tours de cette partie arrivent désormais en message privé.
chose-play-from-all-games = 📬 D’accord. Tes tours de toutes tes parties lentes arrivent désormais en message privé.
direct-messages-hello-this-game = 📬 Tes tours dans { $channel } arriveront ici. Pour changer cela, appuie sur **Plus**.
direct-messages-hello-all-games = 📬 Tes tours de toutes les parties plus lentes que le direct arriveront ici. Pour changer cela, utilise `/hotels me`.
direct-messages-heading = Ta partie dans { $channel }
direct-messages-ended = -# La partie dans { $channel } n’arrive plus ici.
direct-messages-stopped = { $who }, je te préviendrai désormais ici. { $why }
refused-direct-messages-closed = Discord ne me laisse pas t’écrire. Autorise les messages privés dans les **Paramètres de confidentialité** de ce serveur, puis refais ton choix.
refused-direct-messages-limited = Selon Discord, j’ouvre trop de conversations privées en ce moment. Refais ton choix plus tard.
refused-direct-messages-unanswered = Discord n’a pas répondu quand je t’ai écrit, donc rien n’a changé. Réessaie.
refused-no-direct-messages = Seule une partie à plusieurs, plus lente que le direct, peut arriver en message privé.
refused-which-game = Tu as plusieurs parties ici et je ne sais pas de laquelle tu parles. Utilise les boutons sous son plateau, ou cette commande dans son salon.
refused-left-the-server = Tu n’es plus dans le serveur de cette partie : tu ne peux pas y jouer.
