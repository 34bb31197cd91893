"""Things that stand in the town, in three-quarter view under one sun.

A model's x runs to the right, y towards the viewer and z up. Parts are painted in the order that
they are added, so add those at the back or the bottom first. Outlines run clockwise from above.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from render.art.curves import Point, between, bounds, moved, oval, rectangle
from render.art.palette import INK, SHADE, Rgb, lit
from render.art.pen import Pen
from render.art.sprite import Sprite, stack

Corner = tuple[float, float, float]
Outline = Sequence[Point]

FORESHORTENING = 0.56
TOWARDS_SUN = (-0.58, 0.42, 0.70)
# Where the shadow of a point falls in the picture, for each pixel of its height.
SHADOW_FALL = (0.46, 0.04)
STREET_ANGLE = 24


class Shape(NamedTuple):
    """A polygon, or with a width a line."""

    points: Sequence[Point]
    colour: Rgb
    width: float = 0


class Piece(NamedTuple):
    """A finished model. In a group, all that lies on the ground is painted before anything that stands."""

    ground: Sprite
    body: Sprite

    def at(self, place: Point) -> "Piece":
        return Piece(self.ground.at(place), self.body.at(place))


class Wall(NamedTuple):
    """A face to decorate. Places on it run from 0 to 1, across from the left and up from the bottom."""

    shapes: list[Shape]
    corners: Sequence[Point]
    light: float
    width: float
    height: float
    is_front: bool

    def paint(self, points: Outline, colour: Rgb) -> None:
        a, b, c, d = self.corners
        placed = [between(between(a, b, across), between(d, c, across), up) for across, up in points]
        self.shapes.append(Shape(placed, lit(colour, self.light)))

    def patch(self, left: float, right: float, bottom: float, top: float, colour: Rgb) -> None:
        self.paint([(left, bottom), (right, bottom), (right, top), (left, top)], colour)

    def arch(self, left: float, right: float, bottom: float, top: float, colour: Rgb) -> None:
        half = (right - left) / 2
        rise = min(top - bottom, half * self.width / self.height)
        crown = oval(half, rise, (left + half, top - rise), corners=12)[:7]
        self.paint([(left, bottom), (right, bottom), *crown], colour)

    def bays(
        self, spacing: float, floors: int, fill: Point = (0.5, 0.6), bottom: float = 0
    ) -> Iterator[tuple[float, float, float, float]]:
        """Evenly spread openings, each taking the `fill` of its bay across and up."""
        columns, storey = max(1, round(self.width / spacing)), (1 - bottom) / floors
        for column in range(columns):
            for floor in range(floors):
                across, up = (column + 0.5) / columns, bottom + (floor + 0.5) * storey
                wide, tall = fill[0] / columns / 2, fill[1] * storey / 2
                yield across - wide, across + wide, up - tall, up + tall


Facade = Callable[[Wall], None]


class Model:
    def __init__(self, angle: float = STREET_ANGLE, size: float = 1) -> None:
        self._cos, self._sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        self._size = size
        self._ground: list[Shape] = []
        self._shadow: list[Shape] = []
        self._body: list[Shape] = []

    def flat(self, outline: Outline, colour: Rgb, width: float = 0) -> None:
        """Paint on the ground."""
        self._ground.append(Shape([self._seen((x, y, 0)) for x, y in outline], colour, width))

    def sheet(self, corners: Sequence[Corner], colour: Rgb, width: float = 0) -> None:
        """Something thin, such as a flag or a sail, or with a width a pole."""
        self._body.append(Shape([self._seen(corner) for corner in corners], colour, width * self._size))
        self._shadow.append(Shape([self._names(corner) for corner in corners], SHADE, width * self._size))

    def ball(self, centre: Corner, across: float, down: float, colour: Rgb) -> None:
        x, y = self._seen(centre)
        across, down = across * self._size, down * self._size
        for shift, size, light in ((0, 1, -0.2), (0.12, 0.84, 0), (0.34, 0.46, 0.2)):
            outline = oval(across * size, down * size, (x - across * shift, y - down * shift))
            self._body.append(Shape(outline, lit(colour, light)))
        self._shadow.append(Shape(oval(across, across * 0.5, self._names(centre)), SHADE))

    def loft(
        self, rings: Sequence[tuple[Outline, float]], *colours: Rgb, facade: Facade | None = None
    ) -> None:
        """A solid through outlines at rising heights. Several colours take turns around it."""
        for (low, bottom), (high, top) in pairwise(rings):
            for side in sorted(range(len(low)), key=lambda side: self._depth(low[side - 1], low[side])):
                corners = [(*low[side], bottom), (*low[side - 1], bottom)]
                corners += [(*high[side - 1], top), (*high[side], top)]
                if (wall := self.face(corners, colours[side % len(colours)])) and facade:
                    facade(wall)
        outline, height = rings[-1]
        self._body.append(Shape([self._seen((x, y, height)) for x, y in outline], lit(colours[0], 0.14)))

    def block(
        self, outline: Outline, bottom: float, top: float, colour: Rgb, facade: Facade | None = None
    ) -> None:
        self.loft([(outline, bottom), (outline, top)], colour, facade=facade)

    def turned(self, at: Point, profile: Outline, *colours: Rgb, sides: int = 20) -> None:
        """A round solid, from its radius at each height."""
        self.loft([(oval(radius, radius, at, sides), height) for radius, height in profile], *colours)

    def hipped_roof(self, at: Point, size: Point, bottom: float, top: float, colour: Rgb) -> None:
        ridge = rectangle(max(0.2, size[0] - size[1]), max(0.2, size[1] - size[0]), at)
        self.loft([(rectangle(*size, at), bottom), (ridge, top)], colour)

    def gable(self, at: Point, size: Point, bottom: float, top: float, end: Rgb, roof: Rgb) -> None:
        """A pitched roof whose end faces the front."""
        self.loft([(rectangle(*size, at), bottom), (rectangle(0.2, size[1], at), top)], roof)
        x, front, half = at[0], at[1] + size[1] / 2, size[0] / 2 - 2
        self.face([(x - half, front, bottom), (x + half, front, bottom), *[(x, front, top - 2)] * 2], end)

    def flag(self, foot: Corner, height: float, colour: Rgb) -> None:
        x, y, top = foot[0], foot[1], foot[2] + height
        self.sheet([foot, (x, y, top)], INK, 1)
        self.sheet([(x, y, top), (x + 12, y - 4, top - 4), (x, y, top - 8)], colour)

    def face(self, corners: Sequence[Corner], colour: Rgb) -> Wall | None:
        """Four corners, anticlockwise from the bottom left as seen from outside. None if it faces away."""
        self._shadow.append(Shape([self._names(corner) for corner in corners], SHADE))
        a, b, c, d = corners
        (ux, uy, uz), (vx, vy, vz) = (
            [q - p for p, q in zip(*pair, strict=True)] for pair in ((b, d), (a, c))
        )
        local = (uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx)
        length = math.hypot(*local) or 1
        (x, y), z = self._rotated(local[:2]), local[2]
        if y + z * FORESHORTENING <= 0:
            return None
        sun = (x * TOWARDS_SUN[0] + y * TOWARDS_SUN[1] + z * TOWARDS_SUN[2]) / length
        light = (sun - 0.55) * (0.5 if sun > 0.55 else 0.44)
        seen = [self._seen(corner) for corner in corners]
        self._body.append(Shape(seen, lit(colour, light)))
        return Wall(self._body, seen, light, math.dist(a, b), math.dist(a, d), local[1] > 0.7 * length)

    def piece(self, outlined: bool = True) -> Piece:
        body = _painted(self._body, 3)
        shadow = _painted(self._shadow, 1).silhouette(SHADE, 0.33, blur=1.3)
        if outlined:
            body = stack([body.silhouette(INK, 0.5, blur=0.8, spread=3), body])
        return Piece(stack([_painted(self._ground, 3), shadow]), body)

    def _rotated(self, point: Sequence[float]) -> Point:
        return point[0] * self._cos - point[1] * self._sin, point[0] * self._sin + point[1] * self._cos

    def _depth(self, start: Point, end: Point) -> float:
        return self._rotated(between(start, end, 0.5))[1]

    def _seen(self, corner: Corner) -> Point:
        x, y = self._rotated(corner)
        return x * self._size, (y * FORESHORTENING - corner[2]) * self._size

    def _names(self, corner: Corner) -> Point:
        foot = self._seen((corner[0], corner[1], 0))
        return moved([SHADOW_FALL], foot, corner[2] * self._size)[0]


def group(pieces: Sequence[tuple[Point, Piece]]) -> list[Sprite]:
    """The layers of pieces that stand together, back to front."""
    placed = [piece.at(place) for place, piece in sorted(pieces, key=lambda pair: pair[0][1])]
    return [piece.ground for piece in placed] + [piece.body for piece in placed]


def _painted(shapes: Sequence[Shape], oversampling: int) -> Sprite:
    points = [point for shape in shapes for point in shape.points]
    pen = Pen(bounds(points or [(0, 0)], 6), oversampling=oversampling)
    for shape in shapes:
        if shape.width:
            pen.line(shape.points, shape.colour, shape.width)
        else:
            pen.polygon(shape.points, shape.colour)
    return pen.sprite()
