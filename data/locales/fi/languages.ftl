choose-language = Vaihda pöydän kieli…
noted-language-changed = 🌐 { $player } vaihtoi kielen: { $language }.
table-language-changed = 🌐 Pöydän kieli vaihtui. Oman kielesi valitset komennolla `/hotels me`.
refused-same-language = Se on jo pöydän kieli.
choose-own-language = Valitse kielesi…
discords-language = Sama kuin Discordissani
me-language-on = 🌐 **Kielesi on { $language }** yksityisissä vastauksissa, ilmoituksissa ja yksityisviesteissä.
me-language-off = 🌐 **Kielesi on sama kuin Discordissasi.** Voit valita toisen.
refused-ambiguous-amount = Summan voi lukea kahdella tavalla. Kirjoita pelkät numerot, kuten 3000.

preset-european = Eurooppalainen
about-preset-european = Klassinen, mutta lunastus puoleen hintaan. Kahdestaan { MONEY($cash) } kummallekin
rule-two_player_cash = Kahdestaan { MONEY($cash) } kummallekin
about-rule-two_player_cash = Kahden pelaajan pelissä ei saa palkkaa, joten alkukassa on suurempi
