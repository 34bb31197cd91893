ladder-top = trois experts
ladder-beaten = 🪜 **Niveau { $rung } sur { $rungs } réussi :** { $level }.
ladder-climbed = 🪜 **Tu as battu trois experts,** le dernier niveau.
do-next-level = Suivant : { $level }
do-easier-level = Plus facile : { $level }

career-none = Tu n’as encore fini aucune partie. `/hotels start` en ouvre une contre des ordis faciles.
career-ladder = {"**"}Niveaux réussis en solo**
career-rung = { $beaten ->
        [0] ⬜ { $level }
       *[other] ✅ { $level }
    }
career-bests = {"**"}Records personnels**
career-best-worth = { $preset } : fortune de **{ MONEY($worth) }**
career-fastest-win = Classique : victoire en **{ $turns }** { $turns ->
        [one] tour
       *[other] tours
    }
career-run = Record de victoires d’affilée : **{ $count }**
career-dailies =
    {"**"}Parties du jour**
    Victoires : **{ $wins }** sur **{ $games }** · record : **{ MONEY($worth) }** · plus longue série : **{ $streak }**
career-scope = -# Tes parties dans tous les serveurs et toutes les conversations.
own-history-title = ### Toutes tes parties terminées
own-history-empty = Tu n’as encore fini aucune partie. `/hotels start` en ouvre une.
own-history-daily = { $line } · partie du jour
refused-only-your-own-stats = Hors d’un serveur, tu ne peux voir que tes statistiques. Demande dans un serveur où cette personne joue.

daily-par-above = ⛳ **{ MONEY($gap) } de mieux que la référence.** L’expert fait { MONEY($par) } avec ces dés.
daily-par-level = ⛳ **Pile à la référence.** L’expert fait aussi { MONEY($par) } avec ces dés.
daily-par-below = ⛳ **{ MONEY($gap) } de moins que la référence.** L’expert fait { MONEY($par) } avec ces dés.
daily-everywhere = { $count ->
        [one] 🌍 Personne d’autre ne l’a encore finie.
       *[other] 🌍 Rang **{ $place }** sur **{ $count }** personnes qui l’ont finie, tous serveurs et conversations confondus.
    }
do-play-daily = Jouer
refused-daily-was-shared = Tu as déjà partagé ce résultat.
daily-reminder = 🎲 **La partie du jour t’attend.**
daily-reminder-hello = ⏰ Je te rappellerai la partie du jour ici, chaque jour vers cette heure-ci, sauf si tu l’as déjà jouée. `/hotels me` arrête ces rappels.
me-daily-reminder-on = ⏰ **Je te rappelle la partie du jour** par message privé, à l’heure où tu l’as demandé. Une semaine sans jouer, et j’arrête.
me-daily-reminder-off = 🎲 **Pas de rappel pour la partie du jour.**
do-daily-reminder-on = Rappel quotidien
do-daily-reminder-off = Arrêter les rappels
