computer-name = Bot { $colour }
lobby-title =
    ## 🏨 Hotels
    Bâtis des hôtels. Présente la note.
lobby-empty = **Choisis une couleur pour jouer.**
    -# De 2 à 4 joueurs. Tu débutes ? Appuie sur **Apprendre**.
lobby-needs-rival = **Il manque un joueur.** Attends quelqu’un, ou ajoute un ordi.
lobby-ready = **Appuie sur Commencer** quand tout le monde est là.
lobby-invited = { $who } n’a pas confirmé
lobby-confirm = **Une revanche !** Elle commence quand tout le monde a appuyé sur Confirmer.
thread-name = Hotels · { $host }
thread-opened = 🏨 **{ $host }** a ouvert une partie d’Hotels. Rendez-vous dans { $thread }
lobby-closed = -# { $why } `/hotels start` ouvre un autre lobby.
choose-removal = Exclure quelqu’un…
someone = quelqu’un

pace-live = En direct · 60 s par coup
pace-relaxed = Tranquille · 10 min par coup
pace-post = En différé · 24 h par coup
pace-untimed = Sans chrono
choose-pace = Choisir un rythme…
about-pace-live = Tout le monde est là. 20 secondes après chaque offre
about-pace-relaxed = Viens voir de temps en temps. Je réclame salaire et loyers pour toi
about-pace-post = Je lance tes dés, et ne te préviens que si tu dois choisir
level-easy = facile
level-normal = normal
level-hard = difficile
level-expert = expert
choose-level = Niveau des ordis…
about-level-easy = Un joyeux débutant
about-level-normal = Un joueur solide
about-level-hard = Joue pour gagner
about-level-expert = Pèse chaque coup selon ses chances de gagner

house-rules = 📜 Mode { $preset }
choose-house-rules = Choisir un mode…
preset-classic = Classique
preset-family = Famille
preset-quick = Rapide
preset-custom = Maison
about-preset-classic = Ruine les autres pour gagner. Comme dans la boîte : réclame tes loyers
about-preset-family = Ruine les autres pour gagner. Je réclame tes loyers pour toi
about-preset-quick = La plus grosse fortune gagne après { $rounds } manches. Un hôtel dès le départ
rule-automatic_claims = Réclamations automatiques
rule-half_price_buyout = Rachat à moitié prix
rule-starting_cash = { $value ->
        [0] L’argent de départ habituel
       *[other] { MONEY($value) } au départ
    }
rule-round_limit = { $value ->
        [0] Sans limite de manches
        [one] 1 manche
       *[other] { $value } manches
    }
rule-sharp_eyes = Œil de lynx
rule-draft = Draft d’hôtels
rule-first_bankruptcy_ends = Fin à la première faillite
about-rule-sharp_eyes = Rien n’annonce les loyers. Repère-les et réclame-les
about-rule-draft = Avant le premier lancer, tout le monde achète des hôtels déjà ouverts
about-rule-first_bankruptcy_ends = La plus grosse fortune gagne alors : personne ne reste sur la touche
about-rule-automatic_claims = Je réclame salaire et loyers pour toi
about-rule-half_price_buyout = Prendre le terrain nu d’un adversaire coûte moitié moins
about-rule-starting_cash = La boîte donne { MONEY($cash) }. Avec plus, on construit davantage et plus tôt
about-rule-round_limit = Après la dernière, la plus grosse fortune gagne : argent, terrains et constructions

ask-roll = { $who }, **à toi.**
ask-roll-again = { $who }, un 6 : **tu rejoues.**
ask-buy = { $who }, **acheter un terrain** voisin ? Tu as { MONEY($cash) }.
ask-build = { $who }, **demander un permis ?** Tu as { MONEY($cash) }.
ask-free_building = { $who }, prends un **bâtiment gratuit.**
ask-free_entrance = { $who }, pose une **entrée gratuite** sur un emplacement rose.
ask-salary-first = { $who }, tu as { MONEY($cash) }. **Réclame ton salaire** pour profiter de cette case.
ask-facilities = { $who }, **une base de loisirs** avant de finir ? Tu as { MONEY($cash) }.
ask-salary-for-facilities = { $who }, tu as { MONEY($cash) }. **Réclame ton salaire** pour payer une base de loisirs, ou finis ton tour.
ask-entrances = { $who }, **acheter une entrée** avant de finir ? Tu as { MONEY($cash) }.
ask-nights = { $who }, tu dors à { $hotel } pour { MONEY($rate) } la nuit. **Lance pour les nuits.**
ask-sell = { $who }, tu dois { MONEY($amount) } { $bank ->
        [1] à la Banque
       *[0] à { $creditor }
    } et il te manque { MONEY($short) }. **Mets un hôtel aux enchères.**
ask-salary-for-debt = { $who }, tu dois { MONEY($amount) } { $bank ->
        [1] à la Banque
       *[0] à { $creditor }
    }. **Réclame ton salaire** pour t’aider à payer.
ask-bid = { $who } : **enchérir ou passer ?**
auction-lot =
    🔨 { $player } vend **{ $hotel }**
    -# { $rate ->
        [0] Terrain nu
       *[other] { MONEY($rate) } la nuit · { $entrances ->
            [0] sans entrée
            [one] 1 entrée
           *[other] { $entrances } entrées
        }
    } · valeur { MONEY($worth) }
auction-highest = { $player } mène avec **{ MONEY($amount) }**.
auction-no-bid = Mise à prix : **{ MONEY($amount) }**.
computer-turn = { $who } joue…
computer-nights = { $who } lance pour ses nuits à { $hotel }, { MONEY($rate) } la nuit…
computer-sell = { $who } doit { MONEY($amount) } { $bank ->
        [1] à la Banque
       *[0] à { $creditor }
    } et choisit un hôtel à vendre…
roll-waits = ⏳ { $who } lance { $when }.
ask-pick = { $who }, **choisis un hôtel de départ.** Tu as { MONEY($cash) }.
computer-pick = { $who } choisit un hôtel…
rolled-for = Je lance pour { $who }…
computer-bid = Les enchères attendent { $who }…
pick-order = Qui joue en dernier choisit en premier.
roll-waits-for-a-choice = ⏳ { $who } attend pour lancer.
top-rent = { $hotel } { MONEY($rate) }
top-rents = Loyer maximal par nuit : { $lands }
pace-vote = ⏳ **Passer au rythme { $pace } ?** On attend { $who }.
ended-first-bankruptcy = La première faillite clôt la partie : après { turn-count }, la fortune décide.

open-salary = { $player } passe la Banque : { MONEY($amount) } à réclamer.
open-entrances = { $player } passe la Mairie : entrées à acheter.
open-rent = { $player } peut réclamer { MONEY($rate) } la nuit à { $other } ({ $hotel }).

countdown = ⏳ Expire { $when }
round = Manche { $round }/{ $limit }

paused = ⏸️ { $player } **a mis la partie en pause.** N’importe quel joueur peut la reprendre.
paused-all-away = ⏸️ **Personne à la table : la partie est en pause.** Reprends-la pour retrouver ta place.
paused-only-computers =
    ⏸️ **Il ne reste que des ordis : la partie est en pause.**
    -# Laisse-les finir pour voir qui gagne, ou ouvre une autre partie avec `/hotels start`.
seats-kept = -# 💤 L’ordi joue pour { $who }.
seat-offered = 🪑 { $friend }, veux-tu **remplacer** { $player } ?
stop-vote = 🛑 **Arrêter cette partie ?** On attend { $who } pour décider.
back-to-the-table = ▶️ { $who }, la partie reprend.
shelved =
    🗄️ **Partie mise de côté**, car il n’y avait personne à la table.
    -# { $who } : `/hotels games` permet de la reprendre dans n’importe quel salon d’ici.
plain-view = -# Ce tour n’a pas pu s’afficher normalement, mais ses boutons marchent.

result-worth = fortune { MONEY($worth) }
result-out = hors jeu
result-took-over = a remplacé { $former }
result-winner = ## 🏆 { $player } gagne !
result-no-winner = ## 🏁 Pas de vainqueur
turn-count = { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
ended-last-standing = Dernière enseigne debout après { turn-count }.
ended-round-limit = C’était la dernière manche : après { turn-count }, la fortune décide.
ended-stalemate = Les ordis n’ont pas pu en finir : après { turn-count }, la fortune décide.
ended-stopped-while-away = Partie arrêtée après { turn-count } en l’absence de quelqu’un : la fortune décide.
ended-agreed = Tout le monde a accepté d’arrêter après { turn-count }. Classement à la fortune.
ended-moderator = La modération a arrêté la partie après { turn-count }. Classement à la fortune.
ended-abandoned = Partie laissée en plan après { turn-count }. Classement à la fortune.
ended-stopped = Partie arrêtée après { turn-count }. Classement à la fortune.
tie-cash = { $player } et { $other } ont la même fortune : l’argent en poche les départage.
tie-order = { $player } et { $other } ont autant de fortune et d’argent : qui a joué son premier tour le plus tard passe devant.
unrated-stopped = Non classée : une partie sans vainqueur ne compte pas.
unrated-too-few = Non classée : il faut deux personnes qui jouent depuis le début.
unrated-no-move = { $player } n’a joué aucun coup : sa cote ne change pas.
unrated-took-over = { $player } a repris une place : sa cote ne change pas.
rated-as-resigned = { $player } a cédé sa place : pour sa cote, cela vaut un abandon à ce moment-là.

do-begin = Commencer
do-leave = Quitter
do-add-computer = Ajouter un ordi
do-remove-computer = Retirer un ordi
do-confirm = Confirmer
do-rematch = Revanche
do-replay = Revoir
do-export = Exporter
do-hints-off = Couper les conseils
do-hints-on = Activer les conseils
do-undo = Annuler
do-odds = Probas
do-hint = Conseil
do-more = Plus
do-log = Journal
choose-deed = Voir un titre de propriété…
choose-another-pace = Proposer un autre rythme…
do-agree-pace = Changer de rythme
do-keep-pace = Garder ce rythme
do-auto-roll-on = Lance pour moi
do-auto-roll-off = Laisse-moi lancer
do-decline-claims = Ne pas réclamer
do-max-bid = Offre max…
about-max-bid = La table enchérit pour toi, par petits paliers. Personne ne voit cette somme.
bid-field-most = Ton maximum, de { MONEY($lowest) } à { MONEY($cash) }
max-bid-set = J’enchérirai pour toi jusqu’à { MONEY($amount) }, puis je passerai. Personne d’autre ne voit cette somme.
do-pick = { $hotel } · { MONEY($price) }
choose-pick = Choisis ton hôtel…
about-pick = { MONEY($rate) } la nuit, jusqu’à { MONEY($top) } · { $entrances ->
        [one] { $entrances } entrée
       *[other] { $entrances } entrées
    }
shuts-out = bloque { $hotel }
do-resume = Reprendre
do-remove = Exclure { $name }
do-resume-here = Reprendre ici · tour { $turn }
do-finish = Laisser les ordis finir
do-come-back = Reprendre ma place
do-take-seat = Prendre la place
do-decline-seat = Non merci
do-hand-to-computer = Céder à l’ordi
choose-friend = Céder à quelqu’un…
do-roll = Lancer
do-end_turn = Finir
do-buy_land = Acheter { $hotel } · { MONEY($price) }
do-take-land = Prendre { $hotel } · { MONEY($price) }
do-build = Bâtir { $hotel } ×{ $count } · { MONEY($price) }
choose-build = 🏗️ Choisis quoi construire…
about-build = La nuit { $rise ->
        [0] reste
       *[other] passe
    } à { MONEY($rate) }
do-free_building = Bâtir gratis à { $hotel }
choose-free_building = Choisis un bâtiment gratuit…
about-free_building = La nuit { $rise ->
        [0] reste
       *[other] passe
    } à { MONEY($rate) }
do-free_entrance = Entrée gratuite { $hotel } en { $space }
choose-free_entrance = Choisis une entrée gratuite…
about-free_entrance = { MONEY($rate) } la nuit
do-buy_entrance = Entrée { $hotel } en { $space } · { MONEY($price) }
choose-buy_entrance = 🚪 Acheter une entrée…
about-buy_entrance = { MONEY($rate) } la nuit
do-buy_facilities = Loisirs { $hotel } · { MONEY($price) }
choose-buy_facilities = 🏊 Ajouter une base de loisirs…
about-buy_facilities = La nuit { $rise ->
        [0] reste
       *[other] passe
    } à { MONEY($rate) }
do-claim_salary = Salaire · { MONEY($amount) }
do-claim_rent = Réclamer le loyer
do-claim-rent-at = Loyer · { $hotel }, { MONEY($rate) }
do-roll_nights = Tirer les nuits
do-sell = Vendre { $hotel } · dès { MONEY($floor) }
choose-sell = Choisis un hôtel à vendre…
about-sell = Valeur { MONEY($worth) } · { MONEY($rate) } la nuit
do-bid = Offrir { MONEY($price) }
do-other-bid = Autre offre…
do-pass = Passer
do-agree-stop = Accepter l’arrêt
do-play-on = Continuer
do-resign = Abandonner
do-keep-playing = Continuer

bid-title = Offre pour { $hotel }
bid-field = Ton offre, de { MONEY($lowest) } à { MONEY($cash) }
