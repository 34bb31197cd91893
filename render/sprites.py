"""The pieces that change. Each is drawn once around its own origin, and stamped onto frames."""

from functools import cache, lru_cache

from engine.game import Colour
from render.layout import Point
from render.lettering import font, shortened
from render.palette import GOLD, INK, MARK, MIST, ON_PLAYER, PAPER, PLAYERS, ROAD, SLATE, WHITE, shade
from render.pen import SHADOW, Pen, Sprite

SIGN_REACH = 104
CARD_WIDTH, CARD_HEIGHT = 304, 116

DIE_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def _initial(pen: Pen, colour: Colour, at: Point, size: int) -> None:
    """Players differ by letter too, for those who cannot tell red from green."""
    pen.text(at, colour[0].upper(), size, ON_PLAYER[colour])


@cache
def car(colour: Colour, facing_left: bool) -> Sprite:
    """Sits high on its space, so that the space's colour and number still show."""
    pen, ahead = Pen.around_origin(64), -1 if facing_left else 1
    back, front = sorted((-30 * ahead, 20 * ahead))
    for paint, grow in ((INK, 6), (WHITE, 3), (PLAYERS[colour], 0)):
        pen.box((back - grow, -48 - grow, front + grow, -14), paint, 15 + grow)
        pen.box((-41 - grow, -30 - grow, 41 + grow, 1 + grow), paint, 11 + grow)
    for x in (-26, 26):
        pen.disc((x, 3), 11, INK)
        pen.disc((x, 3), 4.5, MIST)
    pen.disc((34 * ahead, -19), 4.5, PAPER)
    _initial(pen, colour, (-4 * ahead, -22), 40)
    return pen.sprite()


@cache
def entrance(colour: Colour) -> Sprite:
    pen = Pen.around_origin(28)
    for paint, grow in ((WHITE, 3), (PLAYERS[colour], 0)):
        pen.disc((0, -2), 18 + grow, paint)
        pen.box((-18 - grow, -2, 18 + grow, 18 + grow), paint, 3)
    _initial(pen, colour, (0, 1), 28)
    return pen.sprite()


@cache
def open_square(star: bool) -> Sprite:
    pen = Pen.around_origin(24)
    if star:
        star_square(pen, (0, 0))
    else:
        pen.box((-11, -11, 11, 11), PAPER, 5, ROAD, 2)
    return pen.sprite()


def star_square(pen: Pen, centre: Point) -> None:
    pen.star(centre, 21, INK)
    pen.star(centre, 16, GOLD)


@lru_cache(maxsize=64)
def candidate(space: int) -> Sprite:
    pen = Pen.around_origin(28)
    pen.disc((0, 0), 24, WHITE)
    pen.disc((0, 0), 21, MARK)
    pen.text((0, 1), str(space), 27, WHITE)
    return pen.sprite()


@lru_cache(maxsize=256)
def sign(name: str, owner: Colour | None, detail: str, stars: int, at_auction: bool) -> Sprite:
    pen, reach = Pen.around_origin(SIGN_REACH + 12), SIGN_REACH
    pen.box((-reach + 4, -36, reach + 4, 44), SHADOW, 14)
    pen.box((-reach, -40, reach, 40), PAPER, 14)
    pen.box((-reach, -40, reach, 0), PLAYERS[owner] if owner else SLATE, 14)
    pen.box((-reach, -16, reach, 0), PLAYERS[owner] if owner else SLATE)
    if owner:
        pen.disc((-reach + 22, -20), 16, shade(PLAYERS[owner], 0.78))
        _initial(pen, owner, (-reach + 22, -19), 25)
    pen.text((18 if owner else 0, -20), name, 28, ON_PLAYER[owner] if owner else WHITE)
    left = -(font(31).getlength(detail) + (stars * 18 + 6 if stars else 0)) / 2
    pen.text((left, 21), detail, 31, MARK if at_auction else INK, "lm")
    for star in range(stars):
        pen.star((-left - 9 - star * 18, 21), 10, shade(GOLD, 0.85))
    return pen.sprite()


@lru_cache(maxsize=64)
def card(colour: Colour, name: str, badge: str, playing: bool) -> Sprite:
    """A player's card, less the cash, with its top left corner at the origin."""
    pen = Pen((0, -8, CARD_WIDTH, CARD_HEIGHT))
    pen.box((0, 0, CARD_WIDTH - 1, CARD_HEIGHT - 1), PAPER if badge else SLATE, 16, PLAYERS[colour], 5)
    pen.disc((36, 34), 22, PLAYERS[colour])
    _initial(pen, colour, (36, 35), 31)
    ink = INK if badge else WHITE if playing else MIST
    pen.text((66, 34), shortened(name, 32, CARD_WIDTH - 80), 32, ink, "lm")
    if badge:
        left = CARD_WIDTH - 30 - font(19).getlength(badge)
        pen.box((left, 68, CARD_WIDTH - 14, 100), PLAYERS[colour], 10)
        pen.text((left + 8, 85), badge, 19, ON_PLAYER[colour], "lm")
    return pen.sprite()


@cache
def die(pips: int) -> Sprite:
    pen = Pen.around_origin(28)
    pen.box((-22, -22, 22, 22), WHITE, 9, INK, 2)
    for x, y in DIE_PIPS[pips]:
        pen.disc((x * 11, y * 11), 4.5, INK)
    return pen.sprite()
