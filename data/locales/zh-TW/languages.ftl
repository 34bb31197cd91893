## A table's language, and a person's own

choose-language = 更改這一桌的語言…
noted-language-changed = 🌐 { $player } 把語言改成了{ $language }。
table-language-changed = 🌐 這一桌的語言已更改。你自己的語言可用 `/hotels me` 選擇。
refused-same-language = 這一桌已經是這個語言了。
choose-own-language = 選擇你的語言…
discords-language = 跟隨應用程式的語言
me-language-on = 🌐 **你的語言是{ $language }**，用於只給你看的回覆、通知和私訊。
me-language-off = 🌐 **你的語言跟隨應用程式的設定**，也可以另選一種。
refused-ambiguous-amount = 這個金額有兩種讀法。請只輸入數字，例如 3000。

## The European preset

preset-european = 歐洲版
about-preset-european = 經典規則，加上半價收購；兩人對局時各有 { MONEY($cash) }
rule-two_player_cash = 兩人對局各有 { MONEY($cash) }
about-rule-two_player_cash = 兩人對局沒有薪金，所以起始現金較多
