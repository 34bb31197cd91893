command-me = Omat valintasi, kuten kieli, ilmoitukset ja yksityisviestit
me-title =
    {"###"} Omat valintasi
    -# Ne pätevät kaikilla palvelimilla.
me-pings-on = 🔔 **Ilmoitukset ovat päällä.** Saat tiedon, kun peli odottaa sinua.
me-pings-off = 🔕 **Ilmoitukset ovat pois.** `/hotels games` näyttää, mitkä pelit odottavat sinua.
do-pings-on = Ilmoitukset päälle
do-pings-off = Ilmoitukset pois
me-inbox-on = 📬 **Hitaat pelisi tulevat yksityisviestinä.**
me-inbox-off = 💬 **Vuorosi tulevat kunkin pelin kanavalle,** ellet valitse muuta **Lisää**-valikosta.
do-inbox-on = Hitaat pelit yksityisviestinä
do-inbox-off = Pidä pelit kanavillaan

me-night-off = 🌙 **Ei yörauhaa.** Aseta se, niin ilmoitukset odottavat aamuun.
me-night-on = 🌙 **Yörauha klo { $starts }–{ $ends }** (`{ $zone }`). Ilmoitukset odottavat aamuun, samoin kellosi, paitsi live-peleissä.
do-set-night = Aseta yörauha
do-change-night = Muuta aikoja
do-clear-night = Poista yörauha
night-title = Yörauha
night-zone = Aikavyöhykkeesi
night-zone-about = Maasi tai sen pääkaupunki
night-zone-example = Helsinki
night-starts = Yösi alkaa klo
night-ends = Yösi päättyy klo
refused-night-length = Yö kestää 1–{ $most } tuntia. Tarkista, milloin se alkaa ja päättyy.
clock-waits-for-morning = 🌙 Yörauha: aika ei kulu ennen klo { $when }

me-holiday-off = { $count ->
        [0] 🏖️ **Lomapäiviä ei ole jäljellä.** Kukin palautuu vuoden kuluttua käytöstä.
        [one] 🏖️ **1 lomapäivä jäljellä.** Se pysäyttää kellosi kirjepeleissä.
       *[other] 🏖️ **{ $count } lomapäivää jäljellä.** Loma pysäyttää kellosi kirjepeleissä.
    }
me-holiday-on = 🏖️ **Lomalla { $when } asti.** Kellosi kirjepeleissä ovat pysähdyksissä. Voit silti siirtää.
me-holiday-round = ⚠️ Turnaus ei odota: kierroksesi päättyy silti { $when }.
choose-holiday = Aloita loma nyt…
holiday-days = { $count ->
        [one] 1 päivä
       *[other] { $count } päivää
    }
do-end-holiday = Olen palannut
refused-on-holiday = Olet jo lomalla. Se päättyy { $when }.
refused-holiday-too-long = Sinulla ei ole niin paljon lomaa. Päiviä jäljellä: { $count }.
holiday-until = 🏖️ { $player } on lomalla { $when } asti.
holiday-in-a-round = 🏖️ { $player } on lomalla { $when } asti. Kierros päättyy silti ajallaan.

games-also-waiting = { $count ->
        [one] Toinenkin peli odottaa sinua.
       *[other] { $count } muuta peliä odottaa sinua.
    }
do-next-game = Seuraava peli
