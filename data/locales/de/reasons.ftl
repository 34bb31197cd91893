reason-salary = Grund: Die { MONEY($amount) } musst du nur kassieren.
reason-unclaimed-rent = Grund: Dein Gast zahlt { MONEY($rate) } pro Nacht, aber nur, wenn du kassierst.
reason-double = Grund: Beim anderen Zug könnte der Würfel den Preis auf { MONEY($double) } verdoppeln. Du hast nur { MONEY($cash) }.
reason-gamble = Grund: Das Risiko lohnt sich. Baust du gratis, liegt deine Chance bei { PERCENT($chance_if_free) }.
reason-no-gamble = Grund: Der andere Zug ist unnötig riskant. Verdoppelt der Würfel den Preis, liegt deine Chance bei { PERCENT($chance_if_double) }.
reason-covers-debt = Grund: Das dürfte deine Schulden decken. Beim anderen Verkauf würden etwa { MONEY($shortfall) } fehlen.
reason-forced-sale = Grund: die nächsten Rechnungen. Dein Risiko eines Notverkaufs sinkt von { PERCENT($other_risk) } auf { PERCENT($risk) }.
reason-shut-out = Grund: Das sperrt { $hotel } an Feld { $space } aus.
reason-keeps-square = Grund: So bleibt Feld { $space } für dein Hotel { $hotel } frei.
reason-denies-hotel = Grund: So bekommt kein Gegner { $hotel }.
reason-cars-near = Grund: Gleich kommt ein Gegner vorbei. Das bringt in zwei Zügen etwa { MONEY($amount) } mehr Miete.
reason-worth = Grund: Dein Vermögen aus Bargeld und Hotels ist dann etwa { MONEY($amount) } höher.
reason-rent = Grund: Das dürfte etwa { MONEY($amount) } mehr Miete bringen.
reason-prospect = Grund: was aus { $hotel } werden kann. Ausgebaut bringt es an jedem Eingang { MONEY($top_rate) } pro Nacht.
reason-price = Grund: Dir bleiben etwa { MONEY($amount) } mehr Bargeld, und das zählt hier mehr als das, worauf du verzichtest.
reason-none = Kein einzelner Grund sticht heraus.
reason-none-close = Es ist knapp, und kein einzelner Grund sticht heraus.

compare-nothing = Verzichten
compare-ahead = Du liegst beim Vermögen { MONEY($amount) } vorn, { $rounds ->
        [one] in der letzten Runde
       *[other] { $rounds } Runden vor Schluss
    }.
compare-behind = Du liegst beim Vermögen { MONEY($amount) } zurück, { $rounds ->
        [one] in der letzten Runde
       *[other] { $rounds } Runden vor Schluss
    }.
compare-level = Du liegst beim Vermögen gleichauf, { $rounds ->
        [one] in der letzten Runde
       *[other] { $rounds } Runden vor Schluss
    }.
compare-title = „{ $better }“ statt „{ $other }“, geschätzt:
compare-sale = • Verkauft: { $better } statt { $other }
compare-buyer-you = an dich für { MONEY($amount) }
compare-buyer-rival = an einen Gegner für { MONEY($amount) }
compare-buyer-bank = an die Bank für { MONEY($amount) }
compare-cash = • Übriges Bargeld: { $better } statt { $other }
compare-rent-to-end = • Kassierte Miete bis zum Ende: { $better } statt { $other }
compare-rent-ahead = • Kassierte Miete in { $rounds } Runden: { $better } statt { $other }
compare-bills-to-end = • Gezahlte Miete bis zum Ende: { $better } statt { $other }
compare-bills-ahead = • Gezahlte Miete in { $rounds } Runden: { $better } statt { $other }
compare-lead = • Vorsprung beim Vermögen am Ende: { $better } statt { $other }
compare-risk = • Notverkauf binnen { $rolls } Würfen: { PERCENT($better) } statt { PERCENT($other) }
compare-risk-with-die = • Notverkauf durch den Bauwürfel oder binnen { $rolls } Würfen: { PERCENT($better) } statt { PERCENT($other) }
compare-luck = • Chance nach dem Bauwürfel: { $better } statt { $other }
compare-auction = Gerechnet mit dem Preis, den die Auktion wohl erreicht.
compare-approved = Die Beträge gelten für eine Genehmigung zum Listenpreis.
compare-open-claims = Jetzt fälliges Gehalt und fällige Miete sind eingerechnet.
compare-range = { $worst }–{ PERCENT($best) }
compare-certain = { PERCENT($chance) }
compare-below-zero = −{ MONEY($amount) }

swing-roll = { $player } würfelt { $roll }: Feld { $space } ({ $kind }).
swing-missed = { $player } würfelt { $roll }: keine Miete auf Feld { $space }.
swing-bill = { $player } bucht { $nights ->
        [one] 1 Nacht
       *[other] { $nights } Nächte
    } { $hotel } für { MONEY($amount) }.
swing-bill-and-sale = { $player } schuldet { MONEY($amount) } bei { $hotel }: Notverkauf.
swing-ruin = { $player } schuldet { MONEY($amount) } bei { $hotel }: pleite.
swing-lapse = { $player } verpasst die Miete für { $hotel }.
swing-bought = { $player } ersteigert { $hotel } für { MONEY($amount) }.
swing-unsold = { $player } gibt { $hotel } für { MONEY($amount) } an die Bank.
swing-denied = { $player } darf bei { $hotel } nicht bauen.
swing-approved = { $player } baut bei { $hotel } für { MONEY($amount) }.
swing-double = { $player } zahlt doppelt für { $hotel }: { MONEY($amount) }.
swing-free = { $player } würfelt „gratis“ für { $hotel }.
swing-land = { $player } kauft das Grundstück { $hotel }.
swing-gift = { $player } nimmt einen Gratisbau bei { $hotel }.
swing-facilities = { $player } baut die Freizeitanlage bei { $hotel }.
swing-entrance = { $player } gibt { $hotel } einen Eingang an Feld { $space }.
swing-declined = { $player } verzichtet auf das Angebot.
swing-resigned = { $player } gibt auf.
swing-unclear = In diesem Zug sticht nichts heraus.
