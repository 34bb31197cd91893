"""What is wrong with the lettering of a language's pictures."""

from collections.abc import Iterator
from itertools import combinations
from math import ceil

from PIL import Image

from data.catalogue import Catalogue, catalogue
from render.art.notes import Note, notes_on
from render.board.place_names import car_park_letter
from render.proof.samples import samples
from render.text.graphemes import undrawn
from render.text.words import Words

# A phone shows every picture at one width, where this share of it is about 6 points.
SMALLEST_SHARE = 18 / 1120
# What was small to begin with may still lose a little.
SMALL_PRINT_KEPT = 0.78
# In pixels. The soft edges of neighbours may meet.
TOUCH = 2


def lettering_faults(language: str) -> list[str]:
    """Each names the text, and the first picture of the contact sheets that has the fault."""
    say, first_seen = catalogue(language), dict[str, str]()
    for name, picture in samples(say):
        for fault in faults_of(picture, say):
            first_seen.setdefault(fault, name)
    return [f"{name}: {fault}" for fault, name in first_seen.items()]


def faults_of(picture: Image.Image, say: Catalogue) -> Iterator[str]:
    notes = notes_on(picture)
    for note in notes:
        if not note.is_within(*picture.size):
            yield f"“{note.words.text}” leaves the picture"
        elif note.is_cut:
            yield f"“{note.words.text}” is cut"
        if not note.words.is_name:
            yield from _faults_of_words(note.words, picture.width)
    # A parked car is meant to hide the car park's letter.
    shown = [note for note in notes if note.words != car_park_letter(say)]
    for one, other in combinations(shown, 2):
        if _overlap(one, other):
            yield f"“{one.words.text}” overlaps “{other.words.text}”"


def _faults_of_words(words: Words, picture_width: int) -> Iterator[str]:
    if missing := undrawn(words.text):
        yield f"“{words.text}” has no glyph for {' '.join(map(ascii, dict.fromkeys(missing)))}"
    smallest = min(SMALLEST_SHARE * picture_width, SMALL_PRINT_KEPT * words.full_size)
    if words.width > words.room + 1:
        yield f"“{words.text}” leaves its room"
    elif words.size < int(smallest):
        excess = ceil(100 * (1 - words.size / int(smallest)))
        yield f"“{words.text}” is too small to read on a phone: shorten its line by about {excess}%"


def _overlap(one: Note, other: Note) -> bool:
    lefts, tops, rights, bottoms = zip(one.box, other.box, strict=True)
    return bool(min(rights) - max(lefts) > TOUCH and min(bottoms) - max(tops) > TOUCH)
