"""The three dice: white for driving, midnight blue for nights, and the planning die's coloured faces."""

from functools import lru_cache

from data.catalogue import Catalogue
from engine.dice import Face
from render.art.palette import GOLD, INK, LOSS, WHITE, Rgb, lit
from render.art.pen import Pen
from render.art.sprite import Sprite
from render.text.words import Words, fit

MIDNIGHT = (52, 54, 150)
FACES = {
    Face.DENIED: LOSS,
    Face.APPROVED: (22, 150, 74),
    Face.DOUBLE: (255, 150, 30),
    Face.FREE: (132, 76, 220),
}
PIP_PLACES = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


@lru_cache(maxsize=32)
def driving_die(pips: int, width: int) -> Sprite:
    return _with_pips(_blank(WHITE, width), pips, INK)


@lru_cache(maxsize=32)
def nights_die(pips: int, width: int) -> Sprite:
    return _with_pips(_blank(MIDNIGHT, width), pips, lit(GOLD, 0.3))


def free_sum(say: Catalogue) -> Words:
    return fit(say("money", amount=0), 64, 78, say)


@lru_cache(maxsize=64)
def planning_die(face: Face, width: int, free: Words) -> Sprite:
    """Each face has a sign of its own, for those who cannot tell the colours apart."""
    pen = _blank(FACES[face], width)
    match face:
        case Face.DENIED:
            for side in (-1, 1):
                pen.stroke([(-21 * side, -24), (21 * side, 18)], WHITE, 15)
        case Face.APPROVED:
            pen.stroke([(-25, -1), (-8, 17), (25, -22)], WHITE, 15)
        case Face.DOUBLE:
            pen.symbol((0, -3), "×2", 66, INK)
        case Face.FREE:
            pen.text((0, -3), free, WHITE)
    return pen.sprite()


def _blank(paint: Rgb, width: int) -> Pen:
    """A die is drawn 100 wide, whatever its size."""
    pen = Pen.around_origin(51, zoom=width / 100)
    pen.box((-50, -50, 49.5, 49.5), INK, 24)
    pen.box((-46.5, -46.5, 46, 46), lit(paint, -0.32), 21)
    pen.box((-46.5, -46.5, 46, 39), paint, 21)
    return pen


def _with_pips(pen: Pen, pips: int, ink: Rgb) -> Sprite:
    for x, y in PIP_PLACES[pips]:
        pen.disc((x * 23, y * 23.5 - 3.5), 15 if pips == 1 else 10, ink)
    return pen.sprite()
