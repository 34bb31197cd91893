"""A cache of pictures that keeps them compressed. Flat colours shrink sevenfold, and unpack very quickly."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import NamedTuple, ParamSpec, TypeVar, cast

import lz4.block
from PIL import Image

from render.art.sprite import Sprite

Arguments = ParamSpec("Arguments")
Picture = TypeVar("Picture", Sprite, Image.Image)

# For each function. It is more than any of them can draw for one board in two languages.
MOST_KEPT = 512


class _Packed(NamedTuple):
    mode: str
    size: tuple[int, int]
    pixels: bytes
    # A sprite's, and None for a bare image.
    corner: tuple[int, int] | None


def packed_cache(draw: Callable[Arguments, Picture]) -> Callable[Arguments, Picture]:
    """Each call gives a picture of its own, which may be drawn on."""

    def packed(*arguments: Arguments.args, **named: Arguments.kwargs) -> _Packed:
        return _packed(draw(*arguments, **named))

    kept: Callable[..., _Packed] = lru_cache(MOST_KEPT)(packed)

    @wraps(draw)
    def unpacked(*arguments: Arguments.args, **named: Arguments.kwargs) -> Picture:
        mode, size, pixels, corner = kept(*arguments, **named)
        image = Image.frombuffer(mode, size, lz4.block.decompress(pixels), "raw", mode, 0, 1)
        return cast(Picture, Sprite(image, *corner) if corner else image)

    return unpacked


def _packed(picture: Sprite | Image.Image) -> _Packed:
    image, corner = (picture.image, picture[1:]) if isinstance(picture, Sprite) else (picture, None)
    return _Packed(image.mode, image.size, lz4.block.compress(image.tobytes()), corner)
