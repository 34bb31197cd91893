refused-pick-first = Primero elige un hotel.
refused-not-pickable = Ese hotel no está disponible. Elige otro.
refused-no-picks = Ahora no hay hoteles que elegir.
