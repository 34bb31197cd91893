do-walk = Spel doorlopen
do-walk-back = Vorige
do-walk-on = Volgende
do-walk-earlier = Keerpunt
do-walk-later = Keerpunt
choose-moment = Ga naar een keerpunt…
choose-retry = Opnieuw vanaf hier…
walk-title = { $turn ->
        [0] ### Het begin
       *[other] ### Beurt { $turn } van { $turns }
    }
walk-turn = { $turn ->
        [0] Het begin
       *[other] Beurt { $turn }
    }
walk-chances = -# Winstkans
walk-chance = { $player } { PERCENT($chance) }
walk-chance-rose = { $player } { PERCENT($chance) } · ▲ { $change }
walk-chance-fell = { $player } { PERCENT($chance) } · ▼ { $change }
about-the-end = Het einde
about-best-choice = Je keuze was de beste
about-close-choice = Je keuze was bijna de beste
about-costly-choice = Je keuze kostte { $points ->
        [one] 1 punt
       *[other] { $points } punten
    }

retry-title = ### Opnieuw proberen · beurt { $turn }
retry-in-the-game = In het spel koos je “{ $move }”: { PERCENT($chance) } winstkans.
retry-best = ✅ “{ $move }” geeft **{ PERCENT($chance) }** winstkans. **Dat is de beste zet.**
retry-close = 👍 “{ $move }” geeft **{ PERCENT($chance) }** winstkans. Dat is dicht bij de { PERCENT($best) } van de beste zet.
retry-worse = ❌ “{ $move }” geeft **{ PERCENT($chance) }** winstkans. Een andere zet geeft { PERCENT($best) }: kun je die vinden?
do-back-to-the-turn = Terug naar de beurt
refused-not-your-choice = Opnieuw proberen kan alleen vanaf een keuze die je zelf maakte.

ask-bid-with = { $who }, **bieden of passen?** Je hebt { MONEY($cash) }.
ask-claim = { $who }, **gebruik je je claim?** Je hebt { MONEY($cash) }.
exercise-round = Ronde { $round } van { $limit }. Na de laatste wint de rijkste.
exercise-first-bankruptcy = Bij het eerste faillissement wint de rijkste.
refused-not-an-answer = Die zet hoort niet meer bij de antwoorden van deze spelsituatie. Open die opnieuw.

recent-play = { $games ->
        [one] In je enige geanalyseerde spel kostten je keuzes
       *[other] In je laatste { $games } geanalyseerde spellen kostten je keuzes gemiddeld
    } **{ $points }** { $points ->
        [one] punt
       *[other] punten
    }
recent-each = Per spel, het nieuwste achteraan: { $each }
recent-reviewing = Je laatste spellen worden geanalyseerd…
recent-costliest = Wat je het meest kost: **{ $kind }**, { $points ->
        [one] 1 punt
       *[other] { $points } punten
    } per spel
choice-kind-land = grond kopen
choice-kind-building = hoeveel je bouwt
choice-kind-entrance = entrees
choice-kind-sale = wat je veilt
choice-kind-bid = bieden
choice-kind-pick = een starthotel kiezen
choice-kind-claim = salaris en huur niet innen
