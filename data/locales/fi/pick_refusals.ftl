refused-pick-first = Valitse ensin hotelli.
refused-not-pickable = Se hotelli ei ole saatavilla. Valitse toinen.
refused-no-picks = Nyt ei ole hotelleja valittavana.
