"""Simple solids in three-quarter view, lit from the left. Buildings are stacked from these."""

import math
from collections.abc import Sequence

from render.layout import Point
from render.palette import Rgb, shade
from render.pen import SHADOW, Pen

# A footprint lists its corners clockwise as seen from above, around the origin, with y towards the viewer.
Footprint = Sequence[Point]

FORESHORTENING = 0.5
TURN = math.radians(-24)


def rectangle(width: float, depth: float) -> Footprint:
    corners = [(x * width / 2, y * depth / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    cos, sin = math.cos(-TURN), math.sin(-TURN)
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in corners]


def regular(sides: int, radius: float) -> Footprint:
    angles = (math.tau * corner / sides for corner in range(sides))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def seen(footprint: Footprint, height: float = 0, size: float = 1) -> list[Point]:
    return [(x * size, y * size * FORESHORTENING - height) for x, y in footprint]


def cast_shadow(pen: Pen, footprint: Footprint) -> None:
    pen.polygon([(x + 8, y + 3) for x, y in seen(footprint, size=1.08)], SHADOW)


def solid(
    pen: Pen,
    footprint: Footprint,
    heights: tuple[float, float],
    colour: Rgb,
    sizes: tuple[float, float] = (1, 1),
    windows: Rgb | None = None,
) -> None:
    """Walls between two heights, and their top. Unequal `sizes` make a roof or a cone."""
    low, high = seen(footprint, heights[0], sizes[0]), seen(footprint, heights[1], sizes[1])
    tapers = sizes[0] != sizes[1]
    for a in sorted(range(len(footprint)), key=lambda a: footprint[a][1] + footprint[a - 1][1]):
        (x0, y0), (x1, y1) = footprint[a - 1], footprint[a]
        if x1 < x0 or tapers:
            light = 0.9 - 0.2 * (y1 - y0) / math.hypot(x1 - x0, y1 - y0)
            pen.polygon([low[a - 1], low[a], high[a], high[a - 1]], shade(colour, light))
            if windows:
                _windows(pen, low[a - 1], low[a], heights[1] - heights[0], shade(windows, light))
    pen.polygon(high, shade(colour, 1.06))


def dome(pen: Pen, radius: float, base: float, colour: Rgb) -> None:
    pen.line([(0, -base), (0, -base - radius * 2.1)], shade(colour, 0.7), 2)
    pen.disc((0, -base - radius * 0.6), radius, shade(colour, 0.8))
    pen.disc((-radius * 0.14, -base - radius * 0.7), radius * 0.82, colour)


def _windows(pen: Pen, start: Point, end: Point, height: float, colour: Rgb) -> None:
    columns, floors = max(1, round(math.dist(start, end) / 13)), max(1, round(height / 15))

    def on_wall(column: float, floor: float) -> Point:
        share = column / columns
        x, y = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
        return x, y - height * floor / floors

    for column in range(columns):
        for floor in range(floors):
            corners = ((0.22, 0.25), (0.78, 0.25), (0.78, 0.75), (0.22, 0.75))
            pen.polygon([on_wall(column + across, floor + up) for across, up in corners], colour)
