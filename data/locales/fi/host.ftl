hello =
    ### 🏨 Hei! Pelataanko Hotels-peliä?
    Osta tontteja, rakenna hotelleja ja laskuta kavereitasi. 2–4 pelaajaa, kerralla tai päivien mittaan.
    -# **Opettele** vie kolme minuuttia ja näkyy vain sinulle. `/hotels help` listaa komennot.
noted-host-stopped = Botin ylläpitäjä lopetti pelin.
ended-host = Botin ylläpitäjä lopetti pelin { $turns } vuoron jälkeen. Järjestys on omaisuuden mukainen.
refused-account-barred = Botin ylläpitäjä on estänyt tilisi. `/hotels help` ja `/hotels forget-me` toimivat yhä.
refused-server-barred = Botin ylläpitäjä on estänyt tämän palvelimen. `/hotels help` ja `/hotels forget-me` toimivat yhä.
