"""A picture that is cut into tiles, since a frame needs the pixels of only a few."""

from collections.abc import Sequence

from PIL import Image

from render.art.sprite import Region
from render.encoding import JPEG_BLOCK

TILE_WIDTH, TILE_HEIGHT = 7 * JPEG_BLOCK, 2 * JPEG_BLOCK


class Background:
    """Tiles are numbered in reading order."""

    def __init__(self, picture: Image.Image) -> None:
        self.columns, self.rows = picture.width // TILE_WIDTH, picture.height // TILE_HEIGHT
        self._picture = picture

    def __len__(self) -> int:
        return self.columns * self.rows

    def region(self, block: Sequence[int]) -> Region:
        """That of a rectangle of tiles."""
        (top, left), (bottom, right) = divmod(block[0], self.columns), divmod(block[-1], self.columns)
        return left * TILE_WIDTH, top * TILE_HEIGHT, (right + 1) * TILE_WIDTH, (bottom + 1) * TILE_HEIGHT

    def part(self, block: Sequence[int]) -> Image.Image:
        """A new picture of a rectangle of tiles, which may be drawn on."""
        return self._picture.crop(self.region(block))

    def whole(self) -> Image.Image:
        return self.part(range(len(self)))
