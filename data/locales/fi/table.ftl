# The colour is one word with "botti", which is shorter. A variant's name cannot have an ä, so Vihreä is the default.
computer-name = { $colour ->
        [Punainen] Punabotti
        [Keltainen] Keltabotti
        [Sininen] Sinibotti
       *[other] Viherbotti
    }
lobby-title =
    ## 🏨 Hotels
    Rakenna hotelleja. Laskuta vieraita.
lobby-empty = **Liity valitsemalla väri.**
    -# 2–4 pelaajaa. Uusi täällä? Paina **Opettele**.
lobby-needs-rival = **Tarvitaan vielä yksi pelaaja.** Odota kaveria tai lisää tietokone.
lobby-ready = **Paina Aloita**, kun kaikki ovat mukana.
lobby-invited = { $who } ei ole vahvistanut
lobby-confirm = **Revanssi!** Se alkaa, kun kaikki ovat painaneet Vahvista.
thread-name = Hotels · { $host }
thread-opened = 🏨 **{ $host }** avasi Hotels-pelin. Tule mukaan: { $thread }
lobby-closed = -# { $why } `/hotels start` avaa uuden.
choose-removal = Poista pelaaja…
someone = joku

pace-live = Live · 60 s/siirto
pace-relaxed = Rento · 10 min/siirto
pace-post = Kirjepeli · 24 h/siirto
pace-untimed = Ei kelloa
choose-pace = Valitse tahti…
about-pace-live = Kaikki ovat paikalla. 20 sekuntia joka tarjouksen jälkeen
about-pace-relaxed = Vilkaise välillä. Palkka ja vuokra peritään puolestasi
about-pace-post = Nopat heitetään puolestasi. Saat ilmoituksen vain valinnoista
level-easy = helppo
level-normal = normaali
level-hard = vaikea
level-expert = ekspertti
choose-level = Tietokoneiden tasot…
about-level-easy = Iloinen aloittelija
about-level-normal = Varma pelaaja
about-level-hard = Pelaa voitosta
about-level-expert = Punnitsee joka siirron voittomahdollisuuden

house-rules = 📜 Säännöt: { $preset }
choose-house-rules = Valitse pelimuoto…
preset-classic = Klassinen
preset-family = Perhepeli
preset-quick = Pikapeli
preset-custom = Omat
about-preset-classic = Viimeinen konkurssin välttänyt voittaa. Alkuperäinen: perit vuokrat itse
about-preset-family = Viimeinen konkurssin välttänyt voittaa. Vuokrat peritään puolestasi
about-preset-quick = Rikkain { $rounds } kierroksen jälkeen voittaa. Aloitat hotellin kanssa
rule-automatic_claims = Automaattiperintä
rule-half_price_buyout = Lunastus puoleen hintaan
rule-starting_cash = { $value ->
        [0] Tavallinen alkukassa
       *[other] Alkukassa { MONEY($value) }
    }
rule-round_limit = { $value ->
        [0] Ei kierrosrajaa
        [one] 1 kierros
       *[other] { $value } kierrosta
    }
rule-sharp_eyes = Tarkka silmä
rule-draft = Alkuhotellit
rule-first_bankruptcy_ends = Konkurssi päättää pelin
about-rule-sharp_eyes = Vuokrasta ei ilmoiteta. Huomaa ja peri se itse
about-rule-draft = Ennen avausheittoa jokainen ostaa jo avattuja hotelleja
about-rule-first_bankruptcy_ends = Suurin omaisuus voittaa silloin, joten kukaan ei jää odottelemaan
about-rule-automatic_claims = Palkka ja vuokra peritään puolestasi
about-rule-half_price_buyout = Vastustajan tyhjä tontti maksaa puolet
about-rule-starting_cash = Tavallisesti { MONEY($cash) }. Isolla kassalla rakennetaan enemmän ja aiemmin
about-rule-round_limit = Lopuksi suurin omaisuus voittaa: käteinen, tontit ja kaikki rakennettu

ask-roll = { $who }, **vuorosi.**
ask-roll-again = { $who }, kuutonen: **uusi vuoro.**
ask-buy = { $who }, **ostatko tontin?** Rahaa { MONEY($cash) }.
ask-build = { $who }, **haetko rakennuslupaa?** Rahaa { MONEY($cash) }.
ask-free_building = { $who }, ota **ilmainen rakennus.**
ask-free_entrance = { $who }, ota **ilmainen sisäänkäynti** pinkkiin paikkaan.
ask-salary-first = { $who }, rahaa { MONEY($cash) }. **Nosta palkka**, niin voit ostaa.
ask-facilities = { $who }, **ostatko vielä viihdealueen?** Rahaa { MONEY($cash) }.
ask-salary-for-facilities = { $who }, rahaa { MONEY($cash) }. **Nosta palkka** viihdealuetta varten tai päätä vuoro.
ask-entrances = { $who }, **ostatko vielä sisäänkäynnin?** Rahaa { MONEY($cash) }.
ask-nights = { $who }, yövyt hotellissa { $hotel }, { MONEY($rate) }/yö. **Heitä yöt.**
ask-sell = { $who }, velkaa { MONEY($amount) } { $bank ->
        [1] pankille
       *[0] pelaajalle { $creditor }
    }, puuttuu { MONEY($short) }. **Huutokauppaa hotelli.**
ask-salary-for-debt = { $who }, velkaa { MONEY($amount) } { $bank ->
        [1] pankille
       *[0] pelaajalle { $creditor }
    }. **Nosta palkka** avuksi.
ask-bid = { $who }: **tarjous vai passi?**
auction-lot =
    🔨 { $player } myy: **{ $hotel }**
    -# { $rate ->
        [0] Tyhjä tontti
       *[other] { MONEY($rate) }/yö · { $entrances ->
            [0] ei sisäänkäyntiä
            [one] 1 sisäänkäynti
           *[other] { $entrances } sisäänkäyntiä
        }
    } · arvo { MONEY($worth) }
auction-highest = { $player } johtaa: **{ MONEY($amount) }**.
auction-no-bid = Lähtöhinta **{ MONEY($amount) }**.
computer-turn = { $who } pelaa…
computer-nights = { $who } heittää yöt: { $hotel }, { MONEY($rate) }/yö…
computer-sell = { $who } on velkaa { MONEY($amount) } { $bank ->
        [1] pankille
       *[0] pelaajalle { $creditor }
    } ja valitsee myytävää…
roll-waits = ⏳ { $who } heittää { $when }.
ask-pick = { $who }, **valitse alkuhotelli.** Rahaa { MONEY($cash) }.
computer-pick = { $who } valitsee hotellia…
rolled-for = { $who }: noppa pyörii…
computer-bid = Odotetaan tarjousta: { $who }…
pick-order = Viimeisenä pelaava valitsee ensin.
roll-waits-for-a-choice = ⏳ { $who } odottaa heittoaan.
top-rent = { $hotel } { MONEY($rate) }
top-rents = Huippuvuokra/yö: { $lands }
pace-vote = ⏳ **Vaihdetaanko tahdiksi { $pace }?** Odotetaan: { $who }.
ended-first-bankruptcy = Ensimmäinen konkurssi päätti pelin { $turns } vuoron jälkeen, joten omaisuus ratkaisee.

open-salary = { $player } voi nostaa palkan { MONEY($amount) }.
open-entrances = { $player } voi ostaa sisäänkäyntejä raatihuoneelta.
open-rent = { $player } voi periä { MONEY($rate) }/yö pelaajalta { $other } ({ $hotel }).

countdown = ⏳ Loppuu { $when }
round = Kierros { $round }/{ $limit }

paused = ⏸️ { $player } **pani pelin tauolle.** Kuka tahansa pelaaja voi jatkaa.
paused-all-away = ⏸️ **Pöydässä ei ole ketään, joten peli on tauolla.** Jatka, niin saat paikkasi takaisin.
paused-only-computers =
    ⏸️ **Jäljellä on vain tietokoneita, joten peli on tauolla.**
    -# Simuloi loppuun, niin näet voittajan, tai avaa uusi: `/hotels start`.
seats-kept = -# 💤 { $who }: tietokone tuuraa.
seat-offered = 🪑 { $friend }, **otatko** pelaajan { $player } **paikan**?
stop-vote = 🛑 **Lopetetaanko peli?** Odotetaan: { $who }.
back-to-the-table = ▶️ { $who }, peli jatkuu.
shelved =
    🗄️ **Peli on hyllytetty**, koska pöydässä ei ollut ketään.
    -# { $who }: peliä voi jatkaa täällä millä tahansa kanavalla komennolla `/hotels games`.
plain-view = -# Vuoroa ei voitu näyttää tavalliseen tapaan, mutta painikkeet toimivat.

result-worth = omaisuus { MONEY($worth) }
result-out = ulkona
result-took-over = otti pelaajan { $former } paikan
result-winner = ## 🏆 { $player } voitti!
result-no-winner = ## 🏁 Ei voittajaa
turn-count = { $turns ->
        [one] 1 vuoro
       *[other] { $turns } vuoroa
    }
ended-last-standing = Ainoana jäljellä { $turns } vuoron jälkeen.
ended-round-limit = Kierrokset loppuivat { $turns } vuoron jälkeen, joten omaisuus ratkaisee.
ended-stalemate = Tietokoneet eivät saaneet ratkaisua aikaan { $turns } vuorossa, joten omaisuus ratkaisee.
ended-stopped-while-away = Peli lopetettiin { $turns } vuoron jälkeen jonkun poissa ollessa, joten omaisuus ratkaisee.
ended-agreed = Kaikki suostuivat lopettamaan { $turns } vuoron jälkeen. Järjestys on omaisuuden mukainen.
ended-moderator = Moderaattori lopetti pelin { $turns } vuoron jälkeen. Järjestys on omaisuuden mukainen.
ended-abandoned = Peli jäi kesken { $turns } vuoron jälkeen. Järjestys on omaisuuden mukainen.
ended-stopped = Peli lopetettiin { $turns } vuoron jälkeen. Järjestys on omaisuuden mukainen.
tie-cash = { $player } ja { $other } ovat yhtä rikkaita, joten käteinen ratkaisee.
tie-order = { $player } ja { $other } ovat tasoissa sekä omaisuudessa että käteisessä, joten myöhemmin aloittanut menee edelle.
unrated-stopped = Ei liigapeli: peliä ilman voittajaa ei lasketa.
unrated-too-few = Ei liigapeli: siihen tarvitaan kaksi alusta asti pelannutta ihmistä.
unrated-no-move = { $player } ei tehnyt siirtoakaan, joten häntä ei lasketa liigaan.
unrated-took-over = { $player } jatkoi toisen pelaajan paikalla, joten häntä ei lasketa liigaan.
rated-as-resigned = { $player } antoi paikkansa pois, mikä lasketaan liigassa luovutukseksi sillä hetkellä.

do-begin = Aloita
do-leave = Poistu
do-add-computer = Lisää tietokone
do-remove-computer = Poista tietokone
do-confirm = Vahvista
do-rematch = Revanssi
do-replay = Kooste
do-export = Vie siirrot
do-hints-off = Vihjeet pois
do-hints-on = Vihjeet päälle
do-undo = Kumoa
do-odds = Riskit
do-hint = Vihje
do-more = Lisää
do-log = Loki
choose-deed = Katso omistuskirja…
choose-another-pace = Ehdota toista tahtia…
do-agree-pace = Vaihda tahti
do-keep-pace = Pidä tahti
do-auto-roll-on = Heitä puolestani
do-auto-roll-off = Heitän itse
do-decline-claims = Jätä väliin
do-max-bid = Tarjouskatto…
about-max-bid = Pöytä tarjoaa puolestasi pienimmin korotuksin. Kukaan ei näe tätä summaa.
bid-field-most = Tarjouskattosi, { MONEY($lowest) } – { MONEY($cash) }
max-bid-set = Tarjoan puolestasi enintään { MONEY($amount) } ja sitten passaan. Muut eivät näe summaa.
do-pick = { $hotel } · { MONEY($price) }
choose-pick = Valitse hotellisi…
about-pick = { MONEY($rate) }/yö, enintään { MONEY($top) } · { $entrances ->
        [one] 1 sisäänkäynti
       *[other] { $entrances } sisäänkäyntiä
    }
shuts-out = { $hotel } jää ilman
do-resume = Jatka
do-remove = Poista { $name }
do-resume-here = Jatka tässä · vuoro { $turn }
do-finish = Simuloi loppuun
do-come-back = Palaa peliin
do-take-seat = Ota paikka
do-decline-seat = Ei kiitos
do-hand-to-computer = Anna tietokoneelle
choose-friend = Anna kaverille…
do-roll = Heitä
do-end_turn = Valmis
do-buy_land = Osta { $hotel } · { MONEY($price) }
do-take-land = Lunasta { $hotel } · { MONEY($price) }
do-build = Rakenna { $hotel } ×{ $count } · { MONEY($price) }
choose-build = 🏗️ Valitse, mitä rakennat…
about-build = { $rise ->
        [0] Vuokra on yhä
       *[other] Uusi vuokra
    } { MONEY($rate) }/yö
do-free_building = Rakenna ilmaiseksi: { $hotel }
choose-free_building = Valitse ilmainen rakennus…
about-free_building = { $rise ->
        [0] Vuokra on yhä
       *[other] Uusi vuokra
    } { MONEY($rate) }/yö
do-free_entrance = Sisäänkäynti { $space }: { $hotel } · ilmainen
choose-free_entrance = Valitse ilmainen sisäänkäynti…
about-free_entrance = { MONEY($rate) }/yö
do-buy_entrance = Sisäänkäynti { $space }: { $hotel } · { MONEY($price) }
choose-buy_entrance = 🚪 Osta sisäänkäynti…
about-buy_entrance = { MONEY($rate) }/yö
do-buy_facilities = Viihdealue: { $hotel } · { MONEY($price) }
choose-buy_facilities = 🏊 Osta viihdealue…
about-buy_facilities = { $rise ->
        [0] Vuokra on yhä
       *[other] Uusi vuokra
    } { MONEY($rate) }/yö
do-claim_salary = Nosta palkka · { MONEY($amount) }
do-claim_rent = Peri vuokra
do-claim-rent-at = Peri vuokra · { $hotel }, { MONEY($rate) }
do-roll_nights = Heitä yöt
do-sell = Myy { $hotel } · alk. { MONEY($floor) }
choose-sell = Valitse myytävä hotelli…
about-sell = Arvo { MONEY($worth) } · { MONEY($rate) }/yö
do-bid = Tarjoa { MONEY($price) }
do-other-bid = Muu summa…
do-pass = Passaa
do-agree-stop = Lopetetaan
do-play-on = Jatketaan
do-resign = Luovuta
do-keep-playing = Jatka peliä

bid-title = Tarjous: { $hotel }
bid-field = Tarjouksesi, { MONEY($lowest) } – { MONEY($cash) }
