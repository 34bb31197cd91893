choose-language = Mudar o idioma da mesa…
noted-language-changed = 🌐 { $player } mudou o idioma para { $language }.
table-language-changed = 🌐 O idioma da mesa mudou. Escolha o seu em `/hotels me`.
refused-same-language = Esse já é o idioma da mesa.
choose-own-language = Escolha seu idioma…
discords-language = O mesmo do meu Discord
me-language-on = 🌐 **Seu idioma é { $language },** em respostas privadas, avisos e mensagens diretas.
me-language-off = 🌐 **Seu idioma acompanha o do seu Discord.** Você pode escolher outro.
refused-ambiguous-amount = Esse valor pode ser lido de dois jeitos. Digite só os números, como 3000.

preset-european = Europeu
about-preset-european = Clássico, com desapropriação a meio preço e { MONEY($cash) } para cada se forem dois
rule-two_player_cash = { MONEY($cash) } para cada se forem dois
about-rule-two_player_cash = Com só dois não há salário, então cada um começa com mais
