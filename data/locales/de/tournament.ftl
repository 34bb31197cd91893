command-tournament = Ein Spieleabend für 4 bis 64 Leute
command-tournament-pace = Live oder Fernpartie. Ohne Angabe Live
command-tournament-rounds = Wie viele Runden vor dem Finale kommen. Ohne Angabe zwei
command-tournament-rules = Die Regeln für jedes Spiel. Ohne Angabe Blitz
command-tournament-starts = Wie lange die Anmeldung offen ist. Ohne Angabe 15 Minuten, bei Fernpartien einen Tag
switch-minutes-5 = In 5 Minuten
switch-minutes-15 = In 15 Minuten
switch-minutes-60 = In einer Stunde
switch-minutes-1440 = In einem Tag
switch-minutes-4320 = In 3 Tagen

do-sign-up = Anmelden
do-withdraw = Abmelden
do-organise = Leiten
do-my-table = Mein Tisch
do-everyone = Alle
do-rejoin = Wieder mitspielen
do-start-now = Jetzt starten
do-call-off = Absagen
do-remove-entrant = Entfernen
choose-entrant = Jemanden entfernen…

thread-name-round = Runde { $round } · Tisch { $table }
thread-name-final = Turnierfinale

tournament-sign-up =
    ### 🏆 { $name }
    Beginnt { $when }. { $rounds ->
        [one] Eine Runde
       *[other] { $rounds } Runden
    } an Dreier- oder Vierertischen, dann spielen die besten vier das Finale.
tournament-scoring =
    {"**"}Punkte nach Platz:** { $of4 } zu viert, { $of3 } zu dritt, { $of2 } zu zweit.
    {"**"}Gleichstand:** Es zählen Siege, dann das Gesamtvermögen, dann die frühere Anmeldung.
    {"**"}Verlassen:** Wer ein Spiel oder das Turnier verlässt, landet hinter allen, die bleiben.
    {"**"}Kein Zug:** Gehst du vor deinem ersten Zug, gibt es 0 Punkte. Erscheinst du gar nicht, setzt du außerdem aus, bis du dich zurückmeldest.
tournament-limits-live = -# Ein Spiel wird nach Vermögen entschieden, wenn es { $round ->
        [one] eine Stunde
       *[other] { $round } Stunden
    } dauert oder { $still } Minuten stillsteht. Kam es nie in Gang, gibt es { $average } Punkte für alle, die geblieben sind.
tournament-limits-post = -# Ein Spiel wird nach Vermögen entschieden, wenn es { $round } Tage dauert oder { $still ->
        [one] einen Tag
       *[other] { $still } Tage
    } stillsteht. Kam es nie in Gang, gibt es { $average } Punkte für alle, die geblieben sind.
tournament-entered = {"**"}{ $count } angemeldet** · für { $fewest } bis { $most }
tournament-title = ### 🏆 { $name } · { $stage }
tournament-round = Runde { $round } von { $rounds }
tournament-final = Finale
tournament-table = Tisch { $table }
tournament-opening = ⏳ { $table } · öffnet
tournament-playing = 🎲 { $table } · läuft
tournament-table-won = ✅ { $table } · Sieg für { $first }
tournament-table-computer-won = ✅ { $table } · Sieg für einen Computer
tournament-table-finished = ✅ { $table } · beendet
tournament-table-stopped = ➖ { $table } · abgebrochen, ohne Sieg
tournament-table-unplayed = ➖ { $table } · nicht gespielt
tournament-no-threads = ⚠️ Ein Tisch lässt sich noch nicht öffnen, ich versuche es weiter. { $why }
tournament-ends = -# Diese Runde endet spätestens { $when }. Läuft ein Spiel dann noch, entscheidet das Vermögen.
tournament-standings = ### Tabelle
tournament-points = { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
tournament-status-no-show = nicht erschienen
tournament-status-withdrew = abgemeldet
tournament-status-removed = entfernt
tournament-more = …und noch { $count }
tournament-order = -# Die besten vier, die noch dabei sind, spielen das Finale. Bei Gleichstand zählen Siege, dann das Gesamtvermögen.
tournament-order-final = -# Das Finale entscheidet über die vorderen Plätze. Punkte und Vermögen stammen aus den Runden.
tournament-won = ### 🏆 { $winner } gewinnt das Turnier!
tournament-called-off = ### Das Turnier fällt aus
tournament-off-organiser = Die Turnierleitung hat es abgesagt.
tournament-off-too-few = Es braucht { $fewest } Leute, und so viele haben sich nicht angemeldet.
tournament-off-deserted = Zu wenige sind geblieben, um es zu Ende zu spielen.
tournament-off-channel-gone = Sein Kanal wurde gelöscht.
tournament-call =
    ### 🏆 { $stage }
    { $who }: bitte an diesen Tisch.
    -# Die Tabelle steht in { $channel }.

tournament-told-won = 🏆 Dein Hotels-Turnier ist vorbei, { $winner } ist Champion.
tournament-told-off = Dein Hotels-Turnier fällt aus, es gibt keinen Champion. { $why }
tournament-told-not-in-final = Das Finale deines Hotels-Turniers steht fest, und du bist nicht dabei. Ich sage dir, wer gewinnt.
tournament-told-removed = Die Turnierleitung hat dich aus diesem Hotels-Turnier entfernt.
tournament-told-no-show = Du hast in deinem Spiel im Hotels-Turnier nie gezogen. Das gibt 0 Punkte, und dein Turnier ist vorbei.
tournament-told-may-rejoin = Du hast in deinem Spiel im Hotels-Turnier nie gezogen. Das gibt 0 Punkte, und du setzt aus. Willst du zurück, drück **Mein Tisch**, dann **Wieder mitspielen**.
tournament-told-delayed = Dein Tisch im Hotels-Turnier lässt sich noch nicht öffnen. Ich versuche es weiter und rufe dich dann. { $why }
tournament-told-unplayed = Dein Spiel im Hotels-Turnier konnte nicht stattfinden. Du bekommst den Durchschnitt: { $average } Punkte.

tournament-opened = Die Anmeldung ist offen. Es beginnt von selbst, oder früher über **Leiten**. Willst du mitspielen, drück **Anmelden**.
tournament-here = In diesem Kanal gibt es ein Turnier, ich zeige es noch einmal.
tournament-signed-up = Du bist angemeldet. Zum Start rufe ich dich in den Thread deines Tisches.
tournament-rejoined = Ab der nächsten Runde bist du wieder dabei.
tournament-withdraw-question = Das Turnier endgültig verlassen? Du landest hinter allen, die bleiben, und in einem laufenden Spiel übernimmt ein Computer deinen Platz.
tournament-remove-player-question = { $player } endgültig entfernen? Die Person fällt auf den letzten Platz und kann nicht zurück. In einem laufenden Spiel übernimmt ein Computer.
tournament-remove-entrant-question = { $player } endgültig entfernen? Die Person verliert ihren Platz und kann sich nicht wieder anmelden.
tournament-remove-outsider-question = { $player } ist nicht angemeldet. Endgültig ausschließen? Die Person kann sich dann weder anmelden noch an einem Turniertisch sitzen.
tournament-call-off-sign-up-question = Das Turnier endgültig absagen? Die Anmeldungen verfallen. Bisher angemeldet: { $count }.
tournament-call-off-play-question = Das Turnier endgültig absagen? Es gibt dann keine weiteren Runden, keinen Champion und keine Medaillen. Laufende Spiele gehen als normale Spiele weiter. Noch dabei: { $count }.
tournament-withdrawn = Du hast dich abgemeldet.
tournament-you-missed = Du hast in deinem Spiel nie gezogen und setzt daher aus.
tournament-no-table = In dieser Runde hast du keinen Tisch.
tournament-panel =
    ### Turnierleitung
    Noch dabei: { $count }.
tournament-panel-sign-up =
    ### Turnierleitung
    Bisher angemeldet: { $count }. **Jetzt starten** schließt die Anmeldung endgültig und ruft alle an ihre Tische.
tournament-begun = Es geht los. Die Tische werden geöffnet.
tournament-removed = { $player } ist aus dem Turnier entfernt.
tournament-off-done = Es ist abgesagt.

refused-not-an-organiser = Ein Turnier kann nur leiten, wer **Events verwalten** oder **Server verwalten** darf.
refused-needs-threads = Jeder Tisch bekommt einen Thread, also eröffne das Turnier in einem Textkanal.
refused-tournament-cannot-post = Für ein Turnier muss ich von mir aus schreiben können. { $advice }
refused-tournament-over = Dieses Turnier ist vorbei.
refused-tournament-gone = Dieses Turnier ist nicht mehr gespeichert.
refused-tournament-full = Es ist voll: { $most } Leute sind angemeldet.
refused-sign-up-closed = Die Anmeldung ist geschlossen.
refused-too-few-entrants = Zum Start braucht es { $fewest } Leute. Bisher angemeldet: { $count }.
refused-not-entered = Du bist bei diesem Turnier nicht dabei.
refused-entrant-barred = Du wurdest aus diesem Turnier entfernt oder hast es endgültig verlassen und kannst nicht wieder hinein.
refused-table-out-of-reach = Ich konnte seinen Thread nicht erreichen.
refused-table-call = Discord ließ mich nicht in seinen Thread schreiben. Ich brauche hier **Nachrichten in Threads senden**.
refused-entrant-in = Du bist schon dabei.
refused-entrant-withdrew = Du hast dich von diesem Turnier abgemeldet.
refused-entrant-removed = Die Turnierleitung hat dich aus diesem Turnier entfernt.

noted-time-called = ⏰ Das Turnier kann nicht länger auf dieses Spiel warten.
ended-time-called = Nach { turn-count } ist die Zeit um. Das größte Vermögen gewinnt.

trophy-champion = TURNIERSIEG
trophy-footer = Hotels · { $players } Personen · { $games ->
        [one] 1 Spiel
       *[other] { $games } Spiele
    }
trophy-unnamed = Unbekannter Gast
alt-trophy = Ein goldener Pokal auf einem Podest, für ein Turnier. Personen: { $players }. Spiele: { $games }.
alt-trophy-place = Platz { $place }: { $player }.
