odds-chance = { $times ->
        [0] ei riskiä
       *[other] { $times }/{ $of } ({ PERCENT($percent) })
    }
odds-roll-title = ### Seuraava heittosi
odds-landing = 🎲 **{ $roll }** → { $space } { $kind }{ $bumps ->
        [0] {""}
        [one] , auton ohi
       *[other] , { $bumps } auton ohi
    }
odds-salary = +{ MONEY($amount) }
odds-charge = **{ MONEY($rate) }/yö** pelaajalle { $player } ({ $hotel })
odds-no-bill = **Mikään heitto ei tuo laskua.**
odds-bill = **Lasku: { $chance }.** { MONEY($smallest) } – { MONEY($largest) }, keskimäärin { MONEY($average) }.
odds-no-debt = Käteisesi riittää mihin tahansa niistä.
odds-debt =
    Käteinen ei riitä: **{ $debt }**.
    Konkurssi, jos hotellisi menevät alimpaan hintaan: **{ $ruin }**.
odds-build-title =
    ### Lupanoppa
    🎁 Ilmainen, { $free }: sinulle jää { MONEY($cash) }
    ⛔ Evätty, { $denied }: sinulle jää { MONEY($cash) }
    ✅ Lupa, { $approved }, tai 💸 tupla, { $double }: sinulle jää
odds-build = **{ $hotel } ×{ $count }** ✅ { $approved } 💸 { $double }
odds-in-debt = **velkaa { MONEY($amount) }**

hint = 💡 **{ $move }**
hint-chance = Voittomahdollisuutesi: **{ PERCENT($chance) }**
hint-next-clear = Toiseksi paras on ”{ $move }”: { PERCENT($chance) }
hint-next-likely = ”{ $move }” lienee huonompi: { PERCENT($chance) }
hint-next-close = ”{ $move }” on lähes yhtä hyvä: { PERCENT($chance) }
hint-nothing = Juuri nyt sinun ei tarvitse tehdä mitään.
hint-roll = Ennen heittoa ei ole parempaa tehtävää.
hint-roll-nights = Noppa ratkaisee öiden määrän. Yö maksaa { MONEY($rate) }.
hint-claim-salary = { MONEY($amount) } on sinun vain, jos nostat sen.
hint-claim-rent = Vieraasi maksaa { MONEY($rate) }/yö, mutta vain jos perit vuokran.
