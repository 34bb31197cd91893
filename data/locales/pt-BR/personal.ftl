command-me = Suas preferências, como idioma, avisos e mensagens diretas
me-title =
    {"###"} Suas preferências
    -# Valem em todos os servidores.
me-pings-on = 🔔 **Avisos ligados.** Você fica sabendo quando uma partida está esperando.
me-pings-off = 🔕 **Avisos desligados.** `/hotels games` mostra quais partidas esperam você.
do-pings-on = Ligar avisos
do-pings-off = Desligar avisos
me-inbox-on = 📬 **Suas partidas lentas chegam por mensagem direta.**
me-inbox-off = 💬 **Sua vez chega no canal de cada partida,** a menos que você mude isso em **Mais**.
do-inbox-on = Partidas lentas por mensagem direta
do-inbox-off = Cada partida no seu canal

me-night-off = 🌙 **Sem horário de silêncio.** Defina um, e os avisos esperam você acordar.
me-night-on = 🌙 **Silêncio das { $starts } às { $ends }** em `{ $zone }`. Os avisos esperam você acordar, e seu relógio também, menos nas partidas ao vivo.
do-set-night = Silenciar à noite
do-change-night = Mudar horário
do-clear-night = Não silenciar
night-title = Horário de silêncio
night-zone = Seu fuso horário
night-zone-about = Horário de Brasília, ou a cidade que dá nome ao seu fuso, como Manaus
night-zone-example = São Paulo
night-starts = Sua noite começa às
night-ends = Sua noite termina às
refused-night-length = Uma noite dura de 1 a { $most } horas. Confira quando começa e quando termina.
clock-waits-for-morning = 🌙 Horário de silêncio: o relógio espera até { $when }

me-holiday-off = { $count ->
        [0] 🏖️ **Seus dias de férias acabaram.** Cada um volta um ano depois de usado.
        [1] 🏖️ **Resta 1 dia de férias.** Ele congela seus relógios nas partidas por correio.
       *[other] 🏖️ **Restam { $count } dias de férias.** As férias congelam seus relógios nas partidas por correio.
    }
me-holiday-on = 🏖️ **De férias até { $when }.** Seus relógios nas partidas por correio estão parados. Você ainda pode jogar.
me-holiday-round = ⚠️ Torneio não espera: sua rodada termina em { $when } mesmo assim.
choose-holiday = Sair de férias agora…
holiday-days = { $count ->
        [1] 1 dia
       *[other] { $count } dias
    }
do-end-holiday = Voltei
refused-on-holiday = Você já está de férias. Elas terminam { $when }.
refused-holiday-too-long = Você não tem tantas férias assim. Dias restantes: { $count }.
holiday-until = 🏖️ { $player }: de férias até { $when }.
holiday-in-a-round = 🏖️ { $player }: de férias até { $when }. A rodada termina no prazo mesmo assim.

games-also-waiting = { $count ->
        [1] Outra partida espera você.
       *[other] Mais { $count } partidas esperam você.
    }
do-next-game = Próxima partida
