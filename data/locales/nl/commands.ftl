command-hotels = Speel Hotels, het bordspel
command-start = Open een spel in dit kanaal
command-board = Zet het bord en de knoppen weer onderaan
command-status = De hele spelsituatie in woorden
command-deed = De prijzen en de huur van een hotel
command-deed-hotel = De naam van het hotel
command-log = Wat er in dit spel is gebeurd, beurt voor beurt
command-history = De gespeelde spellen van deze server, of in een privébericht die van jou
command-leaderboard = De beste spelers van deze server
command-stats = Iemands zeges en rating hier, of in een privébericht je niveaus en records
command-stats-player = Van wie. Laat leeg voor jezelf
command-rules = Hoe je speelt en wat je op het bord ziet
command-help = Deze lijst met opdrachten
command-pings = Zet de pings voor je beurten aan of uit
command-pings-setting = Of je een ping krijgt als een spel op je wacht
command-settings = Regels, tempo, taal en kanalen van deze server
command-forget-me = Wis je naam en ID uit alles wat de bot heeft opgeslagen
switch-on = Aan
switch-off = Uit
command-games = Je lopende spellen, met bovenaan de spellen die op je wachten
command-pause = Zet de klok stil tot een speler het spel hervat
command-resume = Ga verder met een gepauzeerd spel
command-resign = Verlaat het spel, of geef je stoel aan de computer of een vriend
command-stop = Stop het spel voortijdig, met een uitslag op vermogen

help-title = ### Opdrachten
pings-on = Je krijgt een ping als een spel op je wacht.
pings-off = Je krijgt geen pings. `/hotels games` toont welke spellen op je wachten.

settings =
    ### Hotels in deze server
    Een nieuwe lobby begint met de regels, het tempo en de taal hieronder.
    Spelen mag in { $channels }.
    { $threads ->
        [0] Een spel wordt gespeeld waar het is gestart.
       *[other] Elk spel krijgt een eigen thread.
    }
every-channel = elk kanaal
starters-language = De taal van wie het spel opent
choose-channels = Spelen alleen toestaan in…
do-threads-on = Een thread voor elk spel

forget-question =
    {"**"}Je naam en ID wissen uit alles wat de bot heeft opgeslagen?**
    Je ratings en statistieken verdwijnen voorgoed, in elke server. In lopende spellen neemt de computer je stoel over. Anderen houden hun spellen, met alleen nog je kleur erin. Geplaatste berichten blijven staan.
forget-done = Je gegevens zijn gewist.
forget-cancelled = Er is niets gewist.
do-forget-me = Vergeet mij
do-keep-me = Annuleren

posted-below = Het bord staat onderaan in het kanaal.
pace-asked = Het tempo verandert zodra iedereen aan tafel akkoord is.

resign-question =
    {"**"}Dit spel verlaten?** Je kunt niet meer terug.
    Als je opgeeft, gaan je geld en hotels naar de bank. Of laat de computer of een vriend ermee verder spelen.
resign-handed = De computer heeft je stoel.
resign-offered = De vraag is gesteld. Je houdt je stoel tot de ander ja zegt.
resign-done = Je hebt opgegeven.
resign-cancelled = Je doet nog mee.

games-title = ### Je spellen
games-none = Je doet aan geen enkel spel mee. Met `/hotels start` open je er een.
games-due = 🔔 { $link } · **jouw zet**, uiterlijk { $when }
games-waiting = 🔔 { $link } · **jouw zet**
games-away = 💤 { $link } · de computer houdt je stoel warm
games-paused = ⏸️ { $link } · gepauzeerd
games-running = 🎲 { $link } · beurt { $turn }
games-lobby = 🪑 { $link } · nog niet begonnen
games-shelved = 🗄️ { $link } · opgeborgen in beurt { $turn }, bewaard tot { $until }
games-shelved-elsewhere = 🗄️ { $link } · opgeborgen in beurt { $turn }. Hervat het in die server vóór { $until }
games-more = -# En nog { $count }.

status-title = ### Beurt { $turn }: { $player }
status-last-move = Laatste zet: { $player } gooide { $roll } en kwam op vak { $space }.
status-paused = Het spel is gepauzeerd.
status-player = { $player } · { MONEY($cash) } aan geld · vermogen **{ MONEY($worth) }** · { $space ->
        [0] op de parkeerplaats
       *[other] op vak { $space } ({ $kind })
    }
status-squares = ; vrije plekken op { $spaces }
status-for-sale = {"**"}Te koop**
status-lot = { $hotel }: { MONEY($price) }, te koop op vak { $spaces }
status-lines = De lijn van de Bank ligt na vak { $bank }, die van het Gemeentehuis na vak { $town_hall }.
status-out = { $player } · af
status-land = { $hotel }: onbebouwde grond
status-hotel = { $hotel }: { $built } van { $buildings } gebouwd, { MONEY($rate) } per nacht, { $entrances }
status-complete = { $hotel }: compleet met faciliteiten, { MONEY($rate) } per nacht, { $entrances }
status-entrances = { $count ->
        [0] geen entree
        [one] entree op { $spaces }
       *[other] entrees op { $spaces }
    }
