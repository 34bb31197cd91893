luck-and-play = { $luck } { $lost ->
        [0] Tes choix ne t’ont rien coûté.
        [one] Tes choix t’ont coûté 1 point.
       *[other] Tes choix t’ont coûté { $lost } points.
    }
dice-lucky = Les dés t’ont rapporté { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
dice-unlucky = Les dés t’ont coûté { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
dice-even = Les dés ont été justes avec toi.
points-explained = Un point, c’est { PERCENT(1) } de chances de gagner.

mistake-none = Tu n’as fait aucune vraie erreur. Bien joué !
mistake-only-small = Pas de grosse erreur, mais les petites ont fini par peser.
mistake = { $made } { $better } Tu aurais eu { PERCENT($better_chance) } de chances de gagner, au lieu de { PERCENT($chance) }.
mistake-same = { $made } { $better } Dans les deux cas, tu as environ { PERCENT($chance) } de chances de gagner.
mistake-made = Tu as choisi « { $move } ».
mistake-lapsed-salary = Tu n’as pas réclamé ton salaire.
mistake-lapsed-rent = Tu n’as pas réclamé le loyer à { $hotel }.
mistake-lapsed-entrances = Tu as passé la Mairie en laissant filer une entrée.
mistake-better-clear = « { $move } » valait mieux.
mistake-better-likely = « { $move } » valait sans doute mieux.
mistake-better-close = C’était serré, mais « { $move } » valait peut-être mieux.
mistake-nothing-clear = Il valait mieux ne rien prendre.
mistake-nothing-likely = Il valait sans doute mieux ne rien prendre.
mistake-nothing-close = C’était serré, mais il valait peut-être mieux ne rien prendre.

report-swings = Principaux retournements
report-swing = Tour { $turn } : { $colour } passe de { PERCENT($before) } à { PERCENT($after) }.
report-choice = Tour { $turn } : { $sentence }
