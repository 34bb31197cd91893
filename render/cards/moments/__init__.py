"""Cards for a game's big moments: a hotel bill, a grand opening, a sale and a bankruptcy."""

from render.cards.moments.description import describe_moment
from render.cards.moments.drawing import draw_moment

__all__ = ["describe_moment", "draw_moment"]
