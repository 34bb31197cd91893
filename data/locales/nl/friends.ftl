lobby-kept = Stoel vrijgehouden voor { $who }
do-take-kept-seat = Aanschuiven
do-open-seats = Stoelen vrijgeven
command-start-friend = Iemand voor wie je een stoel vrijhoudt
noted-seats-opened = { $player } gaf de stoelen vrij voor iedereen.
refused-seat-kept = { $colour } wordt voor iemand vrijgehouden. Wie de lobby opende, kan de stoelen vrijgeven.
refused-no-seat-kept = Er wordt geen stoel voor je vrijgehouden. Kies een vrije kleur.
refused-cannot-open-seats = { $guild ->
        [0] Alleen wie deze lobby opende, kan de stoelen vrijgeven.
       *[other] Alleen wie deze lobby opende of de machtiging Kanalen beheren heeft, kan de stoelen vrijgeven.
    }

predict-question = 🔮 **Wie gaat er winnen?** Je mag één keer raden. Na afloop zie je wie het goed had.
predict-invitation = -# 🔮 Ben je af of kijk je mee? Voorspel de winnaar.
prediction-made = 🔮 Je voorspelling staat genoteerd. Na afloop zie je wie het goed had.
predictor = { $player } (beurt { $turn })
predictions = 🔮 { $count ->
        [0] 0 van de { $made }: niemand had het goed.
        [one] { $count } van de { $made } had het goed: { $who }.
       *[other] { $count } van de { $made } hadden het goed: { $who }.
    }
refused-players-do-not-predict = Voorspellen is voor wie af is of meekijkt.
refused-already-predicted = Je hebt al een voorspelling gedaan.
refused-predicted-player-is-out = Die speler is af. Kies iemand die nog meedoet.
refused-too-many-predictions = Dit spel heeft al { $most } voorspellingen, meer kan niet.

friends-invited = In { $link } worden stoelen voor je vrienden vrijgehouden
refused-too-few-seats = { $count ->
        [0] Je lobby heeft geen stoel meer voor een vriend.
        [one] Je lobby heeft nog maar één stoel voor een vriend.
       *[other] Je lobby heeft nog maar { $count } stoelen voor vrienden.
    } Er is niemand uitgenodigd.
refused-you-were-removed = { $from_tournament ->
        [0] Je bent van deze tafel verwijderd. Je kunt alleen terug op uitnodiging van wie de lobby opende.
       *[other] Je bent uit dit toernooi verwijderd, dus je kunt aan geen van de tafels aanschuiven.
    }
refused-friend-was-removed = { $from_tournament ->
        [0] Die persoon is van deze tafel verwijderd en kan je stoel dus niet overnemen.
       *[other] Die persoon is uit dit toernooi verwijderd en kan je stoel dus niet overnemen.
    }
