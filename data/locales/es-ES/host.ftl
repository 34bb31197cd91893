hello =
    ### 🏨 ¡Hola! Conmigo se juega a Hotels
    Compra terrenos, construye hoteles y pásales la factura a tus amigos. De dos a cuatro personas, en vivo o durante días.
    -# **Aprender** lleva tres minutos y solo lo ves tú. `/hotels help` muestra los comandos.
noted-host-stopped = Quien administra este bot detuvo la partida.
ended-host = Quien administra este bot la detuvo tras { turn-count }. El orden es por patrimonio.
refused-account-barred = Quien administra este bot bloqueó tu cuenta. `/hotels help` y `/hotels forget-me` siguen funcionando.
refused-server-barred = Quien administra este bot bloqueó este servidor. `/hotels help` y `/hotels forget-me` siguen funcionando.
