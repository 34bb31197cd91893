"""Graphemes as glyphs in a row: joined, kerned and in the order that the eye meets them."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

import uharfbuzz as harfbuzz
from bidi import get_display

from render.text.fonts import Typeface, font
from render.text.graphemes import ELLIPSIS, Grapheme

LEVEL = re.compile(r"Level\(\s*(\d+)")


class Glyph(NamedTuple):
    """Lengths are in font units, with y upwards. `grapheme` is an index into what was shaped."""

    font: harfbuzz.Font
    id: int
    x: int
    y: int
    advance: int
    grapheme: int


class Run(NamedTuple):
    """Neighbours of one typeface and one bidirectional level. Odd levels read from right to left."""

    level: int
    typeface: Typeface
    graphemes: list[int]


def shape(graphemes: Sequence[Grapheme]) -> list[Glyph]:
    glyphs: list[Glyph] = []
    pen = 0
    for run in _left_to_right(list(_runs(graphemes))):
        run_font = font(run.typeface)
        buffer = harfbuzz.Buffer()
        buffer.add_codepoints([ord(character) for at in run.graphemes for character in graphemes[at].text])
        owners = [at for at in run.graphemes for _ in graphemes[at].text]
        buffer.direction = "rtl" if run.level % 2 else "ltr"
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


def _runs(graphemes: Sequence[Grapheme]) -> Iterator[Run]:
    levels = _levels("".join(grapheme.text[0] for grapheme in graphemes))
    if len(graphemes) > 1 and graphemes[-1] == ELLIPSIS:
        # In a line of both directions, this keeps the ellipsis beside the word that it cuts.
        levels[-1] = levels[-2]
    for style, members in groupby(range(len(graphemes)), lambda at: (levels[at], graphemes[at].typeface)):
        yield Run(*style, list(members))


def _levels(text: str) -> list[int]:
    if text.isascii():
        return [0] * len(text)
    # python-bidi gives out its levels only in this report, one for each byte of UTF-8.
    report = str(get_display(text, debug=True))
    by_byte = LEVEL.findall(report, report.rindex("levels: ["))
    starts = accumulate((len(character.encode()) for character in text[:-1]), initial=0)
    return [int(by_byte[start]) for start in starts]


def _left_to_right(runs: list[Run]) -> list[Run]:
    """Rule L2 of the Unicode bidirectional algorithm: from the deepest level up, reverse each stretch."""
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        runs = list(_reversed_from(level, runs))
    return runs


def _reversed_from(level: int, runs: list[Run]) -> Iterator[Run]:
    for deep_enough, members in groupby(runs, lambda run: run.level >= level):
        stretch = list(members)
        yield from reversed(stretch) if deep_enough else stretch
