"""Hotel buildings side by side, as large as their room allows."""

from collections.abc import Sequence
from functools import cache

from render.art.curves import Point
from render.art.model import Piece, group
from render.art.packed_cache import packed_cache
from render.art.sprite import Sprite, stack
from render.town.buildings import building

LARGEST = 1.6
# The share of a building's width that its neighbours leave clear.
CLEAR = 0.86


def building_row(
    standing: Sequence[tuple[str, int]], middle: Point, width: float, height: float, largest: float = LARGEST
) -> list[tuple[Point, Piece]]:
    """Each is a hotel and the number of one of its buildings. The first stands front and centre."""
    row = [*standing[1::2][::-1], *standing[::2]]
    measures = [_width_and_rise(hotel, number) for hotel, number in row]
    frontage = CLEAR * sum(own_width for own_width, _ in measures)
    size = min(largest, width / frontage)
    x, placed = middle[0] - size * frontage / 2, []
    for which, (own_width, rise) in zip(row, measures, strict=True):
        own_size = min(size, width / own_width, height / rise)
        plot = size * CLEAR * own_width
        y = middle[1] - (0 if which == standing[0] else 6)
        placed.append(((x + plot / 2, y), building(*which, own_size)))
        x += plot
    return placed


# Modelling the buildings is most of a card's work, and there are few different ones.
@packed_cache
def hotel_row(
    hotel: str, buildings: int, middle: Point, width: float, height: float, largest: float = LARGEST
) -> Sprite:
    """One hotel's first buildings."""
    standing = [(hotel, number) for number in range(buildings)]
    return stack(group(building_row(standing, middle, width, height, largest)))


@cache
def _width_and_rise(hotel: str, number: int) -> tuple[int, int]:
    body = building(hotel, number).body
    return body.image.width, -body.top
