board-place = { $place }.
board-worth = omaisuus
board-rounds-left = { $rounds ->
        [1] VIIM. KIERROS
       *[other] Vielä { $rounds } kierrosta
    }
alt-score = { $player } on { $place }, omaisuus { MONEY($worth) }.
alt-rounds-left = { $rounds ->
        [1] On viimeinen kierros.
       *[other] Jäljellä on { $rounds } kierrosta.
    }

goal-line = 🏆 { $goal } · { $length }
goal-last-standing = Viimeinen konkurssin välttänyt voittaa
goal-round-limit = Rikkain { $rounds } kierroksen jälkeen voittaa
goal-first-bankruptcy = Rikkain voittaa, kun joku tekee konkurssin
goal-limit-or-bankruptcy = Rikkain voittaa { $rounds } kierroksen tai ensimmäisen konkurssin jälkeen
length-minutes = n. { $minutes }{"\u00A0"}min
length-turns = n. { $turns } vuoroa kullakin
preset-with-length = { $preset } · { $length }
best-preset = Paras { $players } pelaajalle. { $about }
last-round = Viimeinen kierros!
last-round-call = 🔔 **Viimeinen kierros!** Rikkain voittaa.
rules-goal-any = 🏆 **Viimeinen konkurssin välttänyt voittaa.** Pikapelissä, Kaksinpelissä ja päivän pelissä voittaa lopuksi suurin omaisuus.
rules-goal-here = 🏆 Tämä peli: **{ $goal }.**{ $worth ->
        [0] {""}
       *[other] {" "}Omaisuus on käteisesi ja kaiken omistamasi listahinta.
    }

do-house-rules = Kotisäännöt…
do-other-settings = Tahti ja muut…
form-rules = Kotisäännöt
form-settings = Palvelimen asetukset
field-round_limit = Kierrokset
field-starting_cash = Alkukassa
field-claims = Palkka ja vuokra
field-hotels = Alkuhotellit
field-switches = Muut säännöt
field-pace = Uuden aulan tahti
field-language = Uuden aulan kieli
field-threads = Ketjut
rule-by_hand = Peri ne itse
about-rule-by_hand = Peri ennen seuraavaa heittoa, tai menetät ne
rule-hotels = { $count ->
        [0] Ei alkuhotelleja: tontit ovat tyhjiä
        [one] 1 hotelli kullekin
       *[other] { $count } hotellia kullekin
    }
about-threads = Samalta kanavalta voi silloin avata useita pelejä
claimed-at-this-pace = Tällä tahdilla palkka ja vuokra peritään puolestasi.

topic-daily = Päivän peli
topic-seasons = Kaudet
page-daily =
    ### Päivän peli
    `/hotels daily` on yksityinen Pikapeli kahta tietokonetta vastaan, missä vain.
    - Kaikilla on **samat nopat**, joten vain valinnat eroavat.
    - **Tuloksesi** on omaisuutesi lopussa. Jos luovutat tai teet konkurssin, tulos on { MONEY(0) }.
    - Saat **yhden yrityksen** päivässä, ilman kelloa ja vihjeitä. Päivä vaihtuu keskiyöllä UTC-aikaa.
    - **Vertailutulos** on eksperttitason tietokoneen tulos samoilla nopilla.
    - Pelaa loppuun joka päivä, niin 🔥 **putki** kasvaa.
page-seasons =
    ### Kaudet
    Jokainen kalenterikuukausi palvelimesi aikavyöhykkeellä on oma kautensa.
    - Kauden alussa jokaisen vahvuusluku on { NUMBER(1000) }. Kaikkien aikojen vahvuusluku säilyy.
    - Liigapeli lasketaan sille kuukaudelle, jona se päättyy.
    - Kuun lopussa johtava on kauden **mestari**. Tasatilanteessa mestaruus jaetaan.

    Katso **Tämä kuu** ja **Mestarit** komennolla `/hotels leaderboard`.
