choose-language = Changer la langue de la table…
noted-language-changed = 🌐 { $player } change la langue : { $language }.
table-language-changed = 🌐 La langue de la table a changé. Choisis la tienne avec `/hotels me`.
refused-same-language = C’est déjà la langue de la table.
choose-own-language = Choisis ta langue…
discords-language = Celle de mon Discord
me-language-on = 🌐 **Ta langue : { $language },** pour les réponses privées, les notifications et les messages privés.
me-language-off = 🌐 **Ta langue est celle de ton Discord.** Tu peux en choisir une autre.
refused-ambiguous-amount = Cette somme peut se lire de deux façons. Tape seulement ses chiffres, comme 3000.

preset-european = Européen
about-preset-european = Le Classique, avec rachat à moitié prix et { MONEY($cash) } chacun à deux joueurs
rule-two_player_cash = { MONEY($cash) } chacun à deux joueurs
about-rule-two_player_cash = À deux, pas de salaire : on commence donc avec plus
