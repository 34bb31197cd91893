"""Putting a line of text on a picture."""

from functools import lru_cache

from PIL import Image

from render.art.curves import Point
from render.art.palette import Rgb
from render.art.sprite import Stencil
from render.text.typesetting import Line, set_line, width_of

LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0
# Text is centred on its capitals and digits, which are this share of its size.
CAPITAL_HEIGHT = 0.71

remembered_line = lru_cache(maxsize=256)(set_line)


def lettering(at: Point, line: Line, size: int, colour: Rgb, align: float = LEFT) -> Stencil:
    x, y = round(at[0] - line.width * align), round(at[1] + size * CAPITAL_HEIGHT / 2)
    return Stencil(line.mask, colour, x + line.left, y + line.top)


def text_lettering(at: Point, text: str, size: int, colour: Rgb, align: float = LEFT) -> Stencil:
    return lettering(at, remembered_line(text, size), size, colour, align)


def write(image: Image.Image, at: Point, line: Line, size: int, colour: Rgb, align: float = LEFT) -> None:
    lettering(at, line, size, colour, align).stamp(image)


def write_text(image: Image.Image, at: Point, text: str, size: int, colour: Rgb, align: float = LEFT) -> None:
    write(image, at, remembered_line(text, size), size, colour, align)


def size_to_fit(text: str, size: int, room: float) -> int:
    while size > 1 and width_of(text, size) > room:
        size -= 1
    return size


def write_within(
    image: Image.Image, at: Point, text: str, size: int, ink: Rgb, room: float, align: float = LEFT
) -> None:
    write_text(image, at, text, size_to_fit(text, size, room), ink, align)
