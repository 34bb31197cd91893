"""A picture that is kept compressed."""

from typing import NamedTuple

import lz4.block
from PIL import Image

from render.art.notes import Note, notes_on, with_notes


class PackedImage(NamedTuple):
    mode: str
    size: tuple[int, int]
    pixels: bytes
    notes: tuple[Note, ...]

    @classmethod
    def of(cls, image: Image.Image) -> "PackedImage":
        return cls(image.mode, image.size, lz4.block.compress(image.tobytes()), notes_on(image))

    def unpacked(self) -> Image.Image:
        pixels = lz4.block.decompress(self.pixels)
        return with_notes(Image.frombuffer(self.mode, self.size, pixels, "raw", self.mode, 0, 1), self.notes)
