"""A line of text as a mask, ready to be pasted in any colour."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from math import floor
from typing import NamedTuple

import uharfbuzz as harfbuzz
from PIL import Image

from render.text.fonts import UNITS_PER_EM
from render.text.graphemes import ELLIPSIS, Grapheme, drawable, drawable_name, in_script, without_last_space
from render.text.shaping import Glyph, shape

# How far a name's ink may reach from the baseline, as a share of its size.
HEADROOM = 1.05
LEGROOM = 0.35
# Fonts round the bounds of their glyphs, so ink can pass them by up to this many font units.
SLACK = 4
# Twice what Discord allows. It bounds the work and the cache's keys.
LONGEST_NAME = 64
# A card sets each name several times in a row, at sizes that no other picture wants.
NAMES_KEPT = 32


class Line(NamedTuple):
    """`left` and `top` place the mask from the start of the baseline. `width` is the advance."""

    mask: Image.Image
    left: int
    top: int
    width: float


class Reach(NamedTuple):
    """How far the ink and the advance go from the start of the baseline, in font units."""

    left: int
    right: int
    up: int
    down: int


def set_line(text: str, size: int, script: str | None = None) -> Line:
    return _inked(shape(in_script(drawable(text), script)), size / UNITS_PER_EM)


def width_of(text: str, size: float) -> float:
    return _advance_of(text) * (size / UNITS_PER_EM)


@lru_cache(maxsize=4_096)
def _advance_of(text: str) -> int:
    return _advance(shape(drawable(text)))


def set_name(name: str, size: int, width: int, script: str | None = None) -> Line | None:
    """A player's name, shortened to fit, or None if too little of it can be drawn.

    The mask is shared between callers, who must not draw on it.
    """
    return _set_name(name[:LONGEST_NAME], len(name) > LONGEST_NAME, size, width, script)


@lru_cache(maxsize=NAMES_KEPT)
def _set_name(name: str, already_cut: bool, size: int, width: int, script: str | None) -> Line | None:
    graphemes = in_script(drawable_name(name), script)
    if not graphemes:
        return None
    room = width * UNITS_PER_EM / size
    # One character can stand for a whole phrase, so the graphemes may outnumber the characters.
    too_long = already_cut or len(graphemes) > LONGEST_NAME
    whole = shape(_cut(graphemes, LONGEST_NAME) if too_long else graphemes)
    if _advance(whole) <= room and (line := _boxed(whole, size, room)):
        return line
    # Kerning and joining change at the cut, so the count is an estimate and each try is shaped anew.
    for count in range(_count_within(whole, room - _advance(shape([ELLIPSIS]))), 0, -1):
        if line := _boxed(shape(_cut(graphemes, count)), size, room):
            return line
    return None


def _cut(graphemes: list[Grapheme], count: int) -> list[Grapheme]:
    return [*without_last_space(graphemes[:count]), ELLIPSIS]


def _count_within(glyphs: list[Glyph], room: float) -> int:
    """How many graphemes fit, in reading order."""
    advances = [0] * (1 + max(glyph.grapheme for glyph in glyphs))
    for glyph in glyphs:
        advances[glyph.grapheme] += glyph.advance
    return bisect_right(list(accumulate(advances)), room)


def _boxed(glyphs: list[Glyph], size: int, room: float) -> Line | None:
    """None if the glyphs are too wide.

    Rather than lose an accent or a tail, a tall line leaves the baseline, and a very tall one shrinks.
    """
    reach = _reach(glyphs)
    if reach.left + reach.right >= room:
        return None
    above, below = floor(HEADROOM * size), floor(LEGROOM * size)
    # The mask is rounded outwards, which may add a row.
    scale = min(size / UNITS_PER_EM, (above + below - 1) / (reach.up + reach.down))
    line = _inked(glyphs, scale, indent=reach.left * scale)
    return line._replace(top=min(max(line.top, -above), below - line.mask.height))


def _advance(glyphs: list[Glyph]) -> int:
    return sum(glyph.advance for glyph in glyphs)


def _reach(glyphs: list[Glyph]) -> Reach:
    left, right, up, down = 0, _advance(glyphs), 0, 0
    for glyph in glyphs:
        ink = glyph.font.get_glyph_extents(glyph.id)
        x, y = glyph.x + ink.x_bearing, glyph.y + ink.y_bearing
        left, right = max(left, SLACK - x), max(right, x + ink.width + SLACK)
        up, down = max(up, y + SLACK), max(down, SLACK - y - ink.height)
    return Reach(left, right, up, down)


def _inked(glyphs: list[Glyph], scale: float, indent: float = 0) -> Line:
    raster = harfbuzz.RasterDraw()
    for glyph in glyphs:
        raster.transform = (scale, 0, 0, -scale, indent + glyph.x * scale, -glyph.y * scale)
        raster.draw_glyph(glyph.font, glyph.id)
    image = raster.render()
    left, top, width, height, stride = image.extents
    mask = Image.frombytes("L", (width, height), image.buffer, "raw", "L", stride)
    return Line(mask, left, top, indent + _advance(glyphs) * scale)
