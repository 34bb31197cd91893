"""A cache of pictures that keeps them compressed. Flat colours shrink sevenfold, and unpack very quickly."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import NamedTuple, ParamSpec, TypeVar, cast

import lz4.block
from PIL import Image

from render.art.model import Piece
from render.art.sprite import Sprite

Arguments = ParamSpec("Arguments")
Picture = TypeVar("Picture", Piece, Sprite, Image.Image)

# For each function. It is more than any of them can draw for one board in two languages.
MOST_KEPT = 512


class _PackedImage(NamedTuple):
    mode: str
    size: tuple[int, int]
    pixels: bytes

    @classmethod
    def of(cls, image: Image.Image) -> "_PackedImage":
        return cls(image.mode, image.size, lz4.block.compress(image.tobytes()))

    def unpacked(self) -> Image.Image:
        return Image.frombuffer(
            self.mode, self.size, lz4.block.decompress(self.pixels), "raw", self.mode, 0, 1
        )


def packed_cache(draw: Callable[Arguments, Picture]) -> Callable[Arguments, Picture]:
    """Each call gives a picture of its own, which may be drawn on."""

    def packed(*arguments: Arguments.args, **named: Arguments.kwargs) -> Callable[[], object]:
        return _unpacker(draw(*arguments, **named))

    kept: Callable[..., Callable[[], object]] = lru_cache(MOST_KEPT)(packed)

    @wraps(draw)
    def unpacked(*arguments: Arguments.args, **named: Arguments.kwargs) -> Picture:
        return cast(Picture, kept(*arguments, **named)())

    return unpacked


def _unpacker(picture: Piece | Sprite | Image.Image) -> Callable[[], object]:
    if isinstance(picture, Piece):
        ground, body = map(_sprite_unpacker, picture)
        return lambda: Piece(ground(), body())
    return _sprite_unpacker(picture) if isinstance(picture, Sprite) else _PackedImage.of(picture).unpacked


def _sprite_unpacker(sprite: Sprite) -> Callable[[], Sprite]:
    image, left, top = _PackedImage.of(sprite.image), sprite.left, sprite.top
    return lambda: Sprite(image.unpacked(), left, top)
