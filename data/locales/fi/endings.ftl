limit-idle = Ellei kukaan jatka, peli lopetetaan { $when }.
limit-round-ends = 🏆 Kierros päättyy { $when }, ja silloinen tilanne ratkaisee.
limit-stands-still = 🏆 **Ellei peliä jatketa, turnaus pisteyttää sen { $when } silloisen tilanteen mukaan.**
lobby-closes = Sulkeutuu { $when }, jos mitään ei tapahdu.
lobby-hints-off = 💡 Vihjeet ovat pois. Niiden kanssa peli ei olisi liigapeli.
lobby-hints-on = 💡 Vihjeet ovat päällä, joten tämä ei ole liigapeli.
unrated-hints = Ei liigapeli: vihjeet olivat päällä.
review-had-hints = Vihjeet olivat päällä. Vihjeestä otettu siirto lasketaan tässä omaksesi.

stop-if-agreed = { $rated ->
        [0] Jos kaikki suostuvat, kukaan ei voita. Jos muut sen sijaan lähtevät, omaisuus ratkaisee. Tämä ei ole liigapeli.
       *[other] Jos kaikki suostuvat, kukaan ei voita eikä peliä lasketa liigaan. Jos muut sen sijaan lähtevät, omaisuus ratkaisee ja peli lasketaan.
    }
stop-while-away = { $rated ->
        [0] Joku on poissa, joten omaisuus ratkaisisi. Tämä ei ole liigapeli.
       *[other] Joku on poissa, joten omaisuus ratkaisisi ja peli laskettaisiin liigaan.
    }
stop-in-tournament = Turnaus pisteyttää pelin joka tapauksessa.
vote-lapses = Äänestys raukeaa { $when } tai kun joku siirtää suostumatta.

points-of = { $player } +{ $points }
round-points = 🏆 Kierroksen { $round } pisteet: { $points }
next-is-a-round = Kierros { $round } alkaa, kun kaikki pöydät ovat valmiita. Tilanne: { $standings }
next-is-the-final = Kärki pelaa finaalin, kun kaikki pöydät ovat valmiita. Tilanne: { $standings }
after-the-final = 🏆 Se oli finaali. Turnauksen tulos: { $standings }

do-ask-resign = Luovuta…
resign-daily-question = **Luovutatko päivän pelin?** Tulokseksi jää { MONEY(0) }, etkä voi pelata sen päivän peliä uudelleen.
resign-try-question = **Luovutatko tämän yksityisen pelin?** Se päättyy heti. Alkuperäinen peli ei muutu.
resign-alone-question = **Poistutko pelistä?** Jos luovutat, hotellisi palaavat pankille. Tietokone voi myös jatkaa puolestasi. Kumpaakaan ei voi kumota.
refused-friends-are-expected = **Aloitetaanko ilman puuttuvia?** { $count ->
        [one] Yksi kutsuttu ei ole vielä tullut ja menettäisi paikkansa.
       *[other] { $count } kutsuttua ei ole vielä tullut, ja he menettäisivät paikkansa.
    }
do-friends-are-expected = Aloita silti
begun-anyway = Peli on alkanut.
refused-stop-as-moderator = Olet pelannut tässä pelissä, joten lopettamisesta on äänestettävä. Moderaattorina voit **ohittaa äänestyksen**: silloin peli päättyy heti ilman voittajaa, sitä ei lasketa liigaan, ja kaikki näkevät, että sinä lopetit sen.
do-stop-as-moderator = Lopeta moderaattorina
overruled = Lopetit pelin.
refused-cannot-overrule = Pelin lopettaminen ilman äänestystä vaatii oikeuden Hallinnoi kanavia.
