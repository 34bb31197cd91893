## A table's language, and a person's own. `$language` is a language's name for itself.

choose-language = Change the table’s language…
noted-language-changed = 🌐 { $player } changed the language to { $language }.
table-language-changed = 🌐 The table’s language has changed. `/hotels me` chooses your own.
refused-same-language = That is the table’s language already.
choose-own-language = Choose your language…
discords-language = The same as my Discord
me-language-on = 🌐 **Your language is { $language },** in private answers, pings and direct messages.
me-language-off = 🌐 **Your language follows your Discord.** You can choose another.
refused-ambiguous-amount = That sum could be read in two ways. Type only its digits, such as 3000.

## The European preset

preset-european = European
about-preset-european = Classic, with half-price buyouts, and { MONEY($cash) } each if two play
rule-two_player_cash = { MONEY($cash) } each if two play
about-rule-two_player_cash = Two players draw no salary, so they start with more
