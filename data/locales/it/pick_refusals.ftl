refused-pick-first = Prima scegli un hotel.
refused-not-pickable = Quell’hotel non è disponibile. Scegline un altro.
refused-no-picks = Ora non ci sono hotel da scegliere.
