typed-short-forms = heute abend=heute abends, morgen abend=morgen abends, am abend=abends, abend=abends, morgen früh=morgen morgens, am nachmittag=pm, nachmittag=pm, mittag=12:00, sonnabend=samstag, am=den
typed-leads = um, ab
typed-hour-marks = uhr, h
typed-minute-marks = min
typed-length-leads = in
typed-fillers = den, diesen, dem
typed-unclear = nächsten, nächster, nächste, kommenden, mitternacht
typed-places = hamburg=Europe/Berlin, münchen=Europe/Berlin, köln=Europe/Berlin
