do-review = Analyysi
do-see-choices = { $count ->
        [one] Kallein valintasi
       *[other] { $count } kalleinta valintaasi
    }
do-chart = Kaavio
do-previous-choice = Edellinen
do-next-choice = Seuraava
review-yours = ### Tuurisi ja taitosi
review-no-choices = Sinulla ei ollut valintoja tehtävänä.
review-took-over = Vain omat valintasi lasketaan. Tuuri on koko paikan tuuri pelin alusta asti.
review-handed-on = Peli lasketaan siihen asti, kun annoit paikkasi pois.
review-everyone = ### Kaikki
review-figures = { $player } · tuuri **{ $luck }** · taito **{ $play }**
review-explained = Yksi piste on { PERCENT(1) } voittomahdollisuutta, ja pisteet lasketaan koko pelistä. Tuuri kertoo, mitä nopat antoivat. Taito kertoo, mitä valinnat maksoivat, joten 0 on paras.
review-choice = ### Kallis valinta { $page }/{ $pages } · vuoro { $turn }
review-close-choice = ### Valinta { $page }/{ $pages } · vuoro { $turn } · pieni ero
refused-reviews-busy = Useita analyysejä on tekeillä. Yritä hetken päästä uudelleen.
refused-no-review = Tätä peliä ei voi analysoida, koska sen tallenne on vajaa.

chances-title = VOITTOMAHDOLLISUUS
chances-key = Enemmän väriä, lähempänä voittoa
chances-rose = { $player } nousi { PERCENT($before) } → { PERCENT($after) }
chances-fell = { $player } laski { PERCENT($before) } → { PERCENT($after) }
chances-no-swings = Mikään vuoro ei muuttanut paljoa.
alt-chances = Kaavio kunkin pelaajan voittomahdollisuudesta alusta vuoroon { $turns }.
