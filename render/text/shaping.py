"""Graphemes as glyphs in a row: joined, kerned and in the order that the eye meets them."""

from bisect import insort
from collections.abc import Sequence
from typing import NamedTuple

import uharfbuzz as harfbuzz

from render.text.direction import Placed, visual_order
from render.text.fonts import Typeface, font
from render.text.graphemes import ELLIPSIS, Grapheme


class Glyph(NamedTuple):
    """Lengths are in font units, with y upwards. `grapheme` is an index into what was shaped."""

    font: harfbuzz.Font
    id: int
    x: int
    y: int
    advance: int
    grapheme: int


class Run(NamedTuple):
    """Neighbours of one typeface and one direction, in reading order."""

    right_to_left: bool
    typeface: Typeface
    graphemes: list[int]


def shape(graphemes: Sequence[Grapheme]) -> list[Glyph]:
    glyphs: list[Glyph] = []
    pen = 0
    for run in _runs(graphemes):
        run_font = font(run.typeface)
        buffer = harfbuzz.Buffer()
        buffer.add_codepoints([ord(character) for at in run.graphemes for character in graphemes[at].text])
        owners = [at for at in run.graphemes for _ in graphemes[at].text]
        buffer.direction = "rtl" if run.right_to_left else "ltr"
        # Otherwise the host's locale would choose among the letter forms.
        buffer.language = "und"
        # The circle marks a misspelt syllable, and these fonts would draw it as an empty box.
        buffer.flags = harfbuzz.BufferFlags.DO_NOT_INSERT_DOTTED_CIRCLE
        buffer.guess_segment_properties()
        harfbuzz.shape(run_font, buffer)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            x, y = pen + place.x_offset, place.y_offset
            glyphs.append(Glyph(run_font, info.codepoint, x, y, place.x_advance, owners[info.cluster]))
            pen += place.x_advance
    return glyphs


def _runs(graphemes: Sequence[Grapheme]) -> list[Run]:
    """From left to right."""
    runs: list[Run] = []
    previous: Placed | None = None
    for at, right_to_left in _order(graphemes):
        typeface = graphemes[at].typeface
        continues = previous == Placed(at + 1 if right_to_left else at - 1, right_to_left)
        if not continues or runs[-1].typeface != typeface:
            runs.append(Run(right_to_left, typeface, []))
        insort(runs[-1].graphemes, at)
        previous = Placed(at, right_to_left)
    return runs


def _order(graphemes: Sequence[Grapheme]) -> list[Placed]:
    order = visual_order("".join(grapheme.text[0] for grapheme in graphemes))
    if len(graphemes) > 1 and graphemes[-1] == ELLIPSIS:
        # In a line of both directions, this keeps the ellipsis beside the word that it cuts.
        last = len(graphemes) - 1
        order = [placed for placed in order if placed.at != last]
        index = [placed.at for placed in order].index(last - 1)
        right_to_left = order[index].right_to_left
        order.insert(index if right_to_left else index + 1, Placed(last, right_to_left))
    return order
