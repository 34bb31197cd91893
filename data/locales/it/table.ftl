computer-name = Bot { $colour }
lobby-title =
    ## 🏨 Hotels
    Costruisci hotel. Presenta il conto.
lobby-empty = **Scegli un colore per giocare.**
    -# Da 2 a 4 giocatori. Prima volta? Premi **Impara**.
lobby-needs-rival = **Manca un giocatore.** Aspetta un amico o aggiungi un computer.
lobby-ready = **Premi Inizia** quando ci sono tutti.
lobby-invited = { $who } non ha confermato
lobby-confirm = **Rivincita!** Inizia quando tutti hanno premuto Conferma.
thread-name = Hotels · { $host }
thread-opened = 🏨 **{ $host }** ha aperto una partita a Hotels. Unisciti in { $thread }
lobby-closed = -# { $why } `/hotels start` ne apre un’altra.
choose-removal = Rimuovi un giocatore…
someone = qualcuno

pace-live = In diretta · 60 s a mossa
pace-relaxed = Con calma · 10 min a mossa
pace-post = Per posta · 24 h a mossa
pace-untimed = Senza timer
choose-pace = Scegli un ritmo…
about-pace-live = Tutti presenti. 20 secondi dopo ogni offerta
about-pace-relaxed = Basta un’occhiata ogni tanto. Stipendio e affitti si riscuotono da soli
about-pace-post = I dadi si tirano da soli. Notifiche solo per scegliere
level-easy = facile
level-normal = normale
level-hard = difficile
level-expert = esperto
choose-level = Livello dei computer…
about-level-easy = Un allegro principiante
about-level-normal = Sa il fatto suo
about-level-hard = Gioca per vincere
about-level-expert = Pesa ogni mossa in base alla probabilità di vittoria

house-rules = 📜 Modalità { $preset }
choose-house-rules = Scegli una modalità…
preset-classic = Classica
preset-family = Famiglia
preset-quick = Rapida
preset-custom = Su misura
about-preset-classic = Vince l’ultimo a evitare la bancarotta. Come nella scatola: gli affitti li riscuoti tu
about-preset-family = Vince l’ultimo a evitare la bancarotta. Gli affitti si riscuotono da soli
about-preset-quick = Vince il patrimonio più alto dopo { $rounds } round. Parti con un hotel
rule-automatic_claims = Riscossione automatica
rule-half_price_buyout = Esproprio a metà prezzo
rule-starting_cash = { $value ->
        [0] I soliti contanti iniziali
       *[other] Si parte con { MONEY($value) }
    }
rule-round_limit = { $value ->
        [0] Nessun limite di round
       *[other] { $value } round
    }
rule-sharp_eyes = Occhio di falco
rule-draft = Scelta iniziale degli hotel
rule-first_bankruptcy_ends = Fine alla prima bancarotta
about-rule-sharp_eyes = L’affitto non viene annunciato. Accorgitene e riscuotilo
about-rule-draft = Prima del primo tiro, ognuno compra hotel già aperti
about-rule-first_bankruptcy_ends = A quel punto vince il patrimonio più alto, così nessuno resta a guardare
about-rule-automatic_claims = Stipendio e affitti si riscuotono da soli
about-rule-half_price_buyout = Il terreno vuoto di un rivale costa la metà
about-rule-starting_cash = Nella scatola sono { MONEY($cash) }. Con più soldi si costruisce di più, e prima
about-rule-round_limit = Dopo l’ultimo vince il patrimonio più alto: contanti, terreni e costruzioni

ask-roll = { $who }, **tocca a te.**
ask-roll-again = { $who }, con il 6 hai **un altro turno.**
ask-buy = { $who }, **compri un terreno** qui accanto? Hai { MONEY($cash) }.
ask-build = { $who }, **chiedi di costruire?** Hai { MONEY($cash) }.
ask-free_building = { $who }, prendi un **edificio gratis.**
ask-free_entrance = { $who }, prendi un **ingresso gratis** su una piazzola rosa.
ask-salary-first = { $who }, hai { MONEY($cash) }. **Riscuoti lo stipendio** per poter usare questa casella.
ask-facilities = { $who }, **aggiungi le attrezzature** prima di finire? Hai { MONEY($cash) }.
ask-salary-for-facilities = { $who }, hai { MONEY($cash) }. **Riscuoti lo stipendio** per le attrezzature, o finisci il turno.
ask-entrances = { $who }, **compri un ingresso** prima di finire? Hai { MONEY($cash) }.
ask-nights = { $who }, dormi all’hotel { $hotel } per { MONEY($rate) } a notte. **Tira per le notti.**
ask-sell = { $who }, devi { MONEY($amount) } { $bank ->
        [1] alla banca
       *[0] a { $creditor }
    } e ti mancano { MONEY($short) }. **Metti un hotel all’asta.**
ask-salary-for-debt = { $who }, devi { MONEY($amount) } { $bank ->
        [1] alla banca
       *[0] a { $creditor }
    }. **Riscuoti lo stipendio** per pagare.
ask-bid = { $who }: **offrire o passare?**
auction-lot =
    🔨 { $player } vende **{ $hotel }**
    -# { $rate ->
        [0] Terreno vuoto
       *[other] { MONEY($rate) } a notte · { $entrances ->
            [0] nessun ingresso
            [one] 1 ingresso
           *[other] { $entrances } ingressi
        }
    } · vale { MONEY($worth) }
auction-highest = { $player } è in testa con **{ MONEY($amount) }**.
auction-no-bid = Base d’asta: **{ MONEY($amount) }**.
computer-turn = { $who } sta giocando…
computer-nights = { $who } tira per le notti all’hotel { $hotel }, { MONEY($rate) } a notte…
computer-sell = { $who } deve { MONEY($amount) } { $bank ->
        [1] alla banca
       *[0] a { $creditor }
    } e sceglie un hotel da mettere all’asta…
roll-waits = ⏳ { $who } tira { $when }.
ask-pick = { $who }, **scegli un hotel con cui partire.** Hai { MONEY($cash) }.
computer-pick = { $who } sta scegliendo un hotel…
rolled-for = Tiro per { $who }…
computer-bid = In attesa di offerte da { $who }…
pick-order = Sceglie per primo chi gioca per ultimo.
roll-waits-for-a-choice = ⏳ { $who } aspetta di tirare.
top-rent = { $hotel } { MONEY($rate) }
top-rents = Tariffa massima a notte: { $lands }
pace-vote = ⏳ **Passare al ritmo { $pace }?** In attesa di { $who }.
ended-first-bankruptcy = Si chiude alla prima bancarotta: dopo { turn-count } decide il patrimonio.

open-salary = { $player } supera la Banca: { MONEY($amount) } da riscuotere.
open-entrances = { $player } supera il Municipio: può comprare ingressi.
open-rent = { $player } può riscuotere { MONEY($rate) } a notte da { $other } ({ $hotel }).

countdown = ⏳ Scade { $when }
round = Round { $round }/{ $limit }

paused = ⏸️ { $player } **ha messo in pausa la partita.** Ogni giocatore può riprenderla.
paused-all-away = ⏸️ **Al tavolo non c’è nessuno: la partita è in pausa.** Premi Riprendi per tornare al tuo posto.
paused-only-computers =
    ⏸️ **Restano solo computer: la partita è in pausa.**
    -# Simula il resto per vedere chi vince, o aprine un’altra con `/hotels start`.
seats-kept = -# 💤 Il computer gioca per { $who }.
seat-offered = 🪑 { $friend }, vuoi **prendere il posto** di { $player }?
stop-vote = 🛑 **Interrompere la partita?** Manca il sì di { $who }.
back-to-the-table = ▶️ { $who }, si torna a giocare.
shelved =
    🗄️ **Questa partita è stata accantonata**, perché al tavolo non c’era nessuno.
    -# { $who }: si può riprendere in qualsiasi canale di questo server, da `/hotels games`.
plain-view = -# Non ho potuto mostrare questo turno come al solito, ma i pulsanti funzionano.

result-worth = patrimonio { MONEY($worth) }
result-out = fuori
result-took-over = al posto di { $former }
result-winner = ## 🏆 Vince { $player }!
result-no-winner = ## 🏁 Non vince nessuno
turn-count = { $turns ->
        [one] 1 turno
       *[other] { $turns } turni
    }
ended-last-standing = Senza più rivali dopo { turn-count }.
ended-round-limit = Era l’ultimo round: dopo { turn-count } decide il patrimonio.
ended-stalemate = I computer non sono riusciti a finire: dopo { turn-count } decide il patrimonio.
ended-stopped-while-away = Interrotta dopo { turn-count } mentre qualcuno era assente: decide il patrimonio.
ended-agreed = Interrotta di comune accordo dopo { turn-count }. L’ordine è per patrimonio.
ended-moderator = Chi modera l’ha interrotta dopo { turn-count }. L’ordine è per patrimonio.
ended-abandoned = È rimasta a metà dopo { turn-count }. L’ordine è per patrimonio.
ended-stopped = È stata interrotta dopo { turn-count }. L’ordine è per patrimonio.
tie-cash = { $player } e { $other } hanno lo stesso patrimonio, quindi prevale chi ha più contanti.
tie-order = { $player } e { $other } sono pari in patrimonio e contanti, quindi prevale chi ha cominciato a giocare dopo.
unrated-stopped = Non classificata: una partita senza vincitore non conta.
unrated-too-few = Non classificata: servono due persone in gioco dall’inizio.
unrated-no-move = { $player } non ha fatto mosse e resta fuori dal rating.
unrated-took-over = { $player } ha preso un posto a partita iniziata e resta fuori dal rating.
rated-as-resigned = { $player } ha ceduto il posto: per il rating vale come un abbandono in quel momento.

do-begin = Inizia
do-leave = Esci
do-add-computer = Aggiungi computer
do-remove-computer = Togli computer
do-confirm = Conferma
do-rematch = Rivincita
do-replay = Replay
do-export = Esporta
do-hints-off = Disattiva aiuti
do-hints-on = Attiva aiuti
do-undo = Annulla
do-odds = Chance
do-hint = Aiutino
do-more = Altro
do-log = Diario
choose-deed = Vedi un atto di proprietà…
choose-another-pace = Proponi un altro ritmo…
do-agree-pace = Cambia ritmo
do-keep-pace = Non cambiare
do-auto-roll-on = Tira tu per me
do-auto-roll-off = Voglio tirare io
do-decline-claims = Salta richiesta
do-max-bid = Offri fino a…
about-max-bid = Il tavolo offre per te, con rilanci minimi. Nessuno vede questa somma.
bid-field-most = Il tuo massimo, da { MONEY($lowest) } a { MONEY($cash) }
max-bid-set = Offro per te fino a { MONEY($amount) }, poi passo. Nessun altro vede questa somma.
do-pick = { $hotel } · { MONEY($price) }
choose-pick = Scegli il tuo hotel…
about-pick = { MONEY($rate) } a notte, fino a { MONEY($top) } · { $entrances ->
        [one] 1 ingresso
       *[other] { $entrances } ingressi
    }
shuts-out = blocca { $hotel }
do-resume = Riprendi
do-remove = Rimuovi { $name }
do-resume-here = Riprendi qui · turno { $turn }
do-finish = Simula il resto
do-come-back = Riprendo il posto
do-take-seat = Prendo il posto
do-decline-seat = No, grazie
do-hand-to-computer = Cedi al computer
choose-friend = Cedi a un amico…
do-roll = Tira
do-end_turn = Fine turno
do-buy_land = Compra { $hotel } · { MONEY($price) }
do-take-land = Espropria { $hotel } · { MONEY($price) }
do-build = Costruisci { $count } su { $hotel } · { MONEY($price) }
choose-build = 🏗️ Scegli cosa costruire…
about-build = La tariffa { $rise ->
        [0] resta
       *[other] diventa
    } { MONEY($rate) } a notte
do-free_building = Edificio gratis su { $hotel }
choose-free_building = Scegli un edificio gratis…
about-free_building = La tariffa { $rise ->
        [0] resta
       *[other] diventa
    } { MONEY($rate) } a notte
do-free_entrance = Ingresso { $hotel } n. { $space } · gratis
choose-free_entrance = Scegli un ingresso gratis…
about-free_entrance = { MONEY($rate) } a notte
do-buy_entrance = Ingresso { $hotel } n. { $space } · { MONEY($price) }
choose-buy_entrance = 🚪 Compra un ingresso…
about-buy_entrance = { MONEY($rate) } a notte
do-buy_facilities = Attrezzature { $hotel } · { MONEY($price) }
choose-buy_facilities = 🏊 Aggiungi attrezzature…
about-buy_facilities = La tariffa { $rise ->
        [0] resta
       *[other] diventa
    } { MONEY($rate) } a notte
do-claim_salary = Riscuoti stipendio · { MONEY($amount) }
do-claim_rent = Riscuoti affitto
do-claim-rent-at = Riscuoti · { $hotel }, { MONEY($rate) }
do-roll_nights = Tira le notti
do-sell = { $hotel } all’asta · da { MONEY($floor) }
choose-sell = Scegli un hotel per l’asta…
about-sell = Vale { MONEY($worth) } · { MONEY($rate) } a notte
do-bid = Offri { MONEY($price) }
do-other-bid = Altra offerta…
do-pass = Passa
do-agree-stop = Sì, interrompi
do-play-on = Continuiamo
do-resign = Abbandona
do-keep-playing = Resto in gioco

bid-title = Offerta per { $hotel }
bid-field = La tua offerta, da { MONEY($lowest) } a { MONEY($cash) }
