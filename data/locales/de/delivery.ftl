ping-turn = { $who }, du bist bei Hotels dran.
ping-stay = { $who }, du bist in einem Hotel zu Gast. Würfle die Nächte aus.
ping-debt = { $who }, du hast bei Hotels eine offene Rechnung.
ping-bid = { $who }, ein Hotel wird versteigert. Bieten oder passen?
ping-reminder = { $who }, deine Zeit bei Hotels läuft ab.
ping-resumed = { $who }, dein Hotels-Spiel geht weiter.
ping-invited = { $who }, du bist zu einem Hotels-Spiel eingeladen.
ping-offer = { $who }, dir wird ein Platz in einem Hotels-Spiel angeboten.
ping-declined = { $who }, dein Angebot bei Hotels wurde abgelehnt. Du behältst deinen Platz.
ping-stop-vote = { $who }, in deinem Hotels-Spiel wird über den Abbruch abgestimmt.
ping-pace-vote = { $who }, in deinem Hotels-Spiel wird über das Tempo abgestimmt.
ping-away = { $who }, der Computer vertritt dich bei Hotels, bis du zurück bist.
ping-set-aside = { $who }, dein Hotels-Spiel wurde beiseitegelegt. `/hotels games` setzt es fort.
ping-lobby-expired = { $who }, deine Hotels-Lobby wurde geschlossen, ohne dass ein Spiel begann.
ping-closing-soon = { $who }, dein Hotels-Spiel wird in { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    } abgebrochen, wenn niemand weiterspielt. `/hotels games` findet es.
ping-over = { $who }, dein Hotels-Spiel ist vorbei.

picture-refused = Discord hat das Bild hier abgelehnt, daher alles in Worten. Die Moderation kann meine Berechtigung **Dateien anhängen** und die Upload-Limits des Servers prüfen.
upload-refused = Discord hat die Datei hier abgelehnt. Die Moderation kann die Upload-Limits des Servers prüfen.
not-shown = Discord ließ mich den Tisch nicht zeigen. `/hotels board` versucht es noch einmal.
permission-connect = **Verbinden**
cannot-post-no-bot = Dieser Server hat meine Befehle, aber nicht mich. Daher kann ich nach einem Klick nur 15 Minuten lang schreiben. Für das Tempo **Live** reicht das. Für ein langsameres bitte die Moderation, [mich zum Server hinzuzufügen](<{ $link }>).
cannot-post-private-thread = Ich bin nicht in diesem privaten Thread und kann daher nach einem Klick nur 15 Minuten lang schreiben. Für das Tempo **Live** reicht das. Für ein langsameres erwähne hier { $bot }, dann bin ich dabei.
refused-cannot-post = { $advice }

names-blocked = AutoMod hat hier ein Wort blockiert, daher lasse ich die Namen weg.
post-blocked = AutoMod hat hier meine Nachricht blockiert, vielleicht wegen eines Namens.
thread-name-plain = Hotels

refused-threads-too-fast = Discord begrenzt, wie schnell ich hier Threads öffnen darf. In ein paar Minuten geht es wieder.
refused-too-many-threads = Dieser Server hat so viele aktive Threads, wie Discord erlaubt. Die Moderation kann welche schließen.
refused-thread-title-blocked = AutoMod hat hier den Titel des Threads blockiert. Die Moderation kann das Wort „Hotels“ zulassen.
refused-thread-no-permission = Für einen Thread brauche ich hier **Öffentliche Threads erstellen**. Die Moderation kann das erlauben.
refused-thread-no-access = Für einen Thread brauche ich hier **Kanal anzeigen**. Die Moderation kann das erlauben.
refused-thread-wrong-channel = In so einem Kanal gibt es keine Threads. Nimm einen Textkanal.
refused-thread-channel-gone = Der Kanal wurde gelöscht, dort lässt sich kein Thread mehr öffnen.
refused-thread-unanswered = Discord hat auf meine Bitte um einen Thread nicht geantwortet. Meist geht es nach ein paar Minuten wieder.
refused-thread-declined = Discord hat den Thread abgelehnt, den Grund kenne ich nicht. Wer diesen Bot betreibt, findet den Fehler im Log.

play-from-channel = Meine Züge kommen in den Kanal
about-play-from-channel = Du wirst dort gepingt. Das gilt auch für neue Spiele.
play-from-this-game = Meine Züge kommen per Direktnachricht
about-play-from-this-game = In diesem Spiel. Im Kanal wirst du nicht mehr gepingt.
play-from-all-games = Per Direktnachricht, in allen Spielen
about-play-from-all-games = In jedem Spiel, das langsamer als Live ist, jetzt und später.
chose-play-from-channel = 💬 Du wirst im Kanal dieses Spiels gepingt.
chose-play-from-this-game = 📬 Erledigt. Deine Züge in diesem Spiel kommen jetzt per Direktnachricht.
chose-play-from-all-games = 📬 Erledigt. Deine Züge in allen langsameren Spielen kommen jetzt per Direktnachricht.
direct-messages-hello-this-game = 📬 Deine Züge aus { $channel } kommen hierher. Unter **Mehr** änderst du das.
direct-messages-hello-all-games = 📬 Deine Züge aus jedem Spiel, das langsamer als Live ist, kommen hierher. Mit `/hotels me` änderst du das.
direct-messages-heading = Dein Spiel in { $channel }
direct-messages-ended = -# Das Spiel in { $channel } kommt nicht mehr hierher.
direct-messages-stopped = { $who }, ab jetzt pinge ich dich hier. { $why }
refused-direct-messages-closed = Discord lässt mich dir nicht schreiben. Erlaube Direktnachrichten in den **Privatsphäreeinstellungen** dieses Servers und wähl dann noch einmal.
refused-direct-messages-limited = Laut Discord öffne ich gerade zu viele Direktnachrichten. Wähl später noch einmal.
refused-direct-messages-unanswered = Discord hat nicht geantwortet, als ich dir schrieb. Nichts hat sich geändert, bitte versuch es noch einmal.
refused-no-direct-messages = Nur ein gemeinsames Spiel, das langsamer als Live ist, kann per Direktnachricht kommen.
refused-which-game = Du hast hier mehrere Spiele, und ich weiß nicht, welches du meinst. Nimm die Buttons unter dessen Spielplan oder diesen Befehl in dessen Kanal.
refused-left-the-server = Du bist nicht mehr auf dem Server dieses Spiels und kannst daher nicht mitspielen.
