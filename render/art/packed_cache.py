"""A cache of pictures that keeps them compressed. Flat colours shrink sevenfold, and unpack very quickly."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar, cast

from PIL import Image

from render.art.model import Piece
from render.art.packed_image import PackedImage
from render.art.sprite import Sprite

Arguments = ParamSpec("Arguments")
Picture = TypeVar("Picture", Piece, Sprite, Image.Image)

# For each function. It is more than any of them can draw in ten languages.
MOST_KEPT = 512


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
    return _sprite_unpacker(picture) if isinstance(picture, Sprite) else PackedImage.of(picture).unpacked


def _sprite_unpacker(sprite: Sprite) -> Callable[[], Sprite]:
    image, left, top = PackedImage.of(sprite.image), sprite.left, sprite.top
    return lambda: Sprite(image.unpacked(), left, top)
