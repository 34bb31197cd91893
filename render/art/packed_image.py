"""A picture that is kept compressed."""

from typing import NamedTuple

import lz4.block
from PIL import Image


class PackedImage(NamedTuple):
    mode: str
    size: tuple[int, int]
    pixels: bytes

    @classmethod
    def of(cls, image: Image.Image) -> "PackedImage":
        return cls(image.mode, image.size, lz4.block.compress(image.tobytes()))

    def unpacked(self) -> Image.Image:
        return Image.frombuffer(
            self.mode, self.size, lz4.block.decompress(self.pixels), "raw", self.mode, 0, 1
        )
