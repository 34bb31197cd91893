podium-title = ### 🏆 Die Saison { $month } ist vorbei
podium-next = -# Eine neue Saison hat begonnen, alle stehen bei { NUMBER(1000) }. `/hotels leaderboard` zeigt sie.
podium-champion = CHAMPION · { $month }
podium-footer = Hotels · eine Saison mit { $games ->
        [one] 1 Spiel
       *[other] { $games } Spielen
    }
alt-podium = Ein goldener Pokal auf einem Podest, für die Saison { $month }.

field-time-zone = Zeitzone
about-time-zone = Für Turniere und Saisons. Eine Stadt oder ein Land genügt
field-podium = Saisons
do-podium-on = Siegerehrung am Saisonende
settings-seasons = 🕗 { $zone } · { $podium ->
        [0] keine Siegerehrung
       *[other] Siegerehrung nach jeder Saison
    }

do-export-csv = CSV-Export
csv-ready = Öffne die Datei in einer Tabellenkalkulation. Vor Namen, die nicht mit einem Buchstaben beginnen, steht ein Apostroph, damit sie Text bleiben.
csv-cut-short = Mehr passt nicht in einen Upload, daher fehlt das Ende der Liste.
refused-export-coming = Ein Export für diesen Server ist in Arbeit. Versuch es wieder, wenn er da ist.

choose-void = Ergebnis dieser Saison annullieren…
do-void = Annullieren
history-voided = `{ $number }` { $when } · 🚫 Annulliert: { $players }
history-option-voided = Spiel { $number } · annulliert
void-question = Spiel { $number } endgültig annullieren? Wertungen und Statistiken werden neu berechnet, als hätte es nie stattgefunden, und ich gebe das in diesem Kanal bekannt. Turnierpunkte bleiben.
void-under-way = Die Saison wird neu berechnet…
void-done = Es ist annulliert.
void-told = 🚫 { $manager } hat Spiel { $number } annulliert. { $count ->
        [0] Wertungen und Statistiken sind wieder wie davor.
        [one] Wertungen und Statistiken wurden neu berechnet, samt dem Spiel danach.
       *[other] Wertungen und Statistiken wurden neu berechnet, samt den { $count } Spielen danach.
    }
refused-cannot-void = Annullieren lässt sich nur ein Ergebnis der laufenden Saison, und nur einmal.
refused-not-a-league-manager = Nur wer **Server verwalten** darf, kann ein Ergebnis annullieren oder die Liga exportieren.
