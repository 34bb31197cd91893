command-learn = Apprendre en jouant : une partie guidée de trois minutes, en privé
do-learn = Apprendre
do-play-for-real = Jouer pour de vrai
do-start-a-game = Ouvrir une partie
learn-progress = Étape { $number } sur { $steps }

learn-drive =
    Bâtis des hôtels et fais payer les autres.
    Tu as la voiture rouge. Appuie sur **Lancer**.
learn-land =
    Une case **$** vend des terrains.
    Achète **{ hotel-boomerang }** : ce n’est pas cher.
learn-land-instead = Tu as le droit ! Cette fois, on a acheté { hotel-boomerang }.
learn-find-hammer =
    Un terrain nu ne rapporte rien.
    Lance et vise un **marteau**, pour bâtir.
learn-build =
    Le **dé du permis** dit si tu peux bâtir.
    Fais ta demande dans la liste.
learn-build-instead = Tu peux toujours attendre. Cette fois, on a bâti.
learn-find-door =
    Accordé ! Ton hôtel est bâti.
    Il lui faut une entrée. Vise l’**arche**.
learn-entrance =
    Les autres paient à ton **entrée**.
    Prends-en une gratuite, sur l’★.
learn-entrance-instead = Tu peux refuser. Mais c’était gratuit !
learn-facilities =
    Plus d’étoiles, plus de loyer.
    La **base de loisirs** t’en donne une 2e.
learn-facilities-instead = Elle peut attendre, mais on l’a ajoutée.
learn-find-bank =
    Ton hôtel attend ses clients.
    La **Banque** est juste devant. Dépasse-la.
learn-salary =
    Passer la Banque donne un **salaire**.
    Réclame-le avant le prochain lancer.
learn-danger =
    Bleu a aussi une entrée, case 14.
    Lance, en espérant tout sauf un 3.
learn-bill =
    Un 3 ! Tu dors chez Bleu.
    Lance le dé pour les **nuits** à payer.
learn-decline =
    Deux nuits payées. Garde de l’argent !
    Laisse ce terrain : appuie sur **Finir**.
learn-decline-instead = Bon achat ! Cette fois, on a gardé l’argent pour la suite.
learn-rent =
    Vert s’arrête à ton entrée !
    Réclame le **loyer** avant tout lancer.
learn-rent-instead = Un lancer l’aurait fait perdre : on l’a réclamé.
learn-auction =
    Vert, à sec, met un hôtel aux **enchères**.
    Offre **{ MONEY($price) }** pour battre Bleu.
learn-auction-instead = Ça va aussi ! Cette fois, on a offert { MONEY($price) }.
learn-bankruptcy =
    Adjugé ! Vert fait faillite. **Le dernier en jeu gagne**.
    Ou, après la dernière manche, **la plus grosse fortune**. Dernier lancer !
learn-won =
    ### 🏆 Tu as gagné !
    Ton argent et tes hôtels valent **{ MONEY($worth) }**, contre { MONEY($rival) } pour Bleu.
    Maintenant, essaie avec de vrais dés.

learn-pointer = Je joue à Hotels avec des boutons et je ne lis pas les messages. Tu débutes ? Appuie sur **Apprendre**, ou tape `/hotels help`.
