"""The buildings of each hotel, its empty plots and its facilities."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from render.palette import GOLD, INK, LANDS, LEAF, PAPER, SLATE, WATER, WHITE, shade
from render.pen import Pen, Sprite
from render.solids import Footprint, cast_shadow, dome, rectangle, regular, seen, solid

GLASS = (92, 140, 184)
STONE = (244, 232, 210)
THATCH = (190, 146, 86)
REACH = 170


class Style(NamedTuple):
    footprint: Footprint
    main_height: int
    extension_height: int
    draw: Callable[[Pen, Footprint, int], None]


def _slab(pen: Pen, footprint: Footprint, height: int) -> None:
    solid(pen, footprint, (0, height), PAPER, windows=GLASS)
    solid(pen, footprint, (height, height + 6), (226, 128, 92))


def _tiered_tower(pen: Pen, footprint: Footprint, height: int) -> None:
    for base in range(0, height, 24):
        solid(pen, footprint, (base, base + 18), PAPER, (0.8, 0.8), windows=(150, 92, 110))
        top = (base + 24, 0.8) if base + 24 < height else (base + 40, 0.05)
        solid(pen, footprint, (base + 18, top[0]), (150, 84, 122), (1.05, top[1]))


def _mansard_block(pen: Pen, footprint: Footprint, height: int) -> None:
    solid(pen, footprint, (0, height), STONE, windows=GLASS)
    solid(pen, footprint, (height, height + 15), (104, 120, 152), (1.06, 0.76))


def _glass_tower(pen: Pen, footprint: Footprint, height: int) -> None:
    solid(pen, footprint, (0, height), (74, 122, 168), windows=(186, 228, 248))
    solid(pen, footprint, (height, height + 9), (206, 220, 234), (0.6, 0.6))


def _stately_block(pen: Pen, footprint: Footprint, height: int) -> None:
    solid(pen, footprint, (0, height), (204, 128, 104), windows=PAPER)
    solid(pen, footprint, (height, height + 5), STONE, (1.07, 1.07))
    solid(pen, regular(8, 11), (height + 5, height + 16), STONE)
    solid(pen, regular(8, 13), (height + 16, height + 32), GOLD, (1, 0))


def _thatched_tower(pen: Pen, footprint: Footprint, height: int) -> None:
    solid(pen, footprint, (0, height), PAPER, windows=(70, 164, 176))
    solid(pen, footprint, (height, height + 28), THATCH, (1.3, 0))


def _domed_hall(pen: Pen, footprint: Footprint, height: int) -> None:
    solid(pen, footprint, (0, height), (255, 240, 232), windows=(140, 104, 176))
    dome(pen, height * 0.42 + 4, height, (76, 190, 190))


def _lodge(pen: Pen, footprint: Footprint, height: int) -> None:
    solid(pen, footprint, (0, height), (246, 226, 190), windows=SLATE)
    solid(pen, footprint, (height, height + 20), (150, 100, 62), (1.18, 0.3))


def _crescent() -> Footprint:
    angles = [math.radians(degrees) for degrees in range(-60, 61, 10)]
    back = [(112 * math.sin(angle), 80 - 112 * math.cos(angle)) for angle in angles]
    front = [(78 * math.sin(angle), 80 - 78 * math.cos(angle)) for angle in reversed(angles)]
    return back + front


STYLES = {
    "boomerang": Style(_crescent(), 84, 84, _slab),
    "fujiyama": Style(regular(6, 34), 72, 48, _tiered_tower),
    "grand": Style(rectangle(58, 36), 56, 36, _mansard_block),
    "president": Style(rectangle(46, 42), 150, 104, _glass_tower),
    "royal": Style(rectangle(64, 38), 56, 34, _stately_block),
    "waikiki": Style(regular(10, 25), 72, 48, _thatched_tower),
    "taj": Style(rectangle(52, 40), 44, 30, _domed_hall),
    "safari": Style(rectangle(72, 40), 26, 19, _lodge),
}


@cache
def building(hotel: str, main: bool) -> Sprite:
    pen, style = Pen.around_origin(REACH), STYLES[hotel]
    cast_shadow(pen, style.footprint)
    style.draw(pen, style.footprint, style.main_height if main else style.extension_height)
    return pen.sprite()


@cache
def plot(hotel: str) -> Sprite:
    pen, corners = Pen.around_origin(REACH), seen(STYLES[hotel].footprint)
    pen.polygon(corners, shade(LANDS[hotel], 0.9))
    pen.line([*corners, *corners[:2]], WHITE, 2)
    return pen.sprite()


@cache
def facilities(hotel: str) -> Sprite:
    pen = Pen.around_origin(64)
    pen.ellipse((0, 0), 50, 25, PAPER)
    if hotel in ("president", "safari"):
        pen.ellipse((0, 0), 45, 21, shade(LEAF, 1.2))
        pen.ellipse((-20, 5), 13, 6, (250, 234, 186))
        pen.ellipse((14, 2), 4, 2, INK)
        pen.line([(14, 2), (14, -34)], WHITE, 2.5)
        pen.polygon([(15, -35), (34, -28), (15, -21)], (240, 110, 80))
    else:
        pen.ellipse((0, 0), 43, 19, shade(WATER, 0.85))
        pen.ellipse((1, 2), 40, 16, WATER)
        for x, y in ((-20, 0), (2, 8), (4, -5)):
            pen.line([(x, y), (x + 14, y)], WHITE, 2)
        pen.line([(-38, -6), (-38, -28)], SLATE, 2)
        pen.polygon([(-55, -24), (-38, -37), (-21, -24)], (240, 110, 80))
    return pen.sprite()


@cache
def civic_building(domed: bool) -> Sprite:
    """The Town Hall has a dome; the Bank has a coin on its roof."""
    pen, footprint = Pen.around_origin(REACH), rectangle(84, 44)
    cast_shadow(pen, footprint)
    solid(pen, footprint, (0, 38), STONE, windows=SLATE)
    solid(pen, footprint, (38, 48), (150, 160, 180), (1.08, 0.7))
    if domed:
        dome(pen, 15, 50, GOLD)
    else:
        pen.disc((0, -66), 19, shade(GOLD, 0.8))
        pen.disc((0, -66), 16, GOLD)
        pen.text((0, -65), "$", 24, INK)
    return pen.sprite()
