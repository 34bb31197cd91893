"""The road's geometry, in pixels. Spaces are spread evenly along one smooth loop."""

import math
from bisect import bisect_left
from itertools import accumulate, pairwise

from engine.board import Space
from render.art.curves import Point, loop

SPACES = 31
HALF_WIDTH = 36
SPACE_RADIUS = 29
OUTER, INNER = 1, -1
SQUARE_OFFSET = 53

# Clockwise from space 1.
CENTRE_LINE = loop(
    (144, 560), (120, 440), (156, 326), (262, 262), (398, 256), (530, 284), (646, 276), (768, 254),
    (896, 282), (976, 384), (980, 516), (918, 630), (800, 688), (686, 712), (616, 784), (548, 864),
    (436, 886), (346, 824), (300, 730), (214, 656),
    steps=40,
)  # fmt: skip
DISTANCES = [0, *accumulate(math.dist(a, b) for a, b in pairwise(CENTRE_LINE))]


def on_road(space: float, offset: float = 0) -> Point:
    """The centre of a space, or a place between two; `offset` moves it outwards from the loop."""
    distance = (space - 1) % SPACES / SPACES * DISTANCES[-1]
    index = max(1, bisect_left(DISTANCES, distance))
    (x0, y0), (x1, y1) = CENTRE_LINE[index - 1 : index + 1]
    length = DISTANCES[index] - DISTANCES[index - 1]
    along, across = (distance - DISTANCES[index - 1]) / length, offset / length
    return x0 + (x1 - x0) * along + (y1 - y0) * across, y0 + (y1 - y0) * along - (x1 - x0) * across


def roadside(start: float, end: float, offset: float = 0) -> list[Point]:
    steps = max(1, round((end - start) * 10))
    return [on_road(start + (end - start) * step / steps, offset) for step in range(steps + 1)]


def strip(start: float, end: float, half_width: float) -> list[Point]:
    """The outline of a stretch of road."""
    return roadside(start, end, half_width) + roadside(start, end, -half_width)[::-1]


def square(space: Space, hotel: str) -> Point:
    """The hotel's entrance square beside a space."""
    side = OUTER if space.outer and space.outer.hotel == hotel else INNER
    # A car is longer than the road is wide, so a square beside its nose or tail stands further off.
    sideways = abs(on_road(space.number, 1)[0] - on_road(space.number)[0])
    return on_road(space.number, side * (SQUARE_OFFSET + 4 * sideways))
