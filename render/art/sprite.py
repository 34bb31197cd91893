"""Small finished pictures, and putting them together."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image, ImageFilter

from render.art.curves import Point
from render.art.notes import Note, add_notes, notes_on, with_notes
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
        corner = (round(at[0]) + self.left, round(at[1]) + self.top)
        frame.paste(self.image, corner, self.image)
        add_notes(frame, notes_on(self.image), corner)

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
    notes: tuple[Note, ...] = ()

    @property
    def box(self) -> Region:
        return self.left, self.top, self.left + self.mask.width, self.top + self.mask.height

    def stamp(self, frame: Image.Image, at: Point = (0, 0)) -> None:
        corner = (round(at[0]) + self.left, round(at[1]) + self.top)
        frame.paste(self.colour, corner, self.mask)
        add_notes(frame, self.notes, corner)

    def pixels_in(self, region: Region) -> bytes:
        pixels = _pixels(self.mask, region, self.left, self.top)
        return pixels and pixels + bytes(self.colour)


def _pixels(image: Image.Image, region: Region, left: int, top: int) -> bytes:
    """Nothing, if it is transparent there."""
    part = image.crop((region[0] - left, region[1] - top, region[2] - left, region[3] - top))
    return part.tobytes() if part.getbbox() else b""


def trimmed(image: Image.Image, left: int, top: int) -> Sprite:
    box = image.getbbox() or (0, 0, 1, 1)
    notes = (note.moved(-box[0], -box[1]) for note in notes_on(image))
    return Sprite(with_notes(image.crop(box), notes), left + box[0], top + box[1])


def paste(
    frame: Image.Image, part: Image.Image, corner: tuple[int, int] = (0, 0), mask: Image.Image | None = None
) -> None:
    """As Pillow does, but the part's notes go with it."""
    frame.paste(part, corner, mask)
    add_notes(frame, notes_on(part), corner)


def stack(layers: Iterable[Sprite]) -> Sprite:
    """One sprite from many, the first at the back."""
    sprites = list(layers)
    lefts, tops, rights, bottoms = zip(*(sprite.box for sprite in sprites), strict=True)
    left, top = min(lefts), min(tops)
    image = Image.new("RGBA", (max(rights) - left, max(bottoms) - top))
    for sprite in sprites:
        corner = (sprite.left - left, sprite.top - top)
        image.alpha_composite(sprite.image, corner)
        add_notes(image, notes_on(sprite.image), corner)
    return trimmed(image, left, top)
