refused-time-zone-unknown = Diese Zeitzone kenne ich nicht. Schreib dein Land oder seine Hauptstadt, etwa `Österreich` oder `Berlin`, oder einen Namen wie `Europe/Zurich`.
refused-time-zone-ambiguous = Da kommen { $count } Zeitzonen infrage, etwa { $zones }. Schreib die, die du meinst, oder ihre Stadt.
