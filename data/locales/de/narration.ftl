told-first = { $player } beginnt, mit einer { $roll }.
told-moved = { $player } würfelt { $die }{ $roll }{ $bumps ->
        [0] {""}
        [one] , überholt ein Auto
       *[other] , überholt { $bumps } Autos
    }: Feld { $space } ({ $kind }).
told-end-turn = { $player } beendet den Zug.
told-land-bought = { $player } kauft { $hotel } für { MONEY($amount) }.
told-land-taken = { $player } übernimmt { $hotel } von { $other } für { MONEY($amount) }.
buildings = { $count } Gebäude
told-planning-denied = { $player } darf bei { $hotel } nicht bauen: { $die }**abgelehnt**.
told-planning-approved = { $player } baut { $die }{ buildings } bei { $hotel } für { MONEY($cost) }.
told-planning-double = { $player } zahlt { $die }**doppelt** für { buildings } bei { $hotel }: { MONEY($cost) }.
told-planning-free = { $player } baut { $die }**gratis** { buildings } bei { $hotel }.
told-free-building = { $player } baut gratis bei { $hotel }, jetzt { MONEY($rate) }/Nacht.
told-facilities = { $player } baut die Anlage bei { $hotel } für { MONEY($amount) }.
told-new-rent = { $told } Jetzt { MONEY($rate) }/Nacht.
told-entrance = { $player } kauft Eingang { $space } für { $hotel }: { MONEY($price) }.
told-free-entrance = { $player } nimmt Gratiseingang { $space } für { $hotel }.
told-salary = { $other } kassiert { MONEY($amount) } Gehalt.
told-rent-claimed = { $player } verlangt Miete.
told-nights = { $player } bucht { $die }{ $nights ->
        [one] 1 Nacht
       *[other] { $nights } Nächte
    } { $hotel }: **{ MONEY($amount) }**.
told-lost-salary = { $player } verpasst { MONEY($worth) } Gehalt.
told-lost-rent = { $player } verpasst Miete für { $hotels }: { MONEY($worth) }/Nacht.
told-lost-entrances = { $player } kauft keinen Eingang für { $hotels }.
told-bid = { $player } bietet { MONEY($amount) }.
told-pass = { $player } passt.
told-sold = { $player } ersteigert { $hotel } von { $other } für { MONEY($amount) }.
told-sold-to-bank = Kein Gebot: Die Bank zahlt { MONEY($amount) } an { $other } und räumt { $hotel }.
told-auction-void = Die Auktion für { $hotel } entfällt.
told-bankrupt = { $player } ist **pleite**.
told-resigned = { $player } gibt auf.
told-stopped = Das Spiel ist abgebrochen.
told-picked = { $player } wählt { $hotel } für { MONEY($price) }.
told-stay = { $player } zahlt { MONEY($amount) } an { $other } für { $die }{ $nights ->
        [one] 1 Nacht
       *[other] { $nights } Nächte
    } { $hotel }.
told-rent = { $player } zahlt { MONEY($amount) } Miete an { $other } ({ $hotel }).
told-building = { $player } zahlt { MONEY($amount) } für den Bau bei { $hotel }.
told-turn = Zug { $turn }
nameless = Ohne Namen

noted-timed-out = ⏰ Zeit um: Der Computer zieht für { $player }.
noted-away = ⏰ Wieder Zeit um: Der Computer vertritt { $player } bis zur Rückkehr.
noted-back = { $player } ist zurück.
noted-reminder = ⏰ Die Zeit läuft ab.
noted-undone = { $player } nimmt „{ $move }“ zurück.
noted-paused = { $player } pausiert das Spiel.
noted-resumed = { $player } setzt das Spiel fort.
noted-offered = { $player } bietet { $friend } den Platz an.
noted-offer-declined = { $friend } lehnt den Platz von { $player } ab.
noted-offer-withdrawn = { $player } zieht das Angebot an { $friend } zurück.
noted-handed-over = { $player } übernimmt für { $former }.
noted-stop-proposed = { $player } will abbrechen.
noted-stop-agreed = { $player } stimmt dem Abbruch zu.
noted-played-on = { $player } will weiterspielen: kein Abbruch.
noted-vote-lapsed = Wechsel am Tisch: Die Abstimmung über den Abbruch entfällt.
noted-moderator-stopped = 🛑 { $player } bricht das Spiel als Moderation ab.
noted-finish-asked = { $player } lässt die Computer zu Ende spielen.
noted-set-aside = Das Spiel ist beiseitegelegt.
noted-removed = { $player } entfernt { $other } aus der Lobby.
noted-lobby-closed = { $player } hat die Lobby geschlossen.
noted-lobby-expired = Niemand hat gestartet, die Lobby ist geschlossen.
noted-abandoned = Seit 30 Tagen hat niemand gespielt.
noted-closing-soon = ⏰ Dieses Spiel wird in { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    } abgebrochen, wenn niemand zurückkommt.
noted-pace-proposed = { $player } schlägt ein anderes Tempo vor: { $pace }.
noted-pace-kept = { $player } will beim Tempo bleiben.
noted-pace-changed = ⏳ Neues Tempo: { $pace }.

digest = { $player } { $deeds }.
digest-comma = {", "}
digest-and = { $others } und { $last }
digest-more = Noch { $count } mehr im Verlauf.
digest-much-more = Viel mehr im Verlauf.
did-drive = fährt auf { $space }
did-pick = wählt { $hotel }
did-buy-land = kauft { $hotel }
did-take-land = übernimmt { $hotel } von { $other }
did-build = baut { $count }× bei { $hotel }{ $face ->
        [free] {" "}gratis
        [double] {" "}zum doppelten Preis
       *[approved] {""}
    }
did-open = baut { $hotel } ({ MONEY($rate) }/Nacht)
did-raise = erhöht { $hotel } von { MONEY($before) } auf { MONEY($rate) }/Nacht
did-get-building = baut gratis bei { $hotel } ({ MONEY($rate) }/Nacht)
did-get-denied = darf bei { $hotel } nicht bauen
did-add-entrance = gibt { $hotel } { $count ->
        [one] einen Eingang an { $space }
       *[other] { $count } Eingänge
    }
did-pay-rent = zahlt { MONEY($amount) } an { $other } ({ $count ->
        [one] { $hotel }
       *[other] { $count }× { $hotel }
    })
did-draw-salary = kassiert { MONEY($amount) } Gehalt
did-miss-rent = verpasst Miete ({ MONEY($amount) }/Nacht)
did-miss-salary = verpasst { MONEY($amount) } Gehalt
did-owe = kann { MONEY($amount) } nicht zahlen
did-win-auction = ersteigert { $hotel } von { $other } für { MONEY($amount) }
did-lose-to-bank = verliert { $hotel } an die Bank
did-leave-bankrupt = geht **pleite**
did-leave-resigned = gibt auf
