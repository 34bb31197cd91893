hello =
    ### 🏨 Hallo! Ik speel Hotels
    Koop grond, bouw hotels en stuur je vrienden de rekening. Voor twee tot vier spelers, live of verspreid over dagen.
    -# **Leren** duurt drie minuten, en alleen jij ziet het. `/hotels help` toont de opdrachten.
noted-host-stopped = De beheerder van deze bot heeft het spel gestopt.
ended-host = De beheerder van deze bot stopte het na { turn-count }. De volgorde is op vermogen.
refused-account-barred = De beheerder van deze bot heeft je account geblokkeerd. `/hotels help` en `/hotels forget-me` werken nog.
refused-server-barred = De beheerder van deze bot heeft deze server geblokkeerd. `/hotels help` en `/hotels forget-me` werken nog.
