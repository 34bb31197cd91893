"""The board, the deeds, the message catalogues and the fonts."""
