refused-time-zone-unknown = No conozco esa zona horaria. Escribe tu país o su capital, como `Colombia` o `Madrid`, o un nombre como `America/Mexico_City`.
refused-time-zone-ambiguous = Podría ser cualquiera de { $count } zonas horarias, como { $zones }. Escribe la que buscas, o su ciudad.
