"""Putting a line of text on a picture."""

from PIL import Image

from render.art.curves import Point
from render.art.notes import Note
from render.art.palette import Rgb
from render.art.sprite import Stencil
from render.text.typesetting import Line
from render.text.words import Words

LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0
# Text is centred on its capitals and digits, which are this share of its size.
CAPITAL_HEIGHT = 0.71


def stencil(at: Point, line: Line, size: float, colour: Rgb, align: float, words: Words | None) -> Stencil:
    x, y = round(at[0] - line.width * align), round(at[1] + size * CAPITAL_HEIGHT / 2)
    notes = (Note(words, ink),) if words and (ink := line.mask.getbbox()) else ()
    return Stencil(line.mask, colour, x + line.left, y + line.top, notes)


def lettering(at: Point, words: Words, colour: Rgb, align: float = LEFT) -> Stencil:
    return stencil(at, words.line(), words.size, colour, align, words)


def write(image: Image.Image, at: Point, words: Words, colour: Rgb, align: float = LEFT) -> None:
    lettering(at, words, colour, align).stamp(image)
