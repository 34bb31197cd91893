"""Notes of where a picture is lettered. They go wherever it is stamped, and `render.proof` reads them."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image

from render.art.curves import Box, Point
from render.text.words import Words

KEY = "lettering"


class Note(NamedTuple):
    """`box` holds the ink. `is_cut` means that some of it fell outside a picture that it was put on."""

    words: Words
    box: Box
    is_cut: bool = False

    def moved(self, across: float, down: float, scale: float = 1) -> "Note":
        left, top, right, bottom = self.box
        box = (left * scale + across, top * scale + down, right * scale + across, bottom * scale + down)
        return Note(self.words, box, self.is_cut)

    def is_within(self, width: int, height: int) -> bool:
        left, top, right, bottom = self.box
        return left >= 0 and top >= 0 and right <= width and bottom <= height


def notes_on(image: Image.Image) -> tuple[Note, ...]:
    notes: tuple[Note, ...] = image.info.get(KEY, ())
    return notes


def with_notes(image: Image.Image, notes: Iterable[Note]) -> Image.Image:
    """The same picture, with only these notes."""
    image.info.pop(KEY, None)
    if kept := tuple(notes):
        image.info[KEY] = kept
    return image


def add_notes(image: Image.Image, notes: Iterable[Note], corner: Point) -> None:
    """The notes are of something whose corner has been put there."""
    for note in notes:
        placed = note.moved(*corner)
        kept = placed if placed.is_within(*image.size) else placed._replace(is_cut=True)
        image.info[KEY] = (*notes_on(image), kept)
