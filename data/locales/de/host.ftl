hello =
    ### 🏨 Hallo! Ich spiele Hotels
    Kauf Land, bau Hotels und bitte deine Freunde zur Kasse. Für zwei bis vier, live oder über Tage.
    -# **Lernen** dauert drei Minuten, und nur du siehst es. `/hotels help` zeigt die Befehle.
noted-host-stopped = Der Betreiber des Bots hat das Spiel abgebrochen.
ended-host = Vom Betreiber des Bots nach { turn-count } abgebrochen. Rangfolge nach Vermögen.
refused-account-barred = Der Betreiber des Bots hat deinen Account gesperrt. `/hotels help` und `/hotels forget-me` gehen weiterhin.
refused-server-barred = Der Betreiber des Bots hat diesen Server gesperrt. `/hotels help` und `/hotels forget-me` gehen weiterhin.
