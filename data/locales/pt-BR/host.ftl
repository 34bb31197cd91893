hello =
    ### 🏨 Oi! Vamos jogar Hotels?
    Compre terrenos, construa hotéis e mande a conta para os amigos. De duas a quatro pessoas, ao vivo ou ao longo de dias.
    -# **Aprender** leva três minutos, e só você vê. `/hotels help` lista os comandos.
noted-host-stopped = Quem administra este bot interrompeu a partida.
ended-host = Quem administra este bot interrompeu a partida após { turn-count }. A ordem é por patrimônio.
refused-account-barred = Quem administra este bot bloqueou sua conta. `/hotels help` e `/hotels forget-me` ainda funcionam.
refused-server-barred = Quem administra este bot bloqueou este servidor. `/hotels help` e `/hotels forget-me` ainda funcionam.
