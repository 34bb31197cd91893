podium-title = ### 🏆 Acabou a temporada de { $month }
podium-next = -# Começou uma nova temporada, com todo mundo em { NUMBER(1000) }. Veja em `/hotels leaderboard`.
podium-champion = 1º LUGAR · { $month }
podium-footer = Hotels · uma temporada de { $games ->
        [1] 1 partida
       *[other] { $games } partidas
    }
alt-podium = Uma taça de ouro em um pódio, pela temporada de { $month }.

field-time-zone = Fuso horário
about-time-zone = Para torneios e temporadas. Pode ser uma cidade ou um país
field-podium = Temporadas
do-podium-on = Postar o pódio no fim da temporada
settings-seasons = 🕗 { $zone } · { $podium ->
        [0] sem pódio
       *[other] pódio no fim de cada temporada
    }

do-export-csv = Exportar em CSV
csv-ready = Abra em qualquer planilha. Nomes que não começam com letra levam um apóstrofo na frente, para continuarem como texto.
csv-cut-short = É o que cabe em um envio, então falta o fim da lista.
refused-export-coming = Uma exportação deste servidor está sendo preparada. Tente de novo quando ela chegar.

choose-void = Anular um resultado desta temporada…
do-void = Anular
history-voided = `{ $number }` { $when } · 🚫 Anulada: { $players }
history-option-voided = Partida { $number } · anulada
void-question = Anular a partida { $number } de vez? Pontuações e estatísticas são recalculadas como se ela nunca tivesse acontecido, e eu aviso neste canal. Os pontos de torneio continuam valendo.
void-under-way = Recalculando a temporada…
void-done = Partida anulada.
void-told = 🚫 { $manager } anulou a partida { $number }. { $count ->
        [0] Pontuações e estatísticas voltaram ao que eram antes dela.
        [1] Pontuações e estatísticas foram recalculadas, com a partida seguinte.
       *[other] Pontuações e estatísticas foram recalculadas, com as { $count } partidas seguintes.
    }
refused-cannot-void = Só dá para anular um resultado da temporada atual, e só uma vez.
refused-not-a-league-manager = Só quem tem **Gerenciar servidor** pode anular um resultado ou exportar a liga.
