"""Pictures that stand alone: a title deed and a game's results."""
