odds-chance = { $times ->
        [0] aucun risque
       *[other] { $times } sur { $of } ({ PERCENT($percent) })
    }
odds-roll-title = ### Ton prochain lancer
odds-landing = 🎲 **{ $roll }** → { $space } { $kind }{ $bumps ->
        [0] {""}
        [one] , après une voiture
       *[other] , après { $bumps } voitures
    }
odds-salary = +{ MONEY($amount) }
odds-charge = **{ MONEY($rate) } la nuit** pour { $player } à { $hotel }
odds-no-bill = **Aucun lancer ne t’expose à un loyer.**
odds-bill = **Un loyer à payer : { $chance }.** De { MONEY($smallest) } à { MONEY($largest) }, { MONEY($average) } en moyenne.
odds-no-debt = Tu as de quoi payer dans tous les cas.
odds-debt =
    Au-dessus de tes moyens : **{ $debt }**.
    Faillite, si tes hôtels partent au prix minimum : **{ $ruin }**.
odds-build-title =
    ### Le dé du permis
    🎁 Gratuit, { $free } : tu gardes { MONEY($cash) }
    ⛔ Refusé, { $denied } : tu gardes { MONEY($cash) }
    ✅ Accordé, { $approved }, ou 💸 double, { $double }, il te reste :
odds-build = **{ $hotel } ×{ $count }** ✅ { $approved } 💸 { $double }
odds-in-debt = **{ MONEY($amount) } de dette**

hint = 💡 **{ $move }**
hint-chance = Tes chances de gagner : **{ PERCENT($chance) }**
hint-next-clear = Vient ensuite « { $move } » : { PERCENT($chance) }
hint-next-likely = « { $move } » semble moins bon : { PERCENT($chance) }
hint-next-close = « { $move } » suit de près : { PERCENT($chance) }
hint-nothing = Tu n’as rien à faire pour l’instant.
hint-roll = Il n’y a rien de mieux à faire avant.
hint-roll-nights = Le dé décide combien de nuits à { MONEY($rate) } tu paies.
hint-claim-salary = Tu ne touches les { MONEY($amount) } que si tu les réclames.
hint-claim-rent = Ce séjour te rapporte { MONEY($rate) } la nuit, mais seulement si tu réclames le loyer.
