ladder-top = drie experts
ladder-beaten = 🪜 **Niveau { $rung } van { $rungs } gehaald:** { $level }.
ladder-climbed = 🪜 **Je hebt drie experts verslagen,** het hoogste niveau.
do-next-level = Volgende: { $level }
do-easier-level = Stapje terug: { $level }

career-none = Je hebt nog geen spel uitgespeeld. Met `/hotels start` speel je tegen makkelijke computers.
career-ladder = {"**"}Solo gehaalde niveaus**
career-rung = { $beaten ->
        [0] ⬜ { $level }
       *[other] ✅ { $level }
    }
career-bests = {"**"}Persoonlijke records**
career-best-worth = { $preset }: vermogen **{ MONEY($worth) }**
career-fastest-win = Klassiek: gewonnen in **{ $turns }** { $turns ->
        [one] beurt
       *[other] beurten
    }
career-run = Meeste zeges op rij: **{ $count }**
career-dailies =
    {"**"}Dagspellen**
    {"**"}{ $wins }** van **{ $games }** gewonnen · record **{ MONEY($worth) }** · langste reeks **{ $streak }**
career-scope = -# Je spellen in alle servers en chats.
own-history-title = ### Je gespeelde spellen, overal
own-history-empty = Je hebt nog geen spel uitgespeeld. Met `/hotels start` open je er een.
own-history-daily = { $line } · dagspel
refused-only-your-own-stats = Buiten een server zie je alleen je eigen cijfers. Vraag het in een server waar die persoon speelt.

daily-par-above = ⛳ **{ MONEY($gap) } beter dan par.** De expert haalt { MONEY($par) } met deze worpen.
daily-par-level = ⛳ **Precies par.** De expert haalt ook { MONEY($par) } met deze worpen.
daily-par-below = ⛳ **{ MONEY($gap) } tekort voor par.** De expert haalt { MONEY($par) } met deze worpen.
daily-everywhere = { $count ->
        [one] 🌍 Tot nu toe heb alleen jij het uitgespeeld.
       *[other] 🌍 Plaats **{ $place }** van de **{ $count }** die het hebben uitgespeeld, in alle servers en chats.
    }
do-play-daily = Spelen
refused-daily-was-shared = Je hebt deze uitslag al gedeeld.
daily-reminder = 🎲 **Het dagspel van vandaag wacht op je.**
daily-reminder-hello = ⏰ Ik herinner je hier elke dag rond deze tijd aan het dagspel, tenzij je het al hebt gespeeld. Met `/hotels me` zet je dit uit.
me-daily-reminder-on = ⏰ **Je krijgt een herinnering aan het dagspel** per privébericht, op het tijdstip waarop je erom vroeg. Na een week niet spelen stopt dat.
me-daily-reminder-off = 🎲 **Je krijgt geen herinnering aan het dagspel.**
do-daily-reminder-on = Herinner me dagelijks
do-daily-reminder-off = Herinnering uit
