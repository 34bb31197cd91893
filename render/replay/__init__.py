"""A whole game as an animation."""
