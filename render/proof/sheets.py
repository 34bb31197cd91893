"""The samples in columns, each under its name."""

from collections.abc import Iterator

from PIL import Image

from data.catalogue import Catalogue, catalogue
from render.art.palette import INK, WHITE
from render.art.writing import write
from render.encoding import encode
from render.proof.samples import samples
from render.text.words import fit

COLUMNS, COLUMN_WIDTH, GAP, CAPTION_HEIGHT = 3, 654, 10, 30
WIDTH, HEIGHT = COLUMNS * (COLUMN_WIDTH + GAP) + GAP, 1_760


def contact_sheets(language: str) -> list[bytes]:
    """JPEGs that together show every kind of picture, and every message that is lettered."""
    columns: list[list[Image.Image]] = []
    for picture in _captioned(catalogue(language)):
        fitting = (each for each in columns if sum(other.height for other in each) + picture.height <= HEIGHT)
        if column := next(fitting, None):
            column.append(picture)
        else:
            columns.append([picture])
    return [_sheet(columns[first : first + COLUMNS]) for first in range(0, len(columns), COLUMNS)]


def _captioned(say: Catalogue) -> Iterator[Image.Image]:
    for name, picture in samples(say):
        height = picture.height * COLUMN_WIDTH // picture.width
        captioned = Image.new("RGB", (COLUMN_WIDTH, CAPTION_HEIGHT + height), WHITE)
        write(captioned, (0, CAPTION_HEIGHT / 2), fit(name, 20, COLUMN_WIDTH, say), INK)
        captioned.paste(picture.resize((COLUMN_WIDTH, height), Image.Resampling.LANCZOS), (0, CAPTION_HEIGHT))
        yield captioned


def _sheet(columns: list[list[Image.Image]]) -> bytes:
    height = max(sum(picture.height for picture in column) for column in columns)
    sheet = Image.new("RGB", (WIDTH, height + GAP), WHITE)
    for number, column in enumerate(columns):
        top = 0
        for picture in column:
            sheet.paste(picture, (GAP + number * (COLUMN_WIDTH + GAP), top))
            top += picture.height
    return encode(sheet, "jpeg")
