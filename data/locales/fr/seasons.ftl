podium-title = ### 🏆 Fin de la saison · { $month }
podium-next = -# Une nouvelle saison commence, et tout le monde repart de { NUMBER(1000) }. Suis-la avec `/hotels leaderboard`.
podium-champion = VAINQUEUR · { $month }
podium-footer = Hotels · une saison de { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
alt-podium = Une coupe en or sur un podium. Saison : { $month }.

field-time-zone = Fuseau horaire
about-time-zone = Pour les tournois et les saisons. Une ville ou un pays suffit
field-podium = Saisons
do-podium-on = Publier un podium en fin de saison
settings-seasons = 🕗 { $zone } · { $podium ->
        [0] sans podium
       *[other] un podium clôt chaque saison
    }

do-export-csv = Exporter en CSV
csv-ready = Ouvre-le dans n’importe quel tableur. Une apostrophe précède les noms qui ne commencent pas par une lettre, pour qu’ils restent du texte.
csv-cut-short = Tout ne tient pas en un seul envoi : il manque la fin de la liste.
refused-export-coming = Un export est en cours pour ce serveur. Réessaie quand il sera là.

choose-void = Invalider un résultat de la saison…
do-void = Invalider
history-voided = `{ $number }` { $when } · 🚫 Invalidée : { $players }
history-option-voided = Partie { $number } · invalidée
void-question = Invalider la partie { $number } pour de bon ? Je recalculerai les cotes et les statistiques comme si elle n’avait jamais eu lieu, et je l’annoncerai dans ce salon. Un tournoi garde ses points.
void-under-way = Je recalcule la saison…
void-done = Partie invalidée.
void-told = 🚫 { $manager } a invalidé la partie { $number }. { $count ->
        [0] Les cotes et les statistiques redeviennent celles d’avant.
        [one] J’ai recalculé les cotes et les statistiques, avec la partie suivante.
       *[other] J’ai recalculé les cotes et les statistiques, avec les { $count } parties suivantes.
    }
refused-cannot-void = On ne peut invalider qu’un résultat de la saison en cours, et une seule fois.
refused-not-a-league-manager = Il faut la permission **Gérer le serveur** pour invalider un résultat ou exporter la ligue.
