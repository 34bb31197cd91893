choose-language = 更改本桌的语言……
noted-language-changed = 🌐 { $player } 把语言改成了{ $language }。
table-language-changed = 🌐 本桌的语言已更改。用 `/hotels me` 可以选你自己的语言。
refused-same-language = 本桌用的已经是这种语言了。
choose-own-language = 选择你的语言……
discords-language = 跟随客户端
me-language-on = 🌐 **你的语言是{ $language }**，用于仅你可见的回复、通知和私信。
me-language-off = 🌐 **你的语言跟随客户端。** 也可以另选一种。
refused-ambiguous-amount = 这个金额有两种读法。请只输入数字，比如 3000。

preset-european = 欧洲版
about-preset-european = 经典玩法加半价收购，两人对局时每人 { MONEY($cash) }
rule-two_player_cash = 两人对局时每人 { MONEY($cash) }
about-rule-two_player_cash = 两人对局没有工资，所以初始现金更多
