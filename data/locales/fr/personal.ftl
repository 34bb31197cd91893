command-me = Tes préférences : langue, notifications, messages privés…
me-title =
    {"###"} Tes préférences
    -# Elles valent dans tous les serveurs.
me-pings-on = 🔔 **Notifications activées.** Je te préviens quand une partie t’attend.
me-pings-off = 🔕 **Notifications coupées.** `/hotels games` montre les parties qui t’attendent.
do-pings-on = Activer les notifs
do-pings-off = Couper les notifs
me-inbox-on = 📬 **Tes parties lentes arrivent en message privé.**
me-inbox-off = 💬 **Tes tours arrivent dans le salon de chaque partie,** sauf autre choix sous **Plus**.
do-inbox-on = Parties lentes en MP
do-inbox-off = Tout dans les salons

me-night-off = 🌙 **Pas d’heures calmes.** Définis-en, et les notifications attendront ton réveil.
me-night-on = 🌙 **Heures calmes de { $starts } à { $ends }**, fuseau `{ $zone }`. Les notifications attendent ton réveil, et ton chrono aussi, sauf en direct.
do-set-night = Heures calmes
do-change-night = Changer les heures
do-clear-night = Sans heures calmes
night-title = Heures calmes
night-zone = Ton fuseau horaire
night-zone-about = Ton pays, ou sa capitale
night-zone-example = Paris
night-starts = Ta nuit commence à
night-ends = Ta nuit finit à
refused-night-length = Une nuit dure de 1 à { $most } heures. Vérifie son début et sa fin.
clock-waits-for-morning = 🌙 Heures calmes : le chrono attend jusqu’à { $when }

me-holiday-off = { $count ->
        [0] 🏖️ **Tu n’as plus de jour de congé.** Chaque jour pris te revient un an plus tard.
        [one] 🏖️ **Il te reste 1 jour de congé.** Il arrête tes chronos dans les parties en différé.
       *[other] 🏖️ **Il te reste { $count } jours de congé.** Un congé arrête tes chronos dans les parties en différé.
    }
me-holiday-on = 🏖️ **En congé jusqu’au { $when }.** Tes chronos sont à l’arrêt dans les parties en différé. Tu peux quand même jouer.
me-holiday-round = ⚠️ Un tournoi n’attend pas : ta ronde finira quand même le { $when }.
choose-holiday = Partir en congé maintenant…
holiday-days = { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
do-end-holiday = Me revoilà
refused-on-holiday = Tu es déjà en congé. Il prend fin { $when }.
refused-holiday-too-long = Tu n’as pas autant de congés. Jours restants : { $count }.
holiday-until = 🏖️ { $player } : en congé jusqu’au { $when }.
holiday-in-a-round = 🏖️ { $player } : en congé jusqu’au { $when }. La ronde finira quand même à l’heure.

games-also-waiting = { $count ->
        [one] Une autre partie t’attend.
       *[other] { $count } autres parties t’attendent.
    }
do-next-game = Partie suivante
