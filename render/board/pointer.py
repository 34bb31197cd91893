"""Pointing at one thing on the board: a ring and an arrow, with the rest in shade."""

from typing import assert_never

from PIL import Image, ImageDraw

from render.art.curves import Box, Point
from render.art.palette import GOLD, INK, WHITE
from render.art.pen import Pen
from render.art.sprite import Sprite
from render.subjects import landmarks
from render.subjects.landmarks import Landmark
from render.town import layout
from render.town.track import on_road

SHADE_OUT_OF_255, CORNER = 72, 56
# Across and along the arrow, from its tip.
ARROW = ((0, 14), (48, 72), (20, 72), (20, 132), (-20, 132), (-20, 72), (-48, 72))


def point_at(frame: Image.Image, landmark: Landmark) -> Image.Image:
    box = _box(landmark)
    shade = Image.new("L", frame.size, SHADE_OUT_OF_255)
    ImageDraw.Draw(shade).rounded_rectangle(box, CORNER, fill=0)
    pointed = Image.composite(Image.new(frame.mode, frame.size, INK), frame, shade)
    ImageDraw.Draw(pointed).rounded_rectangle(box, CORNER, outline=GOLD, width=10)
    arrow = _arrow(box)
    pointed.paste(arrow.image, (arrow.left, arrow.top), arrow.image)
    return pointed


def _box(landmark: Landmark) -> Box:
    match landmark:
        case landmarks.Space(number):
            return _around(on_road(number), 84, 84)
        case landmarks.Sign(hotel):
            return _around(layout.SITES[hotel].sign, 116, 72)
        case landmarks.Plot(hotel):
            return _around(layout.SITES[hotel].plots[0], 120, 76)
        case landmarks.CarPark():
            return _around(layout.CAR_PARK_BAYS[0], 66, 60)
        case landmarks.Bank():
            return _around(layout.BANK_SIGN, 120, 140)
        case landmarks.Cards():
            return (-CORNER, layout.CARDS_TOP - 36, layout.WIDTH + CORNER, layout.HEIGHT + CORNER)
        case _:
            assert_never(landmark)


def _around(centre: Point, across: int, down: int) -> Box:
    x, y = centre
    return (x - across, y - down, x + across, y + down)


def _arrow(box: Box) -> Sprite:
    """It comes from above, unless the top of the picture is in the way."""
    left, top, right, bottom = box
    x = (left + right) / 2
    y, away = (top, -1) if top > layout.HEIGHT / 4 else (bottom, 1)
    corners = [(x + across, y + along * away) for across, along in ARROW]
    pen = Pen((x - 70, y - 150, x + 70, y + 150))
    for paint, width in ((WHITE, 18), (INK, 11)):
        pen.stroke([*corners, corners[0]], paint, width)
    pen.polygon(corners, GOLD)
    return pen.sprite()
