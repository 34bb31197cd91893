board-place = n°{ $place }
board-worth = fortune
board-rounds-left = { $rounds ->
        [1] DERNIÈRE MANCHE
       *[other] Encore { $rounds } manches
    }
alt-score = { $player } est { $place }, avec une fortune de { MONEY($worth) }.
alt-rounds-left = { $rounds ->
        [1] C’est la dernière manche.
       *[other] Il reste { $rounds } manches.
    }

goal-line = 🏆 { $goal } · { $length }
goal-last-standing = Ruine les autres pour gagner
goal-round-limit = La plus grosse fortune gagne après { $rounds } manches
goal-first-bankruptcy = La plus grosse fortune gagne à la première faillite
goal-limit-or-bankruptcy = La plus grosse fortune gagne, après { $rounds } manches ou à la première faillite
length-minutes = env. { $minutes }{"\u00A0"}min
length-turns = env. { $turns } tours chacun
preset-with-length = { $preset } · { $length }
best-preset = Idéal à { $players }. { $about }
last-round = Dernière manche !
last-round-call = 🔔 **Dernière manche !** La plus grosse fortune gagne.
rules-goal-any = 🏆 **Ruine les autres pour gagner.** En Rapide, en Duel et dans la partie du jour, la plus grosse fortune gagne après la dernière manche.
rules-goal-here = 🏆 Cette partie : **{ $goal }.**{ $worth ->
        [0] {""}
       *[other] {" "}Ta fortune, c’est ton argent plus tous tes biens, au prix du titre.
    }

do-house-rules = Règles maison…
do-other-settings = Rythme, etc.
form-rules = Règles maison
form-settings = Paramètres du serveur
field-round_limit = Manches
field-starting_cash = Argent de départ
field-claims = Salaire et loyers
field-hotels = Draft
field-switches = Autres règles
field-pace = Rythme d’un nouveau lobby
field-language = Langue d’un nouveau lobby
field-threads = Fils
rule-by_hand = À réclamer soi-même
about-rule-by_hand = Réclame-les avant le lancer suivant, ou tu les perds
rule-hotels = { $count ->
        [0] Sans draft : terrains nus au départ
        [one] 1 hôtel chacun
       *[other] { $count } hôtels chacun
    }
about-threads = Un même salon peut alors accueillir plusieurs parties
claimed-at-this-pace = À ce rythme, je réclame salaire et loyers pour toi.

topic-daily = La partie du jour
topic-seasons = Les saisons
page-daily =
    ### La partie du jour
    `/hotels daily` est une partie Rapide en privé contre deux ordis, où que tu sois.
    - Tout le monde a les **mêmes dés** : seuls tes choix font la différence.
    - Ton **score** est ta fortune finale. Un abandon ou une faillite vaut { MONEY(0) }.
    - Tu as **un essai** par jour, sans chrono ni conseils. Le jour change à minuit UTC.
    - La **référence** est le score de l’ordi expert avec les mêmes dés.
    - Finis-la jour après jour pour faire une 🔥 **série**.
page-seasons =
    ### Les saisons
    Chaque mois du calendrier, à l’heure de ton serveur, est une saison.
    - Toutes les cotes de saison repartent de { NUMBER(1000) }. La cote générale continue.
    - Une partie classée compte pour le mois où elle se termine.
    - Qui mène à la fin du mois **remporte la saison**. Les ex æquo se partagent la victoire.

    Consulte **Ce mois-ci** et **Palmarès** dans `/hotels leaderboard`.
