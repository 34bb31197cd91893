"""Smooth drawing. Pillow's shapes have jagged edges, so a pen draws large and shrinks the result."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.layout import PIXELS_PER_UNIT, Point, pixels
from render.lettering import font
from render.palette import Rgb

Paint = Rgb | tuple[int, int, int, int]
Box = tuple[float, float, float, float]

SHADOW = (20, 30, 50, 60)


class Sprite(NamedTuple):
    image: Image.Image
    left: int
    top: int

    def stamp(self, frame: Image.Image, at: Point = (0, 0)) -> None:
        frame.paste(self.image, (pixels(at[0]) + self.left, pixels(at[1]) + self.top), self.image)


class Pen:
    def __init__(self, box: Box, background: Rgb | None = None, oversampling: int = 3) -> None:
        self._left, self._top, right, bottom = map(pixels, box)
        self._oversampling = oversampling
        self._scale = oversampling * PIXELS_PER_UNIT
        size = ((right - self._left) * oversampling, (bottom - self._top) * oversampling)
        self._image = Image.new("RGB", size, background) if background else Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self._image, "RGBA")

    @classmethod
    def around_origin(cls, reach: int) -> "Pen":
        return cls((-reach, -reach, reach, reach))

    def polygon(self, points: Sequence[Point], fill: Paint) -> None:
        self._draw.polygon(self._scaled(points), fill)

    def line(self, points: Sequence[Point], colour: Paint, width: float) -> None:
        self._draw.line(self._scaled(points), colour, round(width * self._scale), joint="curve")

    def ellipse(self, centre: Point, across: float, down: float, fill: Paint) -> None:
        x, y = centre
        self._draw.ellipse(self._scaled([(x - across, y - down), (x + across, y + down)]), fill)

    def disc(self, centre: Point, radius: float, fill: Paint) -> None:
        self.ellipse(centre, radius, radius, fill)

    def ring(self, centre: Point, radius: float, colour: Paint, width: float) -> None:
        x, y = centre
        corners = self._scaled([(x - radius, y - radius), (x + radius, y + radius)])
        self._draw.ellipse(corners, outline=colour, width=round(width * self._scale))

    def box(
        self, box: Box, fill: Paint, radius: float = 0, rim: Paint | None = None, width: float = 3
    ) -> None:
        corners = self._scaled([box[:2], box[2:]])
        self._draw.rounded_rectangle(corners, radius * self._scale, fill, rim, round(width * self._scale))

    def star(self, centre: Point, radius: float, fill: Paint) -> None:
        x, y = centre
        spokes = ((radius * (0.5 if tip % 2 else 1), tip * math.pi / 5) for tip in range(10))
        self.polygon([(x + r * math.sin(angle), y - r * math.cos(angle)) for r, angle in spokes], fill)

    def text(self, at: Point, text: str, size: int, colour: Paint, anchor: str = "mm") -> None:
        self._draw.text(self._scaled([at])[0], text, colour, font(round(size * self._scale)), anchor)

    def image(self) -> Image.Image:
        return self._image.reduce(self._oversampling)

    def sprite(self) -> Sprite:
        image = self.image()
        left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
        return Sprite(image.crop((left, top, right, bottom)), self._left + left, self._top + top)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        left, top = self._left * self._oversampling, self._top * self._oversampling
        return [(x * self._scale - left, y * self._scale - top) for x, y in points]
