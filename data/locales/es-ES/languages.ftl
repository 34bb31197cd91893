choose-language = Cambiar el idioma de la mesa…
noted-language-changed = 🌐 { $player } cambió el idioma a { $language }.
table-language-changed = 🌐 Cambió el idioma de la mesa. Elige el tuyo con `/hotels me`.
refused-same-language = Ese ya es el idioma de la mesa.
choose-own-language = Elige tu idioma…
discords-language = El mismo de mi Discord
me-language-on = 🌐 **Tu idioma: { $language },** en respuestas privadas, avisos y mensajes directos.
me-language-off = 🌐 **Tu idioma es el de tu Discord.** Puedes elegir otro.
refused-ambiguous-amount = Esa cantidad se puede leer de dos formas. Escribe solo las cifras, como 3000.

preset-european = Europeo
about-preset-european = Clásico, con expropiación a mitad de precio y { MONEY($cash) } por persona si juegan dos
rule-two_player_cash = { MONEY($cash) } por persona si juegan dos
about-rule-two_player_cash = Entre dos no hay sueldo, así que se empieza con más
