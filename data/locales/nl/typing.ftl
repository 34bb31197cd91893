typed-short-forms = vanavond=vandaag 's avonds, vanmiddag=vandaag 's middags, morgenavond=morgen 's avonds, morgenmiddag=morgen 's middags, morgenochtend=morgen 's ochtends, vrijdagavond=vrijdag 's avonds, zaterdagavond=zaterdag 's avonds, zondagavond=zondag 's avonds, 's morgens='s ochtends, aanstaande=deze
typed-leads = om
typed-hour-marks = uur, u
typed-minute-marks = min
typed-length-leads = over
typed-fillers = op, deze
typed-unclear = volgende, volgend, middernacht
typed-places = rotterdam=Europe/Amsterdam, den haag=Europe/Amsterdam, antwerpen=Europe/Brussels
