podium-title = ### 🏆 The season of { $month } is over
podium-next = -# A new season has begun, with everyone at { NUMBER(1000) }. `/hotels leaderboard` shows it.
podium-champion = CHAMPION · { $month }
podium-footer = Hotels · a season of { $games ->
        [one] 1 game
       *[other] { $games } games
    }
alt-podium = A gold cup on a podium, for the season of { $month }.

field-time-zone = Time zone
about-time-zone = For tournaments and seasons. A city or a country will do
field-podium = Seasons
do-podium-on = Post a podium when a season ends
settings-seasons = 🕗 { $zone } · { $podium ->
        [0] no podium
       *[other] a podium ends each season
    }

do-export-csv = Export as CSV
csv-ready = Open it in any spreadsheet. A name that does not start with a letter has an apostrophe before it, so that it stays text.
csv-cut-short = This is as much as fits in one upload, so the end of the list is missing.
refused-export-coming = An export for this server is being made. Try again when it has come.

choose-void = Void a result of this season…
do-void = Void it
history-voided = `{ $number }` { $when } · 🚫 Voided: { $players }
history-option-voided = Game { $number } · voided
void-question = Void game { $number } for good? Ratings and statistics are counted again as if it had never been played, and I say so in this channel. A tournament keeps its points.
void-under-way = Counting the season again…
void-done = It is voided.
void-told = 🚫 { $manager } voided game { $number }. { $count ->
        [0] Ratings and statistics are as they were before it.
        [one] Ratings and statistics were counted again, with the game after it.
       *[other] Ratings and statistics were counted again, with the { $count } games after it.
    }
refused-cannot-void = Only a result of the current season can be voided, and only once.
refused-not-a-league-manager = Only someone with **Manage Server** can void a result or export the league.
