refused-game-over = Dieses Spiel ist vorbei. `/hotels start` eröffnet ein neues.
refused-not-in-game = Du bist aus diesem Spiel ausgeschieden.
refused-not-your-turn = { $player } ist dran.
refused-roll-first = Würfle zuerst.
refused-already-rolled = Du hast in diesem Zug schon gewürfelt.
refused-not-on-offer = Das ist nicht mehr zu haben.
refused-not-enough-cash = Das kostet { MONEY($price) }, und du hast { MONEY($cash) }.
refused-square-not-open = Dieses Eingangsfeld ist für dieses Hotel nicht frei.
refused-facilities-not-ready = Die Freizeitanlage gibt es nur einmal je Hotel, und nur für ein eigenes Hotel mit allen Gebäuden und einem Eingang.
refused-claim-closed = Dieser Anspruch ist weg: Er wurde genutzt, oder die nächste Person hat gewürfelt.
refused-not-your-claim = Diesen Anspruch hat { $player }.
refused-bill-comes-first = Erst muss { $player } die Rechnung begleichen.
refused-no-such-bill = Dieser Schritt der Rechnung ist vorbei.
refused-not-your-bill = Diese Rechnung geht an { $player }.
refused-not-your-hotel = Du kannst nur ein eigenes Hotel versteigern.
refused-no-auction = Diese Auktion ist vorbei.
refused-your-own-lot = Beim eigenen Hotel kannst du weder bieten noch passen.
refused-already-passed = Du hast gepasst, und das ist für dieses Hotel endgültig.
refused-already-highest = Dein Gebot ist das höchste. Warte auf die anderen.
refused-priced-out = Das Mindestgebot ist { MONEY($lowest) }, und du hast { MONEY($cash) }.
refused-bid-too-low = Das Mindestgebot ist jetzt { MONEY($lowest) }.
refused-bid-not-in-notes = Geboten wird in Schritten von { MONEY($note) }.

refused-stale = Das Spiel ist schon weiter als dieser Button. Nimm die neueste Nachricht oder `/hotels board`.
refused-spectator = Du spielst hier nicht mit. In einem anderen Kanal kannst du ein eigenes Spiel eröffnen.
refused-roll-held = Dein Wurf wartet ein paar Sekunden auf einen offenen Anspruch und kommt dann von selbst.
refused-not-an-amount = Das ist kein Geldbetrag. Schreib eine ganze Zahl, etwa 3000 oder { MONEY(3000) }.
refused-not-begun = Das Spiel hat noch nicht begonnen. Mit „Verlassen“ gibst du deinen Platz frei.
refused-already-begun = Das Spiel hat schon begonnen.
refused-already-seated = Du bist schon { $colour }.
refused-colour-taken = { $colour } ist vergeben.
refused-not-seated = Du hast hier keinen Platz. Wähl zuerst eine Farbe.
refused-last-seat = Der letzte Platz bleibt für einen Menschen frei.
refused-too-few-players = Es müssen mindestens zwei mitspielen, darunter ein Mensch.
refused-cannot-stop = { $guild ->
        [0] Über den Abbruch entscheidet nur, wer noch mitspielt.
       *[other] Über den Abbruch entscheidet nur, wer noch mitspielt oder „Kanäle verwalten“ darf.
    }
refused-cannot-close-lobby = { $guild ->
        [0] Diese Lobby kann nur schließen, wer sie eröffnet hat.
       *[other] Diese Lobby kann nur schließen, wer sie eröffnet hat oder „Kanäle verwalten“ darf.
    }
refused-cannot-remove = { $guild ->
        [0] Jemanden entfernen kann nur, wer diese Lobby eröffnet hat.
       *[other] Jemanden entfernen kann nur, wer diese Lobby eröffnet hat oder „Kanäle verwalten“ darf.
    }
refused-already-gone = Diese Person ist nicht mehr in der Lobby.
refused-rule-fixed-by-pace = In Fernpartien wird immer automatisch kassiert. Wähl erst ein anderes Tempo.
refused-shelved = Dieses Spiel ist beiseitegelegt. Wer mitspielt, kann es über `/hotels games` fortsetzen.
refused-already-resumed = Dieses Spiel wurde schon fortgesetzt. `/hotels games` führt hin.
refused-another-server = Ein Spiel lässt sich nur auf dem Server fortsetzen, auf dem es begann.
refused-channel-in-use = In diesem Kanal läuft schon ein Spiel. `/hotels board` holt es wieder nach unten.
refused-channel-idle = In diesem Kanal steht ein Spiel still: { $link }
    Kommt niemand dorthin zurück, kannst du hier { $when } ein neues eröffnen. Wer mitspielt, kann es mit `/hotels stop` früher abbrechen.
refused-lobby-is-open = Deine Lobby ist schon offen: { $link }
    Starte das Spiel oder schließ sie dort mit `/hotels stop`.
refused-too-many-lobbies = Du hast schon { $most } Lobbys offen. Starte eine oder schließ eine mit `/hotels stop`.
    { $links }
refused-already-agreed = Du hast dem Abbruch zugestimmt. Das Spiel endet, wenn die anderen es auch tun.
refused-same-pace = Das ist schon das Tempo.
refused-already-agreed-on-pace = Du hast zugestimmt. Das Tempo ändert sich, wenn die anderen es auch tun.
refused-nothing-to-decline = Der Wurf wartet auf keinen Anspruch von dir.
refused-no-rent-due = An deinen Eingängen ist gerade kein Gast.
refused-paused = Das Spiel ist pausiert. Alle am Tisch können „Fortsetzen“ drücken.
refused-already-paused = Das Spiel ist schon pausiert.
refused-not-paused = Das Spiel ist nicht pausiert.
refused-no-pauses-left = Du hast deine { $most } Pausen in diesem Spiel verbraucht. Jemand anders am Tisch kann für dich pausieren.
refused-no-time-to-undo = Der Zug gilt: Deine Zeit für diese Entscheidung ist um.
refused-too-late-to-undo = Zum Zurücknehmen ist es zu spät, das Spiel ist schon weiter.
refused-not-your-undo = Das kann nur { $player } zurücknehmen.
refused-not-away = Du sitzt schon auf deinem Platz.
refused-not-your-offer = Dieser Platz wird nicht dir angeboten.
refused-friend-has-played = Wer in diesem Spiel schon einen Platz hatte, bekommt keinen zweiten.
refused-friend-is-a-bot = Wähl einen Menschen. Ein Bot kann keinen Platz übernehmen.
refused-hints-off = An diesem Tisch sind Tipps aus.

refused-no-game = In diesem Kanal läuft kein Spiel. `/hotels start` eröffnet eins.
refused-channel-taken = In diesem Kanal läuft schon ein Spiel: { $link }
    `/hotels board` holt es wieder nach unten.
refused-thread-locked = Dieser Thread ist gesperrt. Entsperre ihn oder nimm einen anderen.
refused-missing-permissions = Zum Spielen brauche ich hier { $permissions }. Bitte die Moderation, mir { $count ->
        [one] diese Berechtigung
       *[other] diese Berechtigungen
    } in diesem Kanal zu geben.
refused-channel-not-allowed = Auf diesem Server wird Hotels in { $channels } gespielt.
refused-not-a-manager = Diese Einstellungen kann nur ändern, wer **Server verwalten** darf.
refused-not-your-rematch = Die Revanche ist für alle, die mitgespielt haben. Wähl eine freie Farbe oder eröffne ein Spiel mit `/hotels start`.
refused-game-gone = Dieses Spiel ist nicht mehr gespeichert. `/hotels start` eröffnet ein neues.
refused-replay-coming = Dein Replay ist in Arbeit.
refused-replays-busy = Gerade sind mehrere Replays in Arbeit. Bitte versuch es in einer Minute noch einmal.
refused-too-large = Die Datei wäre größer, als Discord hier erlaubt.
refused-unreadable = Dieses Spiel ist beschädigt und kann nicht weitergehen. `/hotels start` eröffnet ein neues.
refused-slow-down = Langsam, das wurde nicht ausgeführt. Du kannst in { $seconds } Sekunden { $most }-mal drücken, und die Antwort braucht einen Moment.
refused-restarting = Der Bot startet neu, nichts wurde geändert. Bitte versuch es gleich noch einmal.
refused-too-busy = Der Bot ist gerade überlastet und hat das nicht ausgeführt. Bitte versuch es in ein paar Sekunden noch einmal.
refused-unknown-hotel = Nenn genau ein Hotel. Es gibt { $hotels }.

permission-view_channel = **Kanal anzeigen**
permission-send_messages = **Nachrichten senden**
permission-send_messages_in_threads = **Nachrichten in Threads senden**
permission-create_public_threads = **Öffentliche Threads erstellen**
permission-attach_files = **Dateien anhängen**

error-not-stored = Die Datenbank hat nicht geantwortet, nichts wurde geändert. Bitte versuch es noch einmal.
error-unsure = Die Datenbank meldet sich nicht mehr. Ob es geklappt hat, zeigt gleich der Spielplan.
error-unexpected = Bei mir ist etwas schiefgegangen. `/hotels board` zeigt, wie das Spiel steht.

do-never-mind = Doch nicht
never-mind = Nichts hat sich geändert.
