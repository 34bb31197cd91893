"""The live picture of a position: the town, with the pieces and the players' cards on it."""
