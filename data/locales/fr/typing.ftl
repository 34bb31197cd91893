typed-short-forms = ce soir=aujourd'hui soir, du soir=soir, ce matin=aujourd'hui matin, du matin=matin, de l'après-midi=pm, après-midi=pm, midi=12:00, 1er=1
typed-leads = à, vers
typed-hour-marks = h, heure, heures
typed-minute-marks = min, mn
typed-length-leads = dans
typed-fillers = le, ce
typed-unclear = prochain, prochaine, minuit
typed-places = lyon=Europe/Paris, marseille=Europe/Paris, genève=Europe/Zurich, berne=Europe/Zurich
