"""Hotel buildings side by side, as large as their room allows."""

from collections.abc import Sequence

from render.art.curves import Point
from render.art.model import Piece
from render.town.buildings import building

LARGEST = 1.6
# The share of a building's width that its neighbours leave clear.
CLEAR = 0.86


def building_row(
    standing: Sequence[tuple[str, int]], middle: Point, width: float, height: float, largest: float = LARGEST
) -> list[tuple[Point, Piece]]:
    """Each is a hotel and the number of one of its buildings. The first stands front and centre."""
    row = [*standing[1::2][::-1], *standing[::2]]
    bodies = [building(hotel, number).body for hotel, number in row]
    frontage = CLEAR * sum(body.image.width for body in bodies)
    size = min(largest, width / frontage)
    x, placed = middle[0] - size * frontage / 2, []
    for which, body in zip(row, bodies, strict=True):
        own_size = min(size, width / body.image.width, height / -body.top)
        plot = size * CLEAR * body.image.width
        y = middle[1] - (0 if which == standing[0] else 6)
        placed.append(((x + plot / 2, y), building(*which, own_size)))
        x += plot
    return placed
