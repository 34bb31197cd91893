refused-pick-first = Choisis d’abord un hôtel.
refused-not-pickable = Cet hôtel n’est pas disponible. Choisis-en un autre.
refused-no-picks = Il n’y a pas d’hôtel à choisir pour l’instant.
