computer-name = Bot { $colour }
lobby-title =
    ## 🏨 Hotels
    Bouw hotels. Laat je gasten betalen.
lobby-empty = **Kies een kleur om mee te doen.**
    -# 2 tot 4 spelers. Nieuw hier? Druk op **Leren**.
lobby-needs-rival = **Er is nog een speler nodig.** Wacht op een vriend of voeg een computer toe.
lobby-ready = **Druk op Start** als iedereen er is.
lobby-invited = { $who } heeft nog niet bevestigd
lobby-confirm = **Revanche!** Die begint als iedereen op Bevestigen heeft gedrukt.
thread-name = Hotels · { $host }
thread-opened = 🏨 **{ $host }** heeft een potje Hotels geopend. Doe mee in { $thread }
lobby-closed = -# { $why } Met `/hotels start` open je een nieuwe.
choose-removal = Speler verwijderen…
someone = iemand

pace-live = Live · 60 s per zet
pace-relaxed = Rustig · 10 min per zet
pace-post = Per post · 24 uur per zet
pace-untimed = Zonder klok
choose-pace = Kies een tempo…
about-pace-live = Iedereen is er. 20 seconden na elk bod
about-pace-relaxed = Kijk af en toe even. Salaris en huur worden voor je geïnd
about-pace-post = Er wordt voor je gegooid. Je krijgt alleen een ping om te kiezen
level-easy = makkelijk
level-normal = normaal
level-hard = moeilijk
level-expert = expert
choose-level = Niveau van de computers…
about-level-easy = Een vrolijke beginner
about-level-normal = Een degelijke speler
about-level-hard = Speelt om te winnen
about-level-expert = Weegt bij elke zet de winstkans af

house-rules = 📜 Regels: { $preset }
choose-house-rules = Kies een variant…
preset-classic = Klassiek
preset-family = Familie
preset-quick = Snel
preset-custom = Aangepast
about-preset-classic = Wie als enige niet failliet gaat, wint. Originele regels: zelf huur innen
about-preset-family = Wie als enige niet failliet gaat, wint. Huur wordt voor je geïnd
about-preset-quick = Grootste vermogen na { $rounds } rondes wint. Je begint met een hotel
rule-automatic_claims = Automatisch innen
rule-half_price_buyout = Overname voor halve prijs
rule-starting_cash = { $value ->
        [0] Het gewone startgeld
       *[other] Begin met { MONEY($value) }
    }
rule-round_limit = { $value ->
        [0] Geen rondelimiet
        [one] 1 ronde
       *[other] { $value } rondes
    }
rule-sharp_eyes = Goed opletten
rule-draft = Eerst starthotels kiezen
rule-first_bankruptcy_ends = Tot het eerste faillissement
about-rule-sharp_eyes = Huur wordt niet gemeld. Je moet het zelf zien en innen
about-rule-draft = Vóór de eerste worp koopt iedereen hotels die al open zijn
about-rule-first_bankruptcy_ends = Dan wint het grootste vermogen, dus niemand hoeft toe te kijken
about-rule-automatic_claims = Salaris en huur worden voor je geïnd
about-rule-half_price_buyout = Onbebouwde grond van een ander overnemen kost de helft
about-rule-starting_cash = In het origineel krijg je { MONEY($cash) }. Met meer bouw je meer, en eerder
about-rule-round_limit = Na de laatste wint het grootste vermogen: geld, grond en alles wat erop staat

ask-roll = { $who }, **jouw beurt.**
ask-roll-again = { $who }, een 6: **nog een beurt.**
ask-buy = { $who }, **grond kopen** naast dit vak? Je hebt { MONEY($cash) }.
ask-build = { $who }, **vergunning aanvragen?** Je hebt { MONEY($cash) }.
ask-free_building = { $who }, neem een **gratis gebouw.**
ask-free_entrance = { $who }, neem een **gratis entree** op een roze plek.
ask-salary-first = { $who }, je hebt { MONEY($cash) }. **Eerst salaris innen**, dan heb je genoeg voor dit vak.
ask-facilities = { $who }, deze beurt nog **faciliteiten kopen?** Je hebt { MONEY($cash) }.
ask-salary-for-facilities = { $who }, je hebt { MONEY($cash) }. **Salaris innen** voor faciliteiten, of ben je klaar?
ask-entrances = { $who }, deze beurt nog **een entree kopen?** Je hebt { MONEY($cash) }.
ask-nights = { $who }, je logeert in { $hotel } voor { MONEY($rate) } per nacht. **Gooi voor de nachten.**
ask-sell = { $who }, je moet { $bank ->
        [1] de bank
       *[0] { $creditor }
    } { MONEY($amount) } betalen en komt { MONEY($short) } tekort. **Kies een hotel om te veilen.**
ask-salary-for-debt = { $who }, je moet { $bank ->
        [1] de bank
       *[0] { $creditor }
    } { MONEY($amount) } betalen. **Salaris innen** helpt.
ask-bid = { $who }: **bieden of passen.**
auction-lot =
    🔨 { $player } verkoopt **{ $hotel }**
    -# { $rate ->
        [0] Onbebouwde grond
       *[other] { MONEY($rate) } per nacht · { $entrances ->
            [0] geen entree
            [one] 1 entree
           *[other] { $entrances } entrees
        }
    } · waarde { MONEY($worth) }
auction-highest = { $player } biedt het meest: **{ MONEY($amount) }**.
auction-no-bid = Bieden vanaf **{ MONEY($amount) }**.
computer-turn = { $who } speelt…
computer-nights = { $who } gooit voor de nachten in { $hotel }, { MONEY($rate) } per nacht…
computer-sell = { $who } moet { $bank ->
        [1] de bank
       *[0] { $creditor }
    } { MONEY($amount) } betalen en kiest een hotel om te veilen…
roll-waits = ⏳ { $who } gooit { $when }.
ask-pick = { $who }, **kies een starthotel.** Je hebt { MONEY($cash) }.
computer-pick = { $who } kiest een hotel…
rolled-for = Er wordt gegooid voor { $who }…
computer-bid = Wachten op een bod van { $who }…
pick-order = Wie als laatste speelt, kiest eerst.
roll-waits-for-a-choice = ⏳ { $who } wacht met gooien.
top-rent = { $hotel } { MONEY($rate) }
top-rents = Tophuur per nacht: { $lands }
pace-vote = ⏳ **Het tempo wijzigen in { $pace }?** Wachten op { $who }.
ended-first-bankruptcy = Het eerste faillissement is het einde, dus na { turn-count } beslist het vermogen.

open-salary = { $player } passeerde de Bank: { MONEY($amount) } te innen.
open-entrances = { $player } passeerde het Gemeentehuis: entrees te koop.
open-rent = { $player } kan { MONEY($rate) } per nacht innen van { $other } in { $hotel }.

countdown = ⏳ Uiterlijk { $when }
round = Ronde { $round }/{ $limit }

paused = ⏸️ { $player } **pauzeerde het spel.** Elke speler kan het hervatten.
paused-all-away = ⏸️ **Er zit niemand aan tafel, dus het spel is gepauzeerd.** Hervat het om weer mee te spelen.
paused-only-computers =
    ⏸️ **Er zijn alleen nog computers, dus het spel is gepauzeerd.**
    -# Laat het uitspelen om te zien wie wint, of open een nieuw spel met `/hotels start`.
seats-kept = -# 💤 De computer speelt voor { $who }.
seat-offered = 🪑 { $friend }, wil je het **overnemen** van { $player }?
stop-vote = 🛑 **Dit spel stoppen?** Wachten op het akkoord van { $who }.
back-to-the-table = ▶️ { $who }, het spel gaat weer verder.
shelved =
    🗄️ **Dit spel is opgeborgen**, omdat er niemand aan tafel zat.
    -# Te hervatten door { $who }, in elk kanaal hier, via `/hotels games`.
plain-view = -# Deze beurt kon niet gewoon worden getoond, maar de knoppen werken.

result-worth = vermogen { MONEY($worth) }
result-out = af
result-took-over = nam het over van { $former }
result-winner = ## 🏆 { $player } wint!
result-no-winner = ## 🏁 Geen winnaar
turn-count = { $turns ->
        [one] 1 beurt
       *[other] { $turns } beurten
    }
ended-last-standing = Als laatste over na { turn-count }.
ended-round-limit = Dat was de laatste ronde, dus na { turn-count } beslist het vermogen.
ended-stalemate = De computers kwamen er niet uit, dus na { turn-count } beslist het vermogen.
ended-stopped-while-away = Gestopt na { turn-count } terwijl iemand afwezig was, dus het vermogen beslist.
ended-agreed = Iedereen wilde na { turn-count } stoppen. De volgorde is op vermogen.
ended-moderator = Een moderator stopte het na { turn-count }. De volgorde is op vermogen.
ended-abandoned = Het bleef na { turn-count } liggen. De volgorde is op vermogen.
ended-stopped = Het is na { turn-count } gestopt. De volgorde is op vermogen.
tie-cash = { $player } en { $other } hebben hetzelfde vermogen, dus het meeste geld beslist.
tie-order = { $player } en { $other } hebben evenveel vermogen en geld, dus wie later begon, gaat voor.
unrated-stopped = Telt niet mee: het spel heeft geen winnaar.
unrated-too-few = Telt niet mee: daarvoor moeten twee mensen vanaf het begin meespelen.
unrated-no-move = { $player } deed geen zet en telt niet mee voor de rating.
unrated-took-over = { $player } nam een stoel over en telt niet mee voor de rating.
rated-as-resigned = { $player } droeg een stoel over. Voor de rating telt dat als opgeven op dat moment.

do-begin = Start
do-leave = Verlaten
do-add-computer = Computer erbij
do-remove-computer = Computer eraf
do-confirm = Bevestigen
do-rematch = Revanche
do-replay = Herhaling
do-export = Export
do-hints-off = Zet hints uit
do-hints-on = Zet hints aan
do-undo = Ongedaan
do-odds = Kansen
do-hint = Hint
do-more = Meer
do-log = Log
choose-deed = Bekijk een eigendomsbewijs…
choose-another-pace = Stel een ander tempo voor…
do-agree-pace = Tempo wijzigen
do-keep-pace = Tempo houden
do-auto-roll-on = Gooi voor mij
do-auto-roll-off = Ik gooi zelf
do-decline-claims = Overslaan
do-max-bid = Bied tot…
about-max-bid = De tafel biedt voor je, in de kleinste stappen. Niemand ziet dit bedrag.
bid-field-most = Je maximum, { MONEY($lowest) } tot { MONEY($cash) }
max-bid-set = Ik bied voor je tot { MONEY($amount) }, en daarna pas ik. Niemand anders ziet dat bedrag.
do-pick = { $hotel } · { MONEY($price) }
choose-pick = Kies je hotel…
about-pick = { MONEY($rate) } per nacht, tot { MONEY($top) } · { $entrances ->
        [one] 1 entree
       *[other] { $entrances } entrees
    }
shuts-out = sluit { $hotel } buiten
do-resume = Hervatten
do-remove = Verwijder { $name }
do-resume-here = Hier hervatten · beurt { $turn }
do-finish = Laten uitspelen
do-come-back = Weer meespelen
do-take-seat = Overnemen
do-decline-seat = Nee, bedankt
do-hand-to-computer = Geef aan de computer
choose-friend = Geef aan een vriend…
do-roll = Gooi
do-end_turn = Klaar
do-buy_land = Koop { $hotel } · { MONEY($price) }
do-take-land = Neem { $hotel } over · { MONEY($price) }
do-build = Bouw { $count } bij { $hotel } · { MONEY($price) }
choose-build = 🏗️ Kies wat je bouwt…
about-build = Huur { $rise ->
        [0] blijft
       *[other] wordt
    } { MONEY($rate) } per nacht
do-free_building = Bouw gratis bij { $hotel }
choose-free_building = Kies een gratis gebouw…
about-free_building = Huur { $rise ->
        [0] blijft
       *[other] wordt
    } { MONEY($rate) } per nacht
do-free_entrance = Gratis entree { $hotel } op { $space }
choose-free_entrance = Kies een gratis entree…
about-free_entrance = { MONEY($rate) } per nacht
do-buy_entrance = Entree { $hotel } op { $space } · { MONEY($price) }
choose-buy_entrance = 🚪 Koop een entree…
about-buy_entrance = { MONEY($rate) } per nacht
do-buy_facilities = Faciliteiten { $hotel } · { MONEY($price) }
choose-buy_facilities = 🏊 Koop faciliteiten…
about-buy_facilities = Huur { $rise ->
        [0] blijft
       *[other] wordt
    } { MONEY($rate) } per nacht
do-claim_salary = Salaris innen · { MONEY($amount) }
do-claim_rent = Huur innen
do-claim-rent-at = Huur innen · { $hotel }, { MONEY($rate) }
do-roll_nights = Gooi nachten
do-sell = Veil { $hotel } · vanaf { MONEY($floor) }
choose-sell = Kies een hotel om te veilen…
about-sell = Waarde { MONEY($worth) } · { MONEY($rate) } per nacht
do-bid = Bied { MONEY($price) }
do-other-bid = Ander bod…
do-pass = Pas
do-agree-stop = Ja, stoppen
do-play-on = Doorspelen
do-resign = Opgeven
do-keep-playing = Blijven spelen

bid-title = Bieden op { $hotel }
bid-field = Je bod, van { MONEY($lowest) } tot { MONEY($cash) }
