board-place = { $place }e
board-worth = vermogen
board-rounds-left = { $rounds ->
        [1] LAATSTE RONDE
       *[other] nog { $rounds } rondes
    }
alt-score = { $player } staat { $place }, met een vermogen van { MONEY($worth) }.
alt-rounds-left = { $rounds ->
        [1] Dit is de laatste ronde.
       *[other] Er zijn nog { $rounds } rondes.
    }

goal-line = 🏆 { $goal } · { $length }
goal-last-standing = Wie als enige niet failliet gaat, wint
goal-round-limit = Het grootste vermogen na { $rounds } rondes wint
goal-first-bankruptcy = Het grootste vermogen bij het eerste faillissement wint
goal-limit-or-bankruptcy = Het grootste vermogen wint, na { $rounds } rondes of het eerste faillissement
length-minutes = ca. { $minutes }{"\u00A0"}min
length-turns = ca. { $turns } beurten elk
preset-with-length = { $preset } · { $length }
best-preset = Ideaal met { $players }. { $about }
last-round = Laatste ronde!
last-round-call = 🔔 **Laatste ronde!** Het grootste vermogen wint.
rules-goal-any = 🏆 **Wie als enige niet failliet gaat, wint.** In Snel, Duel en het dagspel wint het grootste vermogen na de laatste ronde.
rules-goal-here = 🏆 Dit spel: **{ $goal }.**{ $worth ->
        [0] {""}
       *[other] {" "}Je vermogen is je geld plus de normale prijs van al je bezit.
    }

do-house-rules = Huisregels…
do-other-settings = Tempo en meer…
form-rules = Huisregels
form-settings = Serverinstellingen
field-round_limit = Rondes
field-starting_cash = Startgeld
field-claims = Salaris en huur
field-hotels = Starthotels
field-switches = Andere regels
field-pace = Tempo van een nieuwe lobby
field-language = Taal van een nieuwe lobby
field-threads = Threads
rule-by_hand = Zelf innen
about-rule-by_hand = Vóór de volgende worp, anders ben je ze kwijt
rule-hotels = { $count ->
        [0] Geen starthotels: alles is nog onbebouwd
        [one] Elk 1 hotel
       *[other] Elk { $count } hotels
    }
about-threads = Zo kunnen er meerdere spellen vanuit één kanaal starten
claimed-at-this-pace = In dit tempo worden salaris en huur voor je geïnd.

topic-daily = Het dagspel
topic-seasons = Seizoenen
page-daily =
    ### Het dagspel
    `/hotels daily` is een privéspel in de variant Snel tegen twee computers, waar je maar wilt.
    - Iedereen krijgt **dezelfde worpen**, dus alleen je keuzes maken het verschil.
    - Je **score** is je vermogen aan het eind. Geef je op of ga je failliet, dan scoor je { MONEY(0) }.
    - Je hebt **één poging** per dag, zonder klok en zonder hints. De dag wisselt om middernacht UTC.
    - **Par** is wat de expertcomputer met dezelfde worpen haalt.
    - Speel het dag na dag uit voor een 🔥 **reeks**.
page-seasons =
    ### Seizoenen
    Elke kalendermaand is een seizoen, volgens de tijdzone van je server.
    - Ieders seizoensrating begint weer op { NUMBER(1000) }. De rating aller tijden loopt door.
    - Een spel telt mee in de maand waarin het eindigt.
    - Wie aan het eind van de maand bovenaan staat, is **kampioen**. Bij een gelijke stand wordt de titel gedeeld.

    Zie **Deze maand** en **Kampioenen** in `/hotels leaderboard`.
