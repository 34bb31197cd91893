refused-pick-first = Wähl zuerst ein Hotel.
refused-not-pickable = Dieses Hotel ist nicht zu haben. Wähl ein anderes.
refused-no-picks = Gerade stehen keine Hotels zur Wahl.
