typed-short-forms = tänä iltana=tänään illalla, huomisiltana=huomenna illalla, keskipäivällä=12:00, kuluttua=päästä
typed-leads = klo, kello, kl
typed-hour-marks = h
typed-minute-marks = min
typed-length-leads = noin
typed-fillers = tänä
typed-unclear = ensi, seuraavana, keskiyö, keskiyöllä
typed-places = tampere=Europe/Helsinki, turku=Europe/Helsinki, oulu=Europe/Helsinki
