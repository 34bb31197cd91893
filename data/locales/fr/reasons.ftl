reason-salary = Pourquoi : il suffit de réclamer les { MONEY($amount) } pour les toucher.
reason-unclaimed-rent = Pourquoi : ce séjour te rapporte { MONEY($rate) } la nuit, mais seulement si tu réclames le loyer.
reason-double = Pourquoi : avec l’autre coup, le dé pourrait doubler le prix, à { MONEY($double) }. Tu n’as que { MONEY($cash) }.
reason-gamble = Pourquoi : le pari en vaut la peine. Si le dé t’offre les travaux, tes chances sont de { PERCENT($chance_if_free) }.
reason-no-gamble = Pourquoi : l’autre coup est un pari inutile. Si le dé en double le prix, tes chances sont de { PERCENT($chance_if_double) }.
reason-covers-debt = Pourquoi : cela devrait régler ta dette. Avec l’autre vente, il te manquerait environ { MONEY($shortfall) }.
reason-forced-sale = Pourquoi : les loyers à payer bientôt. Ton risque de vente forcée tombe de { PERCENT($other_risk) } à { PERCENT($risk) }.
reason-shut-out = Pourquoi : cela prive { $hotel } de la case { $space }.
reason-keeps-square = Pourquoi : cela laisse la case { $space } à ton hôtel { $hotel }.
reason-denies-hotel = Pourquoi : ainsi, { $hotel } échappe à tes adversaires.
reason-cars-near = Pourquoi : un adversaire va passer par là. Cela fait environ { MONEY($amount) } de loyers en plus d’ici deux tours.
reason-worth = Pourquoi : ta fortune, argent et hôtels compris, y gagne environ { MONEY($amount) }.
reason-rent = Pourquoi : cela devrait rapporter environ { MONEY($amount) } de loyers en plus.
reason-prospect = Pourquoi : { $hotel } a de l’avenir. Une fois achevé, cet hôtel facture { MONEY($top_rate) } la nuit à chaque entrée.
reason-price = Pourquoi : tu gardes environ { MONEY($amount) } de plus en poche, ce qui compte ici davantage que ce que tu laisses.
reason-none = Aucune raison ne se détache.
reason-none-close = L’écart est mince, et aucune raison ne se détache.

compare-nothing = Ne rien prendre
compare-ahead = En fortune, tu as { MONEY($amount) } d’avance, { $rounds ->
        [one] dans la dernière manche
       *[other] à { $rounds } manches de la fin
    }.
compare-behind = En fortune, tu as { MONEY($amount) } de retard, { $rounds ->
        [one] dans la dernière manche
       *[other] à { $rounds } manches de la fin
    }.
compare-level = Les fortunes sont à égalité, { $rounds ->
        [one] dans la dernière manche
       *[other] à { $rounds } manches de la fin
    }.
compare-title = Prévisions pour « { $better } » contre « { $other } » :
compare-sale = • Vente : { $better } contre { $other }
compare-buyer-you = à toi pour { MONEY($amount) }
compare-buyer-rival = à un adversaire pour { MONEY($amount) }
compare-buyer-bank = à la Banque pour { MONEY($amount) }
compare-cash = • Argent restant : { $better } contre { $other }
compare-rent-to-end = • Loyers touchés d’ici la fin : { $better } contre { $other }
compare-rent-ahead = • Loyers touchés en { $rounds } manches : { $better } contre { $other }
compare-bills-to-end = • Loyers payés d’ici la fin : { $better } contre { $other }
compare-bills-ahead = • Loyers payés en { $rounds } manches : { $better } contre { $other }
compare-lead = • Avance en fortune à la fin : { $better } contre { $other }
compare-risk = • Vente forcée d’ici { $rolls ->
        [one] { $rolls } lancer
       *[other] { $rolls } lancers
    } : { PERCENT($better) } contre { PERCENT($other) }
compare-risk-with-die = • Vente forcée, à cause du dé ou d’ici { $rolls ->
        [one] { $rolls } lancer
       *[other] { $rolls } lancers
    } : { PERCENT($better) } contre { PERCENT($other) }
compare-luck = • Chances après le dé du permis : { $better } contre { $other }
compare-auction = Ces chiffres supposent que les enchères atteignent le prix attendu.
compare-approved = Les sommes supposent un permis accordé au prix normal.
compare-open-claims = Les sommes incluent le salaire ou le loyer dû en ce moment.
compare-range = { $worst }–{ PERCENT($best) }
compare-certain = { PERCENT($chance) }
compare-below-zero = −{ MONEY($amount) }

swing-roll = { $player } fait { $roll } et s’arrête case { $space } ({ $kind }).
swing-missed = { $player } fait { $roll } et évite toute entrée (case { $space }).
swing-bill = { $player } passe { $nights ->
        [one] { $nights } nuit
       *[other] { $nights } nuits
    } à { $hotel }, pour { MONEY($amount) }.
swing-bill-and-sale = { $player } doit { MONEY($amount) } à { $hotel } : vente forcée.
swing-ruin = { $player } doit { MONEY($amount) } à { $hotel } et fait faillite.
swing-lapse = { $player } ne réclame pas le loyer à { $hotel }.
swing-bought = { $player } remporte { $hotel } pour { MONEY($amount) }.
swing-unsold = { $player } cède { $hotel } à la Banque : { MONEY($amount) }.
swing-denied = { $player } se voit refuser le permis à { $hotel }.
swing-approved = { $player } construit à { $hotel }, pour { MONEY($amount) }.
swing-double = { $player } paie le double à { $hotel } : { MONEY($amount) }.
swing-free = { $player } construit gratis à { $hotel }, grâce au dé.
swing-land = { $player } achète le terrain { $hotel }.
swing-gift = { $player } prend un bâtiment gratuit à { $hotel }.
swing-facilities = { $player } ajoute la base de loisirs à { $hotel }.
swing-entrance = { $player } pose une entrée pour { $hotel }, case { $space }.
swing-declined = { $player } laisse passer l’occasion.
swing-resigned = { $player } abandonne.
swing-unclear = Aucun coup ne se détache dans ce tour.
