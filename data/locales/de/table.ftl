computer-name = Bot { $colour }
lobby-title =
    ## 🏨 Hotels
    Bau Hotels. Kassiere Miete.
lobby-empty = **Wähl eine Farbe und spiel mit.**
    -# Für 2 bis 4. Neu hier? Drück **Lernen**.
lobby-needs-rival = **Es fehlt noch jemand.** Warte oder hol einen Computer dazu.
lobby-ready = **Drück Starten,** wenn alle da sind.
lobby-invited = { $who } hat noch nicht zugesagt
lobby-confirm = **Revanche!** Es geht los, wenn alle „Zusagen“ gedrückt haben.
thread-name = Hotels · { $host }
thread-opened = 🏨 **{ $host }** hat ein Hotels-Spiel eröffnet. Spiel mit in { $thread }
lobby-closed = -# { $why } `/hotels start` eröffnet eine neue.
choose-removal = Jemanden entfernen…
someone = jemand

pace-live = Live · 60 s pro Zug
pace-relaxed = Gemütlich · 10 min pro Zug
pace-post = Fernpartie · 24 h pro Zug
pace-untimed = Ohne Uhr
choose-pace = Tempo wählen…
about-pace-live = Alle sind da. 20 Sekunden nach jedem Gebot
about-pace-relaxed = Schau ab und zu rein. Gehalt und Miete kommen von selbst
about-pace-post = Gewürfelt wird für dich. Pings nur bei Entscheidungen
level-easy = leicht
level-normal = normal
level-hard = schwer
level-expert = Experte
choose-level = Computerstufen…
about-level-easy = Ein fröhlicher Anfänger
about-level-normal = Spielt solide
about-level-hard = Spielt auf Sieg
about-level-expert = Wägt jeden Zug nach Siegchance ab

house-rules = 📜 Regeln: { $preset }
choose-house-rules = Variante wählen…
preset-classic = Klassisch
preset-family = Familie
preset-quick = Blitz
preset-custom = Eigene
about-preset-classic = Wer nicht pleitegeht, gewinnt. Wie im Original: Kassiere selbst
about-preset-family = Wer nicht pleitegeht, gewinnt. Die Miete kommt von selbst
about-preset-quick = Das größte Vermögen nach { $rounds } Runden gewinnt. Start mit einem Hotel
rule-automatic_claims = Automatisch kassieren
rule-half_price_buyout = Übernahme zum halben Preis
rule-starting_cash = { $value ->
        [0] Übliches Startgeld
       *[other] { MONEY($value) } Startgeld
    }
rule-round_limit = { $value ->
        [0] Kein Rundenlimit
        [one] 1 Runde
       *[other] { $value } Runden
    }
rule-sharp_eyes = Adlerauge
rule-draft = Hotelwahl
rule-first_bankruptcy_ends = Ende bei erster Pleite
about-rule-sharp_eyes = Miete wird nicht angesagt. Pass auf und kassiere
about-rule-draft = Vor dem ersten Wurf werden reihum Hotels gekauft, die schon geöffnet sind
about-rule-first_bankruptcy_ends = Dann gewinnt das größte Vermögen, und niemand muss zuschauen
about-rule-automatic_claims = Gehalt und Miete kommen von selbst
about-rule-half_price_buyout = Unbebautes Land eines Gegners kostet die Hälfte
about-rule-starting_cash = Im Original { MONEY($cash) }. Mit mehr wird früher und mehr gebaut
about-rule-round_limit = Nach der letzten Runde gewinnt das größte Vermögen: Bargeld, Land und alles Gebaute

ask-roll = { $who }, **du bist dran.**
ask-roll-again = { $who }, eine 6: **noch mal!**
ask-buy = { $who }, **Land kaufen?** Du hast { MONEY($cash) }.
ask-build = { $who }, **Bau beantragen?** Du hast { MONEY($cash) }.
ask-free_building = { $who }, **bau gratis.**
ask-free_entrance = { $who }, wähl einen **Gratiseingang** (rosa).
ask-salary-first = { $who }, du hast { MONEY($cash) }. **Kassiere dein Gehalt,** dann reicht es hier.
ask-facilities = { $who }, noch eine **Freizeitanlage?** Du hast { MONEY($cash) }.
ask-salary-for-facilities = { $who }, du hast { MONEY($cash) }. **Kassiere Gehalt** für die Anlage oder beende den Zug.
ask-entrances = { $who }, noch einen **Eingang kaufen?** Du hast { MONEY($cash) }.
ask-nights = { $who }, { $hotel } kostet dich { MONEY($rate) }/Nacht. **Würfle die Nächte.**
ask-sell = { $who }, du schuldest { $bank ->
        [1] der Bank
       *[0] { $creditor }
    } { MONEY($amount) }, { MONEY($short) } fehlen. **Versteigere ein Hotel.**
ask-salary-for-debt = { $who }, du schuldest { $bank ->
        [1] der Bank
       *[0] { $creditor }
    } { MONEY($amount) }. **Kassiere dein Gehalt.**
ask-bid = { $who }: **bieten oder passen.**
auction-lot =
    🔨 { $player } verkauft **{ $hotel }**
    -# { $rate ->
        [0] Unbebaut
       *[other] { MONEY($rate) }/Nacht · { $entrances ->
            [0] kein Eingang
            [one] 1 Eingang
           *[other] { $entrances } Eingänge
        }
    } · Wert { MONEY($worth) }
auction-highest = { $player } führt mit **{ MONEY($amount) }**.
auction-no-bid = Gebote ab **{ MONEY($amount) }**.
computer-turn = { $who } spielt…
computer-nights = { $who } würfelt Nächte: { $hotel }, je { MONEY($rate) }…
computer-sell = { $who } schuldet { $bank ->
        [1] der Bank
       *[0] { $creditor }
    } { MONEY($amount) } und wählt ein Hotel zur Auktion…
roll-waits = ⏳ { $who } würfelt { $when }.
ask-pick = { $who }, **wähl ein Starthotel.** Du hast { MONEY($cash) }.
computer-pick = { $who } wählt ein Hotel…
rolled-for = Ich würfle für { $who }…
computer-bid = Warten auf { $who }…
pick-order = Wer zuletzt zieht, wählt zuerst.
roll-waits-for-a-choice = ⏳ { $who } will würfeln.
top-rent = { $hotel } { MONEY($rate) }
top-rents = Höchstmiete: { $lands }
pace-vote = ⏳ **Neues Tempo: { $pace }?** Warten auf { $who }.
ended-first-bankruptcy = Ende bei erster Pleite: Nach { turn-count } entscheidet das Vermögen.

open-salary = { $player } kann { MONEY($amount) } Gehalt kassieren.
open-entrances = Rathaus: { $player } darf Eingänge kaufen.
open-rent = { $player } kann von { $other } { MONEY($rate) }/Nacht kassieren ({ $hotel }).

countdown = ⏳ Frist: { $when }
round = Runde { $round }/{ $limit }

paused = ⏸️ { $player } **pausiert das Spiel.** Alle am Tisch können es fortsetzen.
paused-all-away = ⏸️ **Niemand ist am Tisch, das Spiel pausiert.** Setz es fort, dann hast du deinen Platz wieder.
paused-only-computers =
    ⏸️ **Nur noch Computer sind übrig, das Spiel pausiert.**
    -# Lass sie zu Ende spielen oder eröffne ein neues mit `/hotels start`.
seats-kept = -# 💤 Der Computer vertritt { $who }.
seat-offered = 🪑 { $friend }, willst du für { $player } **übernehmen**?
stop-vote = 🛑 **Spiel abbrechen?** Warten auf { $who }.
back-to-the-table = ▶️ { $who }, es geht weiter.
shelved =
    🗄️ **Dieses Spiel ist beiseitegelegt,** weil niemand am Tisch war.
    -# Für { $who }: `/hotels games` setzt es hier in einem beliebigen Kanal fort.
plain-view = -# Dieser Zug ließ sich nicht wie sonst zeigen, aber die Buttons gehen.

result-worth = Vermögen { MONEY($worth) }
result-out = raus
result-took-over = übernahm für { $former }
result-winner = ## 🏆 { $player } gewinnt!
result-no-winner = ## 🏁 Niemand gewinnt
# It always follows "nach", so it is in the dative.
turn-count = { $turns ->
        [one] 1 Zug
       *[other] { $turns } Zügen
    }
ended-last-standing = Nach { turn-count } ist die Konkurrenz aus dem Spiel.
ended-round-limit = Das war die letzte Runde: Nach { turn-count } entscheidet das Vermögen.
ended-stalemate = Die Computer finden kein Ende: Nach { turn-count } entscheidet das Vermögen.
ended-stopped-while-away = Nach { turn-count } abgebrochen, als jemand weg war: Das Vermögen entscheidet.
ended-agreed = Nach { turn-count } gemeinsam abgebrochen. Rangfolge nach Vermögen.
ended-moderator = Nach { turn-count } von der Moderation abgebrochen. Rangfolge nach Vermögen.
ended-abandoned = Nach { turn-count } liegen geblieben. Rangfolge nach Vermögen.
ended-stopped = Nach { turn-count } abgebrochen. Rangfolge nach Vermögen.
tie-cash = { $player } und { $other } haben gleich viel Vermögen, also entscheidet das Bargeld.
tie-order = { $player } und { $other } haben gleich viel Vermögen und Bargeld. Vorn liegt, wer später angefangen hat.
unrated-stopped = Nicht gewertet: Ein Spiel ohne Sieg zählt nicht.
unrated-too-few = Nicht gewertet: Dazu müssen zwei Menschen von Anfang an mitspielen.
unrated-no-move = { $player } hat nie gezogen und wird nicht gewertet.
unrated-took-over = { $player } hat einen Platz übernommen und wird nicht gewertet.
rated-as-resigned = { $player } hat den Platz abgegeben. Das zählt wie Aufgeben in diesem Moment.

do-begin = Starten
do-leave = Verlassen
do-add-computer = Computer dazu
do-remove-computer = Computer raus
do-confirm = Zusagen
do-rematch = Revanche
do-replay = Replay
do-export = Export
do-hints-off = Tipps sperren
do-hints-on = Tipps erlauben
do-undo = Storno
do-odds = Chancen
do-hint = Tipp
do-more = Mehr
do-log = Verlauf
choose-deed = Besitzurkunde ansehen…
choose-another-pace = Anderes Tempo vorschlagen…
do-agree-pace = Tempo ändern
do-keep-pace = So lassen
do-auto-roll-on = Für mich würfeln
do-auto-roll-off = Selbst würfeln
do-decline-claims = Verzichten
do-max-bid = Bieten bis…
about-max-bid = Der Tisch bietet für dich, in kleinsten Schritten. Niemand sieht den Betrag.
bid-field-most = Dein Limit, { MONEY($lowest) } bis { MONEY($cash) }
max-bid-set = Ich biete für dich bis { MONEY($amount) } und passe dann. Niemand sonst sieht den Betrag.
do-pick = { $hotel } · { MONEY($price) }
choose-pick = Hotel wählen…
about-pick = { MONEY($rate) }/Nacht, bis zu { MONEY($top) } · { $entrances ->
        [one] 1 Eingang
       *[other] { $entrances } Eingänge
    }
shuts-out = sperrt { $hotel } aus
do-resume = Fortsetzen
do-remove = { $name } entfernen
do-resume-here = Hier fortsetzen · Zug { $turn }
do-finish = Zu Ende spielen
do-come-back = Bin wieder da
do-take-seat = Übernehmen
do-decline-seat = Nein danke
do-hand-to-computer = An Computer abgeben
choose-friend = An jemanden abgeben…
do-roll = Würfeln
do-end_turn = Zugende
do-buy_land = { $hotel } kaufen · { MONEY($price) }
do-take-land = { $hotel } übernehmen · { MONEY($price) }
do-build = { $hotel } { $count }× bauen · { MONEY($price) }
choose-build = 🏗️ Bau wählen…
about-build = Miete { $rise ->
        [0] bleibt bei
       *[other] steigt auf
    } { MONEY($rate) }/Nacht
do-free_building = Gratisbau { $hotel }
choose-free_building = Gratisbau wählen…
about-free_building = Miete { $rise ->
        [0] bleibt bei
       *[other] steigt auf
    } { MONEY($rate) }/Nacht
do-free_entrance = { $hotel }: Gratiseingang { $space }
choose-free_entrance = Gratiseingang wählen…
about-free_entrance = { MONEY($rate) }/Nacht
do-buy_entrance = { $hotel }: Eingang { $space } · { MONEY($price) }
choose-buy_entrance = 🚪 Eingang kaufen…
about-buy_entrance = { MONEY($rate) }/Nacht
do-buy_facilities = { $hotel }: Anlage · { MONEY($price) }
choose-buy_facilities = 🏊 Freizeitanlage bauen…
about-buy_facilities = Miete { $rise ->
        [0] bleibt bei
       *[other] steigt auf
    } { MONEY($rate) }/Nacht
do-claim_salary = Gehalt · { MONEY($amount) }
do-claim_rent = Miete kassieren
do-claim-rent-at = Miete · { $hotel }, { MONEY($rate) }
do-roll_nights = Würfeln
do-sell = Auktion: { $hotel } · ab { MONEY($floor) }
choose-sell = Hotel versteigern…
about-sell = Wert { MONEY($worth) } · { MONEY($rate) }/Nacht
do-bid = Biete { MONEY($price) }
do-other-bid = Gebot…
do-pass = Passen
do-agree-stop = Ja, abbrechen
do-play-on = Weiterspielen
do-resign = Aufgeben
do-keep-playing = Weiterspielen

bid-title = Gebot für { $hotel }
bid-field = Dein Gebot, { MONEY($lowest) } bis { MONEY($cash) }
