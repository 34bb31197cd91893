log-title = ### Het spel tot nu toe · pagina { $page } van { $pages }
do-first = Begin
do-earlier = Eerder
do-later = Later
do-latest = Laatste

export-ready = Het verslag van het spel, zet voor zet. Spelers staan er alleen met hun kleur in.

history-title = ### Gespeelde spellen
history-empty = In deze server is nog geen spel uitgespeeld. Met `/hotels start` open je er een.
history-game = `{ $number }` { $when } · 🏆 { $player }, vóór { $others }
history-game-unrated = `{ $number }` { $when } · 🏆 { $player }, vóór { $others } · telt niet mee
history-handed-over = { $player } (overgedragen)
history-option = Spel { $number } · { $winner }
history-stopped = `{ $number }` { $when } · 🏁 Gestopt, zonder winnaar: { $players }
history-option-stopped = Spel { $number } · gestopt
about-game = { $turns ->
        [one] 1 beurt
       *[other] { $turns } beurten
    }
choose-game = Bekijk een uitslag…

do-span-all = Aller tijden
do-span-month = Deze maand
do-span-champions = Kampioenen
do-previous = Vorige
do-next = Volgende
do-post = Toon aan iedereen
refused-may-not-speak = Je mag in dit kanaal geen berichten verzenden, dus ik kan het niet voor je plaatsen.
leaderboard-title-all = ### Ranglijst · aller tijden
leaderboard-title-month = ### Ranglijst · { $month }
leaderboard-title-champions = ### Eerdere kampioenen
leaderboard-empty-month = Deze maand heeft nog niemand een rating. Iedereen begint elke maand op { NUMBER(1000) }.
leaderboard-empty-champions = Nog niemand. Wie aan het eind van een maand bovenaan staat, is kampioen.
leaderboard-season = 🏆 { $month } · { $champions } · { $rating }
leaderboard-others = nog { $count }
leaderboard-own = -# Je plaats: { $place }, met een rating van { $rating }
leaderboard-unplaced = -# Je staat er nog niet in. Speel een spel uit tegen een ander mens, zonder hints.
leaderboard-empty-all = Nog niemand heeft een rating. Een spel telt mee als minstens twee mensen het uitspelen, zonder hints.
leaderboard-line = { $place } { $name } · { $rating } · won { $wins } van { $games }
league-with-leads = { $line } · { $leads }× vóór alle tegenstanders met een rating
leaderboard-explained = -# Je rating stijgt als je vóór andere mensen eindigt, ook als een computer het spel wint.
leaderboard-forgotten = iemand die vergeten wilde worden
leaderboard-forgotten-lead = { $place } { leaderboard-forgotten } · { $rating }

stats-title = ### 🏨 { $name }
stats-none = {"**"}{ $name }** heeft in deze server nog geen spel uitgespeeld.
stats-games = Won **{ $wins }** van **{ $games }** { $games ->
        [one] spel
       *[other] spellen
    }
stats-league = { $games ->
        [0] Nog geen rating: daarvoor is een uitgespeeld spel tegen een ander mens nodig, zonder hints
       *[other] Rating **{ $rating }** · won { $wins } van { $games } voor de rating
    }
stats-computers = Tegen computers op niveau { $level }: bleef er **{ $ahead }** van de { $met } voor
stats-favourite = Favoriet hotel: **{ $hotel }**, goed voor { MONEY($earned) }
stats-best-night = Beste verblijf: **{ MONEY($amount) }** van één gast
stats-forgotten = Huur vergeten: { $count ->
        [0] nooit
        [one] één keer, { MONEY($nightly) } per nacht
       *[other] { $count } keer, samen { MONEY($nightly) } per nacht
    }
