limit-idle = Spielt niemand weiter, wird es { $when } abgebrochen.
limit-round-ends = 🏆 Die Runde endet { $when }, dann zählt der Spielstand.
limit-stands-still = 🏆 **Geht es nicht weiter, entscheidet { $when } der Spielstand über die Turnierpunkte.**
lobby-closes = Schließt { $when }, wenn nichts passiert.
lobby-hints-off = 💡 Tipps sind aus. Mit ihnen wäre das Spiel ungewertet.
lobby-hints-on = 💡 Tipps sind an, das Spiel wird nicht gewertet.
unrated-hints = Nicht gewertet: Tipps waren an.
review-had-hints = Tipps waren an. Ein Zug nach Tipp zählt hier als dein eigener.

stop-if-agreed = { $rated ->
        [0] Stimmen alle zu, gewinnt niemand. Bleiben die anderen stattdessen weg, entscheidet das Vermögen. Gewertet wird nicht.
       *[other] Stimmen alle zu, gibt es weder Sieg noch Wertung. Bleiben die anderen stattdessen weg, entscheidet das Vermögen, mit Wertung.
    }
stop-while-away = { $rated ->
        [0] Jemand ist weg, also würde das Vermögen entscheiden, ohne Wertung.
       *[other] Jemand ist weg, also würde das Vermögen entscheiden, mit Wertung.
    }
stop-in-tournament = Fürs Turnier zählt es so oder so.
vote-lapses = Die Abstimmung verfällt { $when } oder sobald jemand zieht, ohne zuzustimmen.

points-of = { $player } +{ $points }
round-points = 🏆 Punkte für Runde { $round }: { $points }
next-is-a-round = Runde { $round } beginnt, wenn alle Tische fertig sind. Tabelle: { $standings }
next-is-the-final = Die Besten spielen das Finale, wenn alle Tische fertig sind. Tabelle: { $standings }
after-the-final = 🏆 Das war das Finale. Das Turnierergebnis steht in { $standings }

do-ask-resign = Aufgeben…
resign-daily-question = **Das Tagesspiel aufgeben?** Dein Ergebnis für diesen Tag ist dann { MONEY(0) }, ohne zweiten Versuch.
resign-try-question = **Dieses private Spiel aufgeben?** Es endet sofort. Das Spiel, aus dem es stammt, bleibt unverändert.
resign-alone-question = **Dieses Spiel verlassen?** Gibst du auf, gehen deine Hotels an die Bank. Oder der Computer spielt für dich weiter. Beides ist endgültig.
refused-friends-are-expected = **Trotzdem starten?** { $count ->
        [one] Eine eingeladene Person fehlt noch und würde ihren Platz verlieren.
       *[other] { $count } Eingeladene fehlen noch und würden ihre Plätze verlieren.
    }
do-friends-are-expected = Trotzdem starten
begun-anyway = Das Spiel hat begonnen.
refused-stop-as-moderator = Du hast hier mitgespielt, also braucht der Abbruch eine Abstimmung. Als Moderation kannst du **die Abstimmung übergehen**: Das Spiel endet dann sofort, ohne Sieg und Wertung, und alle sehen, dass du es abgebrochen hast.
do-stop-as-moderator = Als Moderation abbrechen
overruled = Du hast das Spiel abgebrochen.
refused-cannot-overrule = Ohne Abstimmung kann nur abbrechen, wer „Kanäle verwalten“ darf.
