"""The lettering of the Bank, the Town Hall and the car park."""

from collections.abc import Iterator
from functools import lru_cache

from data.catalogue import Catalogue
from render.art.palette import GOLD, INK, WHITE
from render.art.pen import Pen
from render.art.sprite import Sprite
from render.art.tiles import Stamp
from render.art.writing import MIDDLE, lettering
from render.text.words import Words, fit
from render.town import layout

NAME_SIZE, BANK_ROOM, TOWN_HALL_ROOM = 21, 110, 150


@lru_cache(maxsize=32)
def stamps(say: Catalogue) -> tuple[Stamp, ...]:
    x, y = layout.CAR_PARK_BAYS[0]
    return (
        Stamp(name_plate, (fit(say("board-bank"), NAME_SIZE, BANK_ROOM, say),), layout.BANK_SIGN),
        Stamp(
            name_plate, (fit(say("board-town-hall"), NAME_SIZE, TOWN_HALL_ROOM, say),), layout.TOWN_HALL_SIGN
        ),
        Stamp(lettering, ((x, y - 1), car_park_letter(say), WHITE, MIDDLE)),
    )


def car_park_letter(say: Catalogue) -> Words:
    return fit(say("board-car-park"), 28, 29, say)


def usual_plates() -> Iterator[Sprite]:
    """No tree grows here. A longer name covers a little of those beside it."""
    for width, place in ((51, layout.BANK_SIGN), (102, layout.TOWN_HALL_SIGN)):
        yield _blank_plate(width).sprite().at(place)


@lru_cache(maxsize=64)
def name_plate(name: Words) -> Sprite:
    pen = _blank_plate(name.width)
    pen.text((0, 0), name, INK)
    return pen.sprite()


def _blank_plate(width: float) -> Pen:
    reach = width / 2 + 7
    pen = Pen.around_origin(reach + 3, 18)
    pen.box((-reach - 1.5, -15.5, reach + 1.5, 15.5), INK, 10)
    pen.box((-reach, -14, reach, 14), GOLD, 9)
    return pen
