"""Smooth drawing. Pillow's shapes have jagged edges, so a pen draws large and shrinks the result."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.art.curves import Box, Point
from render.art.notes import notes_on, with_notes
from render.art.palette import Rgb
from render.art.sprite import Sprite, trimmed
from render.art.writing import MIDDLE, stencil
from render.text.typesetting import set_line
from render.text.words import Words

# Paint with a fourth value, its opacity, blends only on a pen that has a background.
Paint = Rgb | tuple[int, int, int, int]


class Pen:
    def __init__(
        self, box: Box, background: Rgb | None = None, oversampling: int = 3, zoom: float = 1
    ) -> None:
        """With a `zoom`, all that is drawn comes out that many times as large."""
        box = (box[0] * zoom, box[1] * zoom, box[2] * zoom, box[3] * zoom)
        self._left, self._top = math.floor(box[0]), math.floor(box[1])
        self._oversampling, self._scale = oversampling, oversampling * zoom
        width, height = math.ceil(box[2]) - self._left, math.ceil(box[3]) - self._top
        size = (width * oversampling, height * oversampling)
        self._image = Image.new("RGB", size, background) if background else Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self._image, "RGBA")

    @classmethod
    def around_origin(cls, across: float, down: float | None = None, zoom: float = 1) -> "Pen":
        return cls((-across, -(down or across), across, down or across), zoom=zoom)

    def polygon(self, points: Sequence[Point], fill: Paint) -> None:
        self._draw.polygon(self._scaled(points), fill)

    def line(self, points: Sequence[Point], colour: Paint, width: float) -> None:
        self._draw.line(self._scaled(points), colour, max(1, round(width * self._scale)), joint="curve")

    def stroke(self, points: Sequence[Point], colour: Rgb, width: float) -> None:
        """A line with round ends."""
        self.line(points, colour, width)
        for end in (points[0], points[-1]):
            self.disc(end, width / 2 - 0.2, colour)

    def ellipse(self, centre: Point, across: float, down: float, fill: Paint) -> None:
        x, y = centre
        self._draw.ellipse(self._scaled([(x - across, y - down), (x + across, y + down)]), fill)

    def disc(self, centre: Point, radius: float, fill: Paint) -> None:
        self.ellipse(centre, radius, radius, fill)

    def box(self, box: Box, fill: Paint, radius: float = 0) -> None:
        self._draw.rounded_rectangle(self._scaled([box[:2], box[2:]]), radius * self._scale, fill)

    def star(self, centre: Point, radius: float, fill: Paint) -> None:
        x, y = centre
        spokes = ((radius * (0.52 if tip % 2 else 1), tip * math.pi / 5) for tip in range(10))
        self.polygon([(x + r * math.sin(angle), y - r * math.cos(angle)) for r, angle in spokes], fill)

    def text(self, at: Point, words: Words, colour: Rgb, align: float = MIDDLE) -> None:
        pixels = round(words.size * self._scale)
        line = set_line(words.text, pixels, words.script)
        stencil(self._scaled([at])[0], line, pixels, colour, align, words).stamp(self._image)

    def symbol(self, at: Point, text: str, size: float, colour: Rgb) -> None:
        """A sign or a small number, which is the same in every language."""
        pixels = round(size * self._scale)
        stencil(self._scaled([at])[0], set_line(text, pixels), pixels, colour, MIDDLE, None).stamp(
            self._image
        )

    def image(self) -> Image.Image:
        notes = (note.moved(0, 0, 1 / self._oversampling) for note in notes_on(self._image))
        return with_notes(self._image.reduce(self._oversampling), notes)

    def sprite(self) -> Sprite:
        return trimmed(self.image(), self._left, self._top)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        left, top, scale = self._left * self._oversampling, self._top * self._oversampling, self._scale
        return [(x * scale - left, y * scale - top) for x, y in points]
