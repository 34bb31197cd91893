podium-title = ### 🏆 Het seizoen van { $month } is voorbij
podium-next = -# Er is een nieuw seizoen begonnen, met iedereen op { NUMBER(1000) }. Je ziet het in `/hotels leaderboard`.
podium-champion = KAMPIOEN · { $month }
podium-footer = Hotels · een seizoen van { $games ->
        [one] 1 spel
       *[other] { $games } spellen
    }
alt-podium = Een gouden beker op een podium, voor het seizoen van { $month }.

field-time-zone = Tijdzone
about-time-zone = Voor toernooien en seizoenen. Een stad of land is genoeg
field-podium = Seizoenen
do-podium-on = Toon een podium na elk seizoen
settings-seasons = 🕗 { $zone } · { $podium ->
        [0] geen podium
       *[other] een podium na elk seizoen
    }

do-export-csv = Exporteren als CSV
csv-ready = Open het in een spreadsheet. Een naam die niet met een letter begint, krijgt een apostrof ervoor, zodat het tekst blijft.
csv-cut-short = Meer past er niet in één upload, dus het einde van de lijst ontbreekt.
refused-export-coming = Er wordt al een export voor deze server gemaakt. Probeer het opnieuw als die binnen is.

choose-void = Een uitslag van dit seizoen schrappen…
do-void = Schrappen
history-voided = `{ $number }` { $when } · 🚫 Geschrapt: { $players }
history-option-voided = Spel { $number } · geschrapt
void-question = Spel { $number } voorgoed schrappen? Ratings en statistieken worden herberekend alsof het nooit is gespeeld, en ik meld dat in dit kanaal. Toernooipunten blijven staan.
void-under-way = Het seizoen wordt herberekend…
void-done = Het is geschrapt.
void-told = 🚫 { $manager } heeft spel { $number } geschrapt. { $count ->
        [0] Ratings en statistieken zijn weer zoals daarvoor.
        [one] Ratings en statistieken zijn herberekend, met het spel erna.
       *[other] Ratings en statistieken zijn herberekend, met de { $count } spellen erna.
    }
refused-cannot-void = Je kunt alleen een uitslag van het huidige seizoen schrappen, en maar één keer.
refused-not-a-league-manager = Alleen iemand met de machtiging **Server beheren** kan een uitslag schrappen of de competitie exporteren.
