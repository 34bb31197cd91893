typed-short-forms = esta noche=hoy de la noche, esta tarde=hoy de la tarde, por la noche=de la noche, por la tarde=de la tarde, por la mañana=de la mañana, mediodía=12:00, dentro de=en, pasado mañana=en 2 días
typed-leads = a las, a la
typed-hour-marks = h, hs, hrs, horas
typed-minute-marks = min
typed-length-leads = en
typed-fillers = el, este, al, de
typed-unclear = próximo, próxima, que viene, medianoche
typed-places = barcelona=Europe/Madrid, sevilla=Europe/Madrid, quito=America/Guayaquil, cdmx=America/Mexico_City
