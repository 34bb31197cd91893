command-hotels = Spiel das Brettspiel Hotels
command-start = Ein Spiel in diesem Kanal eröffnen
command-board = Spielplan und Buttons wieder nach unten holen
command-status = Der ganze Spielstand in Worten
command-deed = Preise und Mieten eines Hotels
command-deed-hotel = Der Name des Hotels
command-log = Der Verlauf dieses Spiels, Zug für Zug
command-history = Die beendeten Spiele dieses Servers, per Direktnachricht deine eigenen
command-leaderboard = Die Besten auf diesem Server
command-stats = Siege und Wertung einer Person hier, per Direktnachricht deine Stufen und Rekorde
command-stats-player = Von wem? Ohne Angabe von dir
command-rules = Wie man spielt und was der Spielplan zeigt
command-help = Diese Liste der Befehle
command-pings = Deine Pings an- oder ausschalten
command-pings-setting = Ob du gepingt wirst, wenn ein Spiel auf dich wartet
command-settings = Regeln, Tempo, Sprache und Kanäle dieses Servers
command-forget-me = Deinen Namen und deine ID aus allem löschen, was der Bot gespeichert hat
switch-on = An
switch-off = Aus
command-games = Deine laufenden Spiele, zuerst die, die auf dich warten
command-pause = Die Uhr anhalten, bis jemand am Tisch das Spiel fortsetzt
command-resume = Ein pausiertes Spiel fortsetzen
command-resign = Aufgeben oder deinen Platz dem Computer oder jemand anderem überlassen
command-stop = Das Spiel abbrechen, mit Rangfolge nach Vermögen

help-title = ### Befehle
pings-on = Du wirst gepingt, wenn ein Spiel auf dich wartet.
pings-off = Du wirst nicht gepingt. `/hotels games` zeigt, welche Spiele auf dich warten.

settings =
    ### Hotels auf diesem Server
    Eine neue Lobby übernimmt Regeln, Tempo und Sprache von unten.
    Spiele sind erlaubt in { $channels }.
    { $threads ->
        [0] Ein Spiel läuft dort, wo es eröffnet wird.
       *[other] Jedes Spiel bekommt einen eigenen Thread.
    }
every-channel = allen Kanälen
starters-language = Sprache der Person, die eröffnet
choose-channels = Spiele nur erlauben in…
do-threads-on = Ein Thread für jedes Spiel

forget-question =
    {"**"}Deinen Namen und deine ID aus allem löschen, was der Bot gespeichert hat?**
    Deine Wertungen und Statistiken sind dann für immer weg, auf allen Servern. In laufenden Spielen übernimmt der Computer deinen Platz. Die anderen behalten ihre Spiele, von dir bleibt darin nur die Farbe. Schon gesendete Nachrichten bleiben stehen.
forget-done = Deine Daten sind gelöscht.
forget-cancelled = Nichts wurde gelöscht.
do-forget-me = Vergiss mich
do-keep-me = Abbrechen

posted-below = Der Spielplan steht ganz unten im Kanal.
pace-asked = Das Tempo ändert sich, sobald alle am Tisch zugestimmt haben.

resign-question =
    {"**"}Dieses Spiel verlassen?** Es gibt kein Zurück.
    Gibst du auf, gehen dein Bargeld und deine Hotels an die Bank. Oder du lässt den Computer oder jemand anderen damit weiterspielen.
resign-handed = Der Computer hat deinen Platz.
resign-offered = Die Anfrage ist raus. Bis zur Zusage bleibt es dein Platz.
resign-done = Du hast aufgegeben.
resign-cancelled = Du bist noch im Spiel.

games-title = ### Deine Spiele
games-none = Du spielst gerade nirgends mit. `/hotels start` eröffnet ein Spiel.
games-due = 🔔 { $link } · **du bist dran**, die Frist endet { $when }
games-waiting = 🔔 { $link } · **du bist dran**
games-away = 💤 { $link } · der Computer vertritt dich
games-paused = ⏸️ { $link } · pausiert
games-running = 🎲 { $link } · Zug { $turn }
games-lobby = 🪑 { $link } · noch nicht begonnen
games-shelved = 🗄️ { $link } · in Zug { $turn } beiseitegelegt, aufbewahrt bis { $until }
games-shelved-elsewhere = 🗄️ { $link } · in Zug { $turn } beiseitegelegt. Setz es bis { $until } auf dem dortigen Server fort
games-more = -# Und noch { $count }.

status-title = ### Zug { $turn }: { $player }
status-last-move = Letzter Zug: { $player } würfelt { $roll } und hält auf Feld { $space }.
status-paused = Das Spiel ist pausiert.
status-player = { $player } · { MONEY($cash) } bar · Vermögen **{ MONEY($worth) }** · { $space ->
        [0] auf dem Parkplatz
       *[other] auf Feld { $space } ({ $kind })
    }
status-squares = ; freie Eingangsfelder an { $spaces }
status-for-sale = {"**"}Zu verkaufen**
status-lot = { $hotel }: { MONEY($price) }, auf Feld { $spaces }
status-lines = Die Linie der Bank liegt hinter Feld { $bank }, die des Rathauses hinter { $town_hall }.
status-out = { $player } · raus
status-land = { $hotel }: unbebaut
status-hotel = { $hotel }: { $built } von { $buildings } gebaut, { MONEY($rate) }/Nacht, { $entrances }
status-complete = { $hotel }: komplett mit Freizeitanlage, { MONEY($rate) }/Nacht, { $entrances }
status-entrances = { $count ->
        [0] kein Eingang
        [one] Eingang an { $spaces }
       *[other] Eingänge an { $spaces }
    }
