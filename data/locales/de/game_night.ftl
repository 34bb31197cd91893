command-tournament-name = Wie es heißt
command-tournament-when = Wann es beginnt, in der Zeitzone des Servers: Freitag 20:00, morgen 20:30 oder 31.12. 19:30
command-tournament-repeat = Eröffnet das nächste von selbst. Ohne Angabe nur einmal
switch-repeat-weekly = Jede Woche
switch-repeat-monthly = Jeden Monat

refused-time-unreadable = Darin erkenne ich keinen Tag mit Uhrzeit. Versuch `Freitag 20:00`, `morgen 20:30`, `31.12. 19:30` oder `in 2 Stunden`, ohne Zeitzone.
refused-time-needs-hour = Ich brauche einen Tag und eine klare Uhrzeit, etwa `Freitag 20:00` oder `morgen 20:30`.
refused-time-which-half = Morgens oder abends? Schreib es im 24-Stunden-Format, etwa `20:00` oder `08:00`.
refused-time-which-day = Da kommen zwei Tage infrage. Schreib `heute` oder nenn den Monat, etwa `5. März 20:00`. Für Mitternacht schreib `23:59`.
refused-time-wrong-weekday = Dieses Datum fällt auf einen anderen Wochentag. Welchen Tag meinst du?
refused-time-clocks-change = In der Nacht ist Zeitumstellung, diese Uhrzeit gibt es zweimal oder gar nicht. Wähl eine andere.
refused-time-past = Das war { $when }. Wähl einen Termin in der Zukunft.
refused-time-too-far = Das ist erst { $when }. Wähl einen Termin in den nächsten { $days } Tagen.
refused-tournament-already-here = In diesem Kanal gibt es schon ein Turnier. `/hotels tournament` zeigt es.
refused-two-starts = Gib entweder `when` oder `starts` an, nicht beides.
refused-tournament-name-too-long = Ein Name darf bis zu { $most } Zeichen haben.
refused-too-late-to-admit = Vor dem Finale bleibt keine Runde mehr für Nachzügler.
refused-latecomer-in = Diese Person ist schon dabei.
refused-latecomer-out = Diese Person wurde aus dem Turnier entfernt oder hat es endgültig verlassen und kann nicht mehr hinein.

do-post-sign-up = Anmeldung öffnen
do-another-time = Anderer Termin
do-move-start = Verschieben
do-stop-repeating = Nicht wiederholen
do-admit = Nachzügler zulassen
choose-latecomer = Wer kommt noch dazu?

tournament-unnamed = Turnier
start-form-title = Wann geht es los?
start-field = Tag und Uhrzeit
start-field-about = In der Zeitzone des Servers, { $zone }
start-field-example = Freitag 20:00
start-question =
    ### 🏆 { $name }
    Es würde nach deiner Uhr am **{ $date }** beginnen, also { $when }. Stimmt das?
start-read-in = -# Das ist { $hour } in der Zeitzone des Servers, { $zone }. Wer den Server verwaltet, kann sie mit `/hotels settings` ändern.
start-then = 🔁 Danach am { $second }, am { $third } und so weiter.
start-only-this-one = Nur dieses wird verschoben. Die folgenden behalten Tag und Uhrzeit.
start-no-event = -# Mit der Berechtigung **Events erstellen** würde ich es auch in die Events des Servers eintragen.
tournament-date = 📅 { $date }
tournament-repeats-weekly = 🔁 Jede Woche
tournament-repeats-monthly = 🔁 Jeden Monat
tournament-repeat-goes-on = Das nächste wird trotzdem eröffnet. Soll ganz Schluss sein, drück zuerst **Nicht wiederholen**.
tournament-repeat-ended = Es wird nicht mehr wiederholt: { $count } in Folge sind ausgefallen. `/hotels tournament` eröffnet ein neues.
tournament-repeat-stopped = Dieses ist das letzte. Es findet noch statt.
tournament-moved = Es beginnt jetzt am { $date }. Ich sage allen Angemeldeten Bescheid.
tournament-admit-question = Nachzügler spielen ab der nächsten Runde mit und starten ohne Punkte.
tournament-admitted = { $player } spielt ab der nächsten Runde mit.
tournament-told-reminder = ⏰ { $name } beginnt { $when }. Ich rufe dich an deinen Tisch.
tournament-told-reminder-too-few = ⏰ { $name } beginnt { $when }, wenn { $fewest } Leute angemeldet sind. Bisher: { $count }. Bring jemanden mit!
tournament-told-moved = 📅 { $name } wurde auf { $date } verschoben. Wenn du nicht kannst, drück **Abmelden**.
tournament-told-admitted = Die Turnierleitung hat dich zu diesem Hotels-Turnier zugelassen. In der nächsten Runde rufe ich dich an deinen Tisch.
event-unnamed = Hotels-Turnier
event-about = Ein Turnier im Brettspiel Hotels. Zum Mitspielen drück „Anmelden“ in { $channel }.
