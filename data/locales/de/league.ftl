log-title = ### Verlauf · Seite { $page } von { $pages }
do-first = Anfang
do-earlier = Früher
do-later = Später
do-latest = Ende

export-ready = Die Aufzeichnung des Spiels, Zug für Zug. Statt Namen nennt sie nur Farben.

history-title = ### Beendete Spiele
history-empty = Auf diesem Server wurde noch kein Spiel beendet. `/hotels start` eröffnet eins.
history-game = `{ $number }` { $when } · 🏆 { $player }, vor { $others }
history-game-unrated = `{ $number }` { $when } · 🏆 { $player }, vor { $others } · nicht gewertet
history-handed-over = { $player } (Platz abgegeben)
history-option = Spiel { $number } · { $winner }
history-stopped = `{ $number }` { $when } · 🏁 Abgebrochen, ohne Sieg: { $players }
history-option-stopped = Spiel { $number } · abgebrochen
about-game = { $turns ->
        [one] 1 Zug
       *[other] { $turns } Züge
    }
choose-game = Ergebnis eines Spiels ansehen…

do-span-all = Gesamt
do-span-month = Dieser Monat
do-span-champions = Champions
do-previous = Zurück
do-next = Weiter
do-post = Allen zeigen
refused-may-not-speak = Du darfst in diesem Kanal keine Nachrichten senden, also kann ich es nicht für dich posten.
leaderboard-title-all = ### Rangliste · gesamt
leaderboard-title-month = ### Rangliste · { $month }
leaderboard-title-champions = ### Bisherige Champions
leaderboard-empty-month = Diesen Monat hat noch niemand eine Wertung. Alle starten jeden Monat bei { NUMBER(1000) }.
leaderboard-empty-champions = Noch keine. Wer am Monatsende führt, ist Champion.
leaderboard-season = 🏆 { $month } · { $champions } · { $rating }
leaderboard-others = { $count ->
        [one] 1 weitere Person
       *[other] { $count } weitere
    }
leaderboard-own = -# Dein Platz: { $place }, mit Wertung { $rating }
leaderboard-unplaced = -# Du stehst hier noch nicht. Beende ein Spiel gegen einen anderen Menschen, ohne Tipps.
leaderboard-empty-all = Noch hat niemand eine Wertung. Ein Spiel zählt, wenn mindestens zwei Menschen es ohne Tipps zu Ende spielen.
leaderboard-line = { $place } { $name } · { $rating } · { $wins } von { $games } gewonnen
league-with-leads = { $line } · { $leads }-mal vor allen gewerteten Gegnern
leaderboard-explained = -# Deine Wertung steigt, wenn du vor anderen Menschen landest, auch wenn ein Computer gewinnt.
leaderboard-forgotten = auf eigenen Wunsch gelöscht
leaderboard-forgotten-lead = { $place } { leaderboard-forgotten } · { $rating }

stats-title = ### 🏨 { $name }
stats-none = {"**"}{ $name }** hat auf diesem Server noch kein Spiel beendet.
stats-games = {"**"}{ $wins }** von **{ $games }** { $games ->
        [one] Spiel
       *[other] Spielen
    } gewonnen
stats-league = { $games ->
        [0] Noch keine Wertung: Dazu fehlt ein beendetes Spiel gegen einen anderen Menschen, ohne Tipps
       *[other] Wertung **{ $rating }** · gewertete Spiele: { $wins } von { $games } gewonnen
    }
stats-computers = Gegen Computer ({ $level }): **{ $ahead }** von { $met } geschlagen
stats-favourite = Lieblingshotel: **{ $hotel }**, mit { MONEY($earned) } Einnahmen
stats-best-night = Bester Aufenthalt: **{ MONEY($amount) }** von einem Gast
stats-forgotten = Miete vergessen: { $count ->
        [0] nie
        [one] einmal, { MONEY($nightly) } pro Nacht
       *[other] { $count }-mal, zusammen { MONEY($nightly) } pro Nacht
    }
