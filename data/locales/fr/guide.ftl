lesson = -# 💡 { $text }
lesson-start = Achète, construis, pose des entrées. Qui s’y arrête te paie.
lesson-land = Un terrain nu ne rapporte rien, et un adversaire peut te le prendre.
lesson-planning = Le dé du permis décide : prix normal, gratuit, double ou refusé.
lesson-entrance = Qui s’arrête sur la case de ton entrée te paie un loyer.
lesson-star = La première entrée d’un hôtel va sur son emplacement ★.
lesson-town-hall = Sans entrée, pas de loyer. Les numéros roses montrent où en poser.
lesson-salary = Réclame avant le lancer du joueur suivant, ou tu perds l’argent.
lesson-rent = Pour toucher un loyer, réclame-le avant le lancer du joueur suivant.
lesson-nights = Le dé dit combien de nuits tu restes et paies.
lesson-debt = Vends des hôtels entiers pour payer. Plus rien à vendre ? Faillite.
lesson-auction = La meilleure offre gagne. Passer est définitif.
lesson-facilities = Hôtel fini ? La base de loisirs, sans permis, donne le loyer maximal.

why-land-built = On ne peut pas prendre { $hotel }, déjà bâti.
why-lands-built = On ne peut pas prendre { $hotels }, déjà bâtis.
why-land-yours = { $player } possède déjà { $hotel }.
why-land-too-dear = { $hotel } coûte { MONEY($price) }, trop cher pour { $player }.
why-no-land = { $player } n’a aucun terrain à bâtir.
why-all-built = { $player } n’a plus rien à construire.
why-building-too-dear = Construire à { $hotel } coûte { MONEY($price) }, trop cher pour { $player }.
why-no-hotel = { $player } doit construire avant de poser une entrée.
why-no-square = { $player } n’a aucun emplacement d’entrée libre.
why-entrance-too-dear = Une entrée pour { $hotel } coûte { MONEY($price) }, trop cher pour { $player }.
why-facilities-need-entrance = Il faut une entrée à { $hotel } avant sa base de loisirs.
why-facilities-too-dear = La base de loisirs à { $hotel } coûte { MONEY($price) }, trop cher pour { $player }.
why-no-salary = À deux joueurs, la Banque ne verse pas de salaire.
nights-title = ### Ton séjour à { $hotel }
    Tu as { MONEY($cash) }.
nights-bill = 🎲 **{ $nights }** → { MONEY($amount) }
nights-short = 🎲 **{ $nights }** → { MONEY($amount) }, **il manque { MONEY($short) }**
nights-debt = Au-dessus de tes moyens : **{ $chance }**.

choose-topic = En savoir plus…
topic-basics = Le jeu en bref
topic-board = Lire le plateau
topic-building = Terrains et construction
topic-entrances = Entrées et base de loisirs
topic-claims = Salaire, loyers et réclamations
topic-auctions = Dettes et enchères
topic-table = Chrono, annulation et abandon
topic-house = Règles maison
topic-league = La ligue

page-basics =
    ### Hotels en bref
    { $goal }
    {"**"}Lance le dé et roule,** avec { MONEY($cash) } en poche. Case occupée : avance encore. Un 6 fait rejouer.
    - **Achat :** un terrain voisin, même adverse s’il est nu.
    - **Construction :** sur tes terrains. Le dé du permis dit oui, non, gratuit ou double.
    - **Bâtiment gratuit** ou **entrée gratuite** : sers-toi.

    {"**"}Les entrées rapportent.** Bâtis d’abord. La première entrée d’un hôtel va sur l’★. Finis l’hôtel, puis ajoute la base de loisirs pour le loyer maximal.
    {"**"}Réclame avant le lancer du joueur suivant :**
    - 🛎️ **Le loyer** de qui s’arrête à ton entrée. Son dé fixe les nuits.
    - 💰 **{ MONEY($salary) }** en passant la Banque (dès 3 joueurs).
    - 🚪 **Une entrée** à acheter par hôtel, en passant la Mairie.

    {"**"}À sec ?** Vends tes hôtels aux enchères pour payer, ou c’est la faillite.
page-board =
    ### Lire le plateau
    - **Cases rondes :** $ pour acheter un terrain, marteau pour construire, maison pour un bâtiment gratuit, arche pour une entrée gratuite.
    - **Les panneaux** indiquent le propriétaire, les étoiles et le loyer d’un hôtel, ou le prix de son terrain.
    - **Un anneau et un portail à initiale** forment une entrée : arrête-toi là, et ce joueur peut te faire payer.
    - **Étoiles et carrés blancs** sont les emplacements d’entrée libres.
    - **Le rose** montre ce que tu peux choisir.
    - **Le dé et les flèches** montrent le dernier coup.
    - **Les lignes jaunes** sont celles de la Banque et de la Mairie.
    - **Les cartes** montrent l’argent et, quand elle décide de la victoire, la fortune, avec le rang.
page-building =
    ### Terrains et construction
    Sur **Achat**, achète un terrain qui borde la case. Tu peux prendre le terrain nu d’un adversaire au même prix, sans refus possible.
    Sur **Construction**, choisis un de tes terrains, n’importe où, et le nombre de bâtiments. Le dé du permis t’engage alors :
    - 3 fois sur 6 : tu construis au prix du titre
    - 1 fois sur 6 : tu construis gratuitement
    - 1 fois sur 6 : tu paies le double, quitte à t’endetter
    - 1 fois sur 6 : permis refusé

    {"**"}Bâtiment gratuit** t’en offre un, sans dé. `/hotels deed` donne les prix.
page-entrances =
    ### Entrées et base de loisirs
    Un hôtel ne rapporte que par ses entrées, et il lui faut son bâtiment principal pour en avoir une.
    - La première va sur son emplacement ★, les suivantes sur n’importe lequel de ses emplacements.
    - Une seule entrée par case : la tienne bloque l’hôtel d’en face.
    - Tu en reçois sur **Entrée gratuite**, ou tu en achètes après la **Mairie**.

    Quand un hôtel a tous ses bâtiments et une entrée, tu peux lui ajouter une **base de loisirs** à n’importe lequel de tes tours, pour son loyer maximal.
page-claims =
    ### Salaire, loyers et réclamations
    Il y a trois choses à réclamer, et **tu les perds dès que le joueur suivant lance le dé** :
    - 💰 **Salaire :** { MONEY($salary) } en passant la Banque, tant qu’il reste au moins trois joueurs.
    - 🚪 **Entrées :** une à acheter par hôtel bâti, en passant la Mairie.
    - 🛎️ **Loyer :** quand un adversaire s’arrête à ton entrée. Son dé fixe le nombre de nuits à payer.

    Le lancer suivant t’attend quelques secondes, pour qu’une connexion lente ne te fasse rien perdre. Il attend plus longtemps pour la Mairie.
page-auctions =
    ### Dettes et enchères
    Si tu ne peux pas payer, tu mets aux enchères l’hôtel de ton choix, avec tout ce qui s’y trouve.
    - Les offres partent du prix du terrain et montent par paliers de { MONEY($note) }, sans ordre imposé.
    - Passer est définitif. La dernière personne en lice remporte l’hôtel.
    - Sans offre, la Banque paie le prix du terrain et rase tout.

    Tu vends jusqu’à ce que tu aies réglé ta dette. S’il ne te reste rien, c’est la **faillite** : tu es hors jeu.
page-table =
    ### Chrono, annulation et abandon
    - Quand ton **délai expire**, l’ordi joue un coup prudent. Il n’achète rien et ne réclame rien.
    - Si cela arrive deux fois de suite, il garde ta place jusqu’à ce que tu appuies sur **Reprendre ma place**.
    - **Annuler** revient sur un achat, une entrée ou une fin de tour, tant qu’aucun dé n’a roulé et que personne d’autre n’a agi.
    - **Plus** donne la situation, les titres de propriété et le journal. Tu peux aussi y faire lancer tes dés automatiquement, ou proposer un autre rythme.
    - `/hotels pause` arrête le chrono. N’importe quel joueur peut reprendre.
    - `/hotels resign` permet aussi de céder ta place à l’ordi ou à quelqu’un.
page-house =
    ### Règles maison
    Choisis-les dans le lobby, sous **Règles maison**.
    - **Réclamations automatiques :** je réclame salaire et loyers pour toi, et la Mairie attend ta réponse.
    - **Œil de lynx :** rien n’annonce les loyers. Repère-les et appuie sur **Réclamer le loyer**.
    - **Draft :** chaque joueur achète d’abord un à trois hôtels déjà ouverts.
    - **Prix de réserve :** aux enchères, un hôtel rapporte au moins la moitié de sa valeur.
    - **Fin à la première faillite :** la plus grosse fortune gagne alors.
    - **Rachat à moitié prix :** prendre le terrain nu d’un adversaire coûte moitié moins.
    - **Argent de départ :** plus ou moins que { MONEY($cash) }.
    - **Limite de manches :** après la dernière, la plus grosse fortune gagne. Elle comprend l’argent et tous les biens, au prix du titre.

    Le mode **Européen** se joue comme les boîtes européennes : rachat à moitié prix, et { MONEY($two_player_cash) } chacun à deux joueurs. Leur parcours diffère un peu, mais le nôtre ne change pas.
page-league =
    ### La ligue
    Chaque serveur a son classement, `/hotels leaderboard`. Tout le monde part de { NUMBER(1000) }.
    - Une partie classée réunit au moins deux personnes. Les ordis ne comptent pas.
    - Ton rang dans la partie compte, pas seulement la victoire.
    - Si tu abandonnes ou cèdes ta place, ton rang dépend de ta situation à ce moment-là.
    - Si tu n’as joué aucun coup, la partie ne compte pas pour toi.
    - Une partie arrêtée d’un commun accord ne compte pas. Arrêtée en l’absence de quelqu’un, elle compte, selon la fortune.
