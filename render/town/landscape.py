"""Sky, hills, lawns, hedges, beach and sea."""

from random import Random

from render.art.curves import Point, curve, moved, paced
from render.art.palette import (
    HAZE,
    LANDS,
    LAWN,
    LEAF,
    NAVY,
    PAVING,
    PINE,
    SAND,
    SEA,
    SHADE,
    SKY,
    WATER,
    WHITE,
    lit,
    mix,
)
from render.art.pen import Pen
from render.town import layout
from render.town.layout import HEIGHT, HORIZON, WIDTH
from render.town.track import roadside

PEAKS = (
    (0, 52), (50, 34), (120, 62), (190, 40), (260, 66), (380, 60), (452, 16), (476, 16), (548, 60),
    (620, 38), (700, 62), (800, 44), (870, 26), (950, 58), (1050, 36), (1120, 54),
)  # fmt: skip
CLOUDS = ((120, 26, 1.0), (340, 22, 0.7), (590, 24, 0.9), (930, 20, 0.8), (1085, 28, 0.7))
SHALLOWS = 9


def paint_landscape(pen: Pen) -> None:
    for hotel, site in layout.SITES.items():
        pen.polygon(site.outline, LANDS[hotel])
    _meadow_light(pen)
    _distance(pen)
    pen.ellipse((layout.BANK[0], layout.BANK[1] + 14), 70, 38, PAVING)
    pen.polygon([*layout.TOWN_SQUARE, *roadside(25.5, 27.5)[::-1]], PAVING)
    pen.line(layout.TOWN_SQUARE, lit(PAVING, -0.16), 3)
    for hedge in layout.HEDGES:
        _hedge(pen, hedge)
    _sea(pen)


def _meadow_light(pen: Pen) -> None:
    """Broad, faint patches: they keep the ground from looking flat and cost a JPEG very little."""
    scatter = Random(1974)
    for patch in range(150):
        at, reach = (scatter.uniform(0, WIDTH), scatter.uniform(HORIZON, 1000)), scatter.uniform(24, 70)
        pen.ellipse(at, reach, reach * 0.36, (*WHITE, 16) if patch % 2 else (*PINE, 9))


def _distance(pen: Pen) -> None:
    for y in range(HORIZON):
        pen.box((0, y, WIDTH, y + 1), mix(SKY, HAZE, y / HORIZON))
    for x, y, size in CLOUDS:
        for across, radius in ((-22, 9), (-6, 15), (13, 11), (26, 7)):
            pen.disc((x + across * size, y - radius * size), radius * size, WHITE)
        pen.box((x - 22 * size, y - 8 * size, x + 26 * size, y), WHITE)
    rock, foot = mix(SKY, SHADE, 0.2), [(WIDTH, HORIZON), (0, HORIZON)]
    pen.polygon([*PEAKS, *foot], lit(rock, 0.3))
    for before, peak, after in zip(PEAKS, PEAKS[1:], PEAKS[2:], strict=False):
        if before[1] >= peak[1] < after[1]:
            pen.polygon([peak, after, (after[0], HORIZON), (peak[0] + 14, HORIZON)], lit(rock, 0.08))
    pen.polygon(
        [(452, 16), (476, 16), (502, 32), (484, 29), (474, 38), (462, 29), (448, 37), (442, 29), (424, 33)],
        WHITE,
    )
    for lift, haze, phase in ((22, 0.45, 0), (8, 0.15, 1)):
        crest = curve(*((x * 112, HORIZON - lift + 7 * (-1) ** (x + phase) - x * 7 % 5) for x in range(11)))
        pen.polygon([*crest, (WIDTH, HORIZON + 6), (0, HORIZON + 6)], mix(mix(LAWN, PINE, 0.4), HAZE, haze))


def _hedge(pen: Pen, line: list[Point]) -> None:
    shrubs = sorted(paced(line)[::7], key=lambda point: point[1])
    pen.line(moved(line, (5, 2)), (*SHADE, 50), 9)
    for shift, radius, light in (((0, -1), 5.6, -0.2), ((-1, -3), 4.4, 0.04)):
        for shrub in moved(shrubs, shift):
            pen.disc(shrub, radius, lit(LEAF, light))


def _sea(pen: Pen) -> None:
    def out_from_shore(distance: float) -> list[Point]:
        return [*moved(layout.SHORE, (distance * 0.8, distance)), (-90, HEIGHT), (WIDTH + 200, HEIGHT)]

    pen.polygon(out_from_shore(-16), SAND)
    pen.polygon(out_from_shore(-4), mix(SAND, WATER, 0.3))
    pen.polygon(out_from_shore(0), WHITE)
    for band in range(SHALLOWS):
        pen.polygon(out_from_shore(3 + band * band * 1.3), mix(lit(WATER, 0.25), SEA, band / (SHALLOWS - 1)))
    for x, y in ((1106, 600), (1108, 700), (1100, 790), (1090, 960), (1060, 990), (1098, 930)):
        pen.line(curve((x - 9, y), (x - 4, y - 2), (x + 1, y), (x + 7, y - 2), steps=3), lit(WATER, 0.7), 1.6)
    for y in range(layout.CARDS_TOP - 6, HEIGHT):
        pen.box((0, y, WIDTH, y + 0.5), (*NAVY, min(255, (y - layout.CARDS_TOP + 6) * 4)))
