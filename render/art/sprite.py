"""Small finished pictures, and putting them together."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image, ImageFilter

from render.art.curves import Point
from render.art.palette import Rgb

Region = tuple[int, int, int, int]


class Sprite(NamedTuple):
    """An RGBA picture, and where its corner lies from its origin."""

    image: Image.Image
    left: int
    top: int

    @property
    def box(self) -> Region:
        return self.left, self.top, self.left + self.image.width, self.top + self.image.height

    def shape(self, opacity: int = 128) -> Image.Image:
        """A one-bit mask of where it is more opaque than this."""
        return self.image.getchannel("A").point([255 * (level > opacity) for level in range(256)], "1")

    def stamp(self, frame: Image.Image, at: Point = (0, 0)) -> None:
        frame.paste(self.image, (round(at[0]) + self.left, round(at[1]) + self.top), self.image)

    def pixels_in(self, region: Region) -> bytes:
        return _pixels(self.image, region, self.left, self.top)

    def at(self, place: Point) -> "Sprite":
        return Sprite(self.image, self.left + round(place[0]), self.top + round(place[1]))

    def silhouette(self, colour: Rgb, opacity: float, blur: float = 0, spread: float = 1) -> "Sprite":
        """The shape in one colour. Blurred, it is a shadow; blurred and spread, an outline."""
        margin = round(blur * 2.5)
        width, height = self.image.size
        shape = self.image.getchannel("A").crop((-margin, -margin, width + margin, height + margin))
        shape = shape.filter(ImageFilter.GaussianBlur(blur)) if blur else shape
        image = Image.new("RGBA", shape.size, colour)
        image.putalpha(shape.point([round(min(255, level * spread) * opacity) for level in range(256)]))
        return Sprite(image, self.left - margin, self.top - margin)


class Stencil(NamedTuple):
    """One colour, put on through a mask."""

    mask: Image.Image
    colour: Rgb
    left: int
    top: int

    @property
    def box(self) -> Region:
        return self.left, self.top, self.left + self.mask.width, self.top + self.mask.height

    def stamp(self, frame: Image.Image, at: Point = (0, 0)) -> None:
        frame.paste(self.colour, (round(at[0]) + self.left, round(at[1]) + self.top), self.mask)

    def pixels_in(self, region: Region) -> bytes:
        pixels = _pixels(self.mask, region, self.left, self.top)
        return pixels and pixels + bytes(self.colour)


def _pixels(image: Image.Image, region: Region, left: int, top: int) -> bytes:
    """Nothing, if it is transparent there."""
    part = image.crop((region[0] - left, region[1] - top, region[2] - left, region[3] - top))
    return part.tobytes() if part.getbbox() else b""


def trimmed(image: Image.Image, left: int, top: int) -> Sprite:
    box = image.getbbox() or (0, 0, 1, 1)
    return Sprite(image.crop(box), left + box[0], top + box[1])


def stack(layers: Iterable[Sprite]) -> Sprite:
    """One sprite from many, the first at the back."""
    sprites = list(layers)
    lefts, tops, rights, bottoms = zip(*(sprite.box for sprite in sprites), strict=True)
    left, top = min(lefts), min(tops)
    image = Image.new("RGBA", (max(rights) - left, max(bottoms) - top))
    for sprite in sprites:
        image.alpha_composite(sprite.image, (sprite.left - left, sprite.top - top))
    return trimmed(image, left, top)
