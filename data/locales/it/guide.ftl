lesson = -# 💡 { $text }
lesson-start = Compra terreni, costruisci, apri ingressi. Chi si ferma lì ti paga.
lesson-land = Finché non costruisci, il terreno non rende e possono togliertelo.
lesson-planning = Decide il dado dei permessi: prezzo di listino, gratis, doppio o negato.
lesson-entrance = Chi si ferma su una casella con un tuo ingresso ti paga l’affitto.
lesson-star = Il primo ingresso di un hotel va sulla sua piazzola ★.
lesson-town-hall = Gli ingressi fruttano affitti. I numeri rosa mostrano dove metterli.
lesson-salary = Riscuoti prima che tiri il prossimo, o perdi i soldi.
lesson-rent = Riscuoti l’affitto prima che tiri il prossimo, o lo perdi.
lesson-nights = Il dado dice quante notti resti e paghi.
lesson-debt = Vendi hotel interi fino a saldare. Se non bastano, sei fuori.
lesson-auction = Vince chi offre di più. Chi passa non rientra.
lesson-facilities = Hotel finito e attrezzature: tariffa massima. Non serve il permesso.

why-land-built = Su { $hotel } c’è un edificio: non si può espropriare.
why-lands-built = Su { $hotels } ci sono edifici: non si possono espropriare.
why-land-yours = { $player } possiede già { $hotel }.
why-land-too-dear = { $hotel } costa { MONEY($price) }, troppo per { $player }.
why-no-land = { $player } non ha terreni su cui costruire.
why-all-built = { $player } non ha più niente da costruire.
why-building-too-dear = Costruire su { $hotel } costa { MONEY($price) }, troppo per { $player }.
why-no-hotel = A { $player } serve un edificio prima dell’ingresso.
why-no-square = { $player } non ha piazzole libere per un ingresso.
why-entrance-too-dear = Un ingresso per { $hotel } costa { MONEY($price) }, troppo per { $player }.
why-facilities-need-entrance = A { $hotel } serve un ingresso prima delle attrezzature.
why-facilities-too-dear = Le attrezzature di { $hotel } costano { MONEY($price) }, troppo per { $player }.
why-no-salary = La Banca non paga stipendi se si gioca in due.
nights-title = ### Il tuo soggiorno all’hotel { $hotel }
    Hai { MONEY($cash) }.
nights-bill = 🎲 **{ $nights }** → { MONEY($amount) }
nights-short = 🎲 **{ $nights }** → { MONEY($amount) }, **mancano { MONEY($short) }**
nights-debt = Più dei tuoi contanti: **{ $chance }**.

choose-topic = Per saperne di più…
topic-basics = Il gioco in breve
topic-board = Leggere il tabellone
topic-building = Terreni ed edifici
topic-entrances = Ingressi e attrezzature
topic-claims = Stipendio, affitti e richieste
topic-auctions = Debiti e aste
topic-table = Timer, annullare e uscire
topic-house = Varianti
topic-league = Il campionato

page-basics =
    ### Hotels in breve
    { $goal }
    {"**"}Tira e avanza,** con { MONEY($cash) } da spendere. Se la casella è occupata vai oltre; con un 6 rigiochi.
    - **Compra un terreno** lì accanto, anche di un rivale se è vuoto.
    - **Costruisci** sui tuoi terreni. Il dado dei permessi dice sì, no, gratis o doppio.
    - **Edificio gratis** o **ingresso gratis**: prendine uno.

    {"**"}Gli ingressi rendono.** Prima serve un edificio, e il primo ingresso va sulla ★. Finisci l’hotel e aggiungi le attrezzature per la tariffa massima.
    {"**"}Chiedi prima che tiri il prossimo:**
    - 🛎️ **L’affitto,** se un rivale si ferma a un tuo ingresso. Il suo dado decide le notti.
    - 💰 **{ MONEY($salary) }** se superi la Banca (da 3 giocatori in su).
    - 🚪 **Un ingresso** da comprare per ogni hotel, se superi il Municipio.

    {"**"}Non puoi pagare?** Metti all’asta i tuoi hotel. Se non bastano, sei fuori.
page-board =
    ### Leggere il tabellone
    - **Caselle tonde:** con $ compri un terreno, col martello costruisci, la casa è un edificio gratis, l’arco un ingresso gratis.
    - **I cartelli** indicano proprietario, stelle e tariffa di un hotel, o il prezzo del terreno.
    - **Un anello e un cancello con una lettera** sono un ingresso: se ti fermi lì, quel giocatore può farti pagare.
    - **Stelle e piazzole bianche** sono libere per gli ingressi.
    - **Il rosa** segna ciò che puoi scegliere ora.
    - **Il dado e le frecce** mostrano l’ultima mossa.
    - **Le linee gialle** sono quelle della Banca e del Municipio.
    - **Le schede** mostrano i contanti e, se si vince per patrimonio, anche patrimonio e posizione.
page-building =
    ### Terreni ed edifici
    Su **Compra terreno** compri un terreno accanto alla casella. Puoi espropriare allo stesso prezzo quello di un rivale, se è senza edifici: non può rifiutare.
    Su **Costruisci** scegli uno qualsiasi dei tuoi terreni e il numero di edifici. Poi il dado dei permessi è vincolante:
    - 3 su 6: costruisci a prezzo di listino
    - 1 su 6: costruisci gratis
    - 1 su 6: costruisci al doppio, anche indebitandoti
    - 1 su 6: permesso negato

    {"**"}Edificio gratis** te ne regala uno, senza dado. I prezzi sono in `/hotels deed`.
page-entrances =
    ### Ingressi e attrezzature
    Un hotel rende solo grazie agli ingressi, e per averne uno gli serve l’edificio principale.
    - Il primo va sulla sua piazzola ★, gli altri su una qualsiasi delle sue piazzole.
    - Su una casella c’è posto per un solo ingresso, quindi il tuo la toglie all’hotel di fronte.
    - Li ottieni su **Ingresso gratis**, o li compri dopo aver superato il **Municipio**.

    A un hotel con tutti gli edifici e un ingresso puoi aggiungere, in un tuo turno qualsiasi, le **attrezzature di svago**, che danno la tariffa massima.
page-claims =
    ### Stipendio, affitti e richieste
    Tre cose vanno richieste, e **si perdono appena tira il giocatore successivo**:
    - 💰 **Stipendio:** { MONEY($salary) } quando superi la Banca, finché si gioca almeno in tre.
    - 🚪 **Ingressi:** uno da comprare per ogni hotel costruito, quando superi il Municipio.
    - 🛎️ **Affitto:** quando un rivale si ferma a un tuo ingresso. Il suo dado decide quante notti paga.

    Il tiro successivo ti aspetta qualche secondo, così non perdi nulla per una connessione lenta. Per il Municipio aspetta di più.
page-auctions =
    ### Debiti e aste
    Se non puoi pagare, metti all’asta un hotel a tua scelta, con tutto ciò che c’è sopra.
    - Si parte dal prezzo del terreno e si rilancia a multipli di { MONEY($note) }, in qualsiasi ordine.
    - Chi passa non rientra. L’hotel va all’ultimo offerente rimasto.
    - Se nessuno offre, la banca paga il prezzo del terreno e demolisce tutto.

    Vendi finché il debito non è saldato. Se non ti resta niente, sei **in bancarotta** ed esci dal gioco.
page-table =
    ### Timer, annullare e uscire
    - Se il tuo **tempo scade**, il computer fa una mossa prudente. Non compra e non riscuote niente.
    - Dopo due volte di fila ti tiene il posto, finché non premi **Riprendo il posto**.
    - **Annulla** ritira un acquisto, un ingresso o la fine del turno, finché non si tira un dado o non agisce qualcun altro.
    - In **Altro** trovi la situazione, gli atti di proprietà e il diario. Lì puoi anche attivare i tiri automatici o proporre un altro ritmo.
    - `/hotels pause` ferma il timer. Ogni giocatore può riprendere.
    - Con `/hotels resign` puoi anche cedere il posto al computer o a un amico.
page-house =
    ### Varianti
    Si scelgono nella lobby, da **Varianti**.
    - **Riscossione automatica:** stipendio e affitti si riscuotono da soli, e il Municipio aspetta la tua risposta.
    - **Occhio di falco:** l’affitto non viene annunciato. Accorgitene e premi **Riscuoti affitto**.
    - **Scelta iniziale:** per cominciare ognuno compra da uno a tre hotel già aperti.
    - **Prezzo di riserva:** un hotel all’asta frutta almeno metà del suo valore.
    - **Fine alla prima bancarotta:** a quel punto vince il patrimonio più alto.
    - **Esproprio a metà prezzo:** il terreno vuoto di un rivale costa la metà.
    - **Contanti iniziali:** una somma maggiore o minore di { MONEY($cash) }.
    - **Limite di round:** dopo l’ultimo vince il patrimonio più alto: i contanti più il prezzo di listino di ciò che possiedi.

    La modalità **Europea** si gioca come nelle edizioni europee: esproprio a metà prezzo e { MONEY($two_player_cash) } a testa se si gioca in due. Il loro percorso è un po’ diverso, il nostro resta com’è.
page-league =
    ### Il campionato
    Ogni server ha la sua classifica, `/hotels leaderboard`. Tutti partono da { NUMBER(1000) }.
    - Una partita è classificata se la giocano almeno due persone. I computer non contano.
    - Conta il piazzamento, non solo la vittoria.
    - Se abbandoni o cedi il posto, vale la tua posizione in quel momento.
    - Se non hai fatto nemmeno una mossa, per te non conta.
    - Una partita interrotta di comune accordo non è classificata. Una interrotta mentre qualcuno era assente sì, in base al patrimonio.
