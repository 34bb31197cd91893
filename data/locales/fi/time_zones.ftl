refused-time-zone-unknown = En tunne sitä aikavyöhykettä. Kirjoita maasi tai sen pääkaupunki, kuten `Suomi` tai `Helsinki`, tai vyöhykkeen nimi, kuten `Europe/Helsinki`.
refused-time-zone-ambiguous = Se sopii { $count } aikavyöhykkeeseen, kuten näihin: { $zones }. Kirjoita tarkoittamasi vyöhyke tai sen kaupunki.
