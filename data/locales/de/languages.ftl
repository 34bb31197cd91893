choose-language = Sprache am Tisch ändern…
noted-language-changed = 🌐 { $player } stellt die Sprache auf { $language }.
table-language-changed = 🌐 Die Sprache am Tisch ist geändert. Deine eigene wählst du mit `/hotels me`.
refused-same-language = Das ist schon die Sprache am Tisch.
choose-own-language = Deine Sprache wählen…
discords-language = Wie in meinem Discord
me-language-on = 🌐 **Deine Sprache ist { $language },** in privaten Antworten, Pings und Direktnachrichten.
me-language-off = 🌐 **Deine Sprache richtet sich nach deinem Discord.** Du kannst eine andere wählen.
refused-ambiguous-amount = Dieser Betrag lässt sich auf zwei Arten lesen. Schreib nur die Ziffern, etwa 3000.

preset-european = Europa
about-preset-european = Klassisch, mit Übernahme zum halben Preis und zu zweit je { MONEY($cash) }
rule-two_player_cash = Zu zweit je { MONEY($cash) }
about-rule-two_player_cash = Zu zweit gibt es kein Gehalt, dafür mehr Startgeld
