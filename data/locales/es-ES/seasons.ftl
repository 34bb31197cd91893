podium-title = ### 🏆 Terminó la temporada de { $month }
podium-next = -# Empieza una temporada nueva, con todos en { NUMBER(1000) }. Mírala en `/hotels leaderboard`.
podium-champion = N.º 1 · { $month }
podium-footer = Hotels · una temporada de { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
alt-podium = Una copa de oro sobre un podio, por la temporada de { $month }.

field-time-zone = Zona horaria
about-time-zone = Para torneos y temporadas. Basta una ciudad o un país
field-podium = Temporadas
do-podium-on = Publicar un podio al acabar la temporada
settings-seasons = 🕗 { $zone } · { $podium ->
        [0] sin podio
       *[other] un podio cierra cada temporada
    }

do-export-csv = Exportar a CSV
csv-ready = Ábrelo en cualquier hoja de cálculo. Los nombres que no empiezan por letra llevan un apóstrofo delante, para que sigan siendo texto.
csv-cut-short = Es todo lo que cabe en un archivo, así que falta el final de la lista.
refused-export-coming = Estoy preparando una exportación de este servidor. Inténtalo de nuevo cuando llegue.

choose-void = Anular un resultado de esta temporada…
do-void = Anular
history-voided = `{ $number }` { $when } · 🚫 Anulada: { $players }
history-option-voided = Partida { $number } · anulada
void-question = ¿Anular la partida { $number } para siempre? Las puntuaciones y estadísticas se recalculan como si no se hubiera jugado, y lo anuncio en este canal. Los torneos conservan sus puntos.
void-under-way = Recalculando la temporada…
void-done = Quedó anulada.
void-told = 🚫 { $manager } anuló la partida { $number }. { $count ->
        [0] Las puntuaciones y estadísticas vuelven a estar como antes de jugarla.
        [one] Se recalcularon las puntuaciones y estadísticas, con la partida posterior.
       *[other] Se recalcularon las puntuaciones y estadísticas, con las { $count } partidas posteriores.
    }
refused-cannot-void = Solo se puede anular un resultado de la temporada actual, y solo una vez.
refused-not-a-league-manager = Solo quien tenga **Gestionar servidor** puede anular un resultado o exportar la liga.
