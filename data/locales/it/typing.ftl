typed-short-forms = stasera=oggi di sera, di sera=sera, della sera=sera, sera=di sera, del mattino=mattina, di mattina=mattina, mattina=di mattina, del pomeriggio=pomeriggio, di pomeriggio=pomeriggio, pomeriggio=pm, mezzogiorno=12:00, fra=tra, dopodomani=tra 2 giorni
typed-leads = alle, alle ore, ore, h
typed-hour-marks = h
typed-minute-marks = min
typed-length-leads = tra
typed-fillers = a, il, l', questo, questa
typed-unclear = prossimo, prossima, mezzanotte
typed-places = milano=Europe/Rome, napoli=Europe/Rome, torino=Europe/Rome, berna=Europe/Zurich
