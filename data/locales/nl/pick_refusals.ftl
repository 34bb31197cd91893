refused-pick-first = Kies eerst een hotel.
refused-not-pickable = Dat hotel is niet beschikbaar. Kies een ander.
refused-no-picks = Er zijn nu geen hotels te kiezen.
