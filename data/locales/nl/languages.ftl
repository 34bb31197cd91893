choose-language = Taal van de tafel wijzigen…
noted-language-changed = 🌐 { $player } zette de taal op { $language }.
table-language-changed = 🌐 De taal van de tafel is gewijzigd. Met `/hotels me` kies je je eigen taal.
refused-same-language = Dat is al de taal van de tafel.
choose-own-language = Kies je taal…
discords-language = Dezelfde als mijn Discord
me-language-on = 🌐 **Je taal is { $language },** in persoonlijke antwoorden, pings en privéberichten.
me-language-off = 🌐 **Je taal volgt je Discord.** Je kunt een andere kiezen.
refused-ambiguous-amount = Dat bedrag is op twee manieren te lezen. Typ alleen de cijfers, zoals 3000.

preset-european = Europees
about-preset-european = Klassiek, met overname voor halve prijs, en met z’n tweeën elk { MONEY($cash) }
rule-two_player_cash = Met twee spelers elk { MONEY($cash) }
about-rule-two_player_cash = Twee spelers krijgen geen salaris en beginnen daarom met meer
