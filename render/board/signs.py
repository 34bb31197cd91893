"""A hotel's sign: its owner, name and stars, and its rent or the price of its land."""

from functools import cache

from data.catalogue import Catalogue
from engine.board import Deed
from engine.game import Colour
from render.art.packed_cache import packed_cache
from render.art.palette import GOLD, INK, MARK, ON_PLAYER, PAPER, PLAYERS, SLATE, WHITE
from render.art.pen import Pen
from render.art.sprite import Sprite
from render.art.writing import MIDDLE, write_text
from render.board.pieces import initial, lifted
from render.text.typesetting import width_of

REACH, HALF_HEIGHT = 82, 31
STAR_PITCH, MOST_STARS = 21, 5
NAME_SIZE, PRICE_SIZE, UNIT_SIZE = 22, 30, 17


@packed_cache
def sign(deed: Deed, owner: Colour | None, stage: int, amount: int, say: Catalogue) -> Sprite:
    blank = plate(owner, deed.stars(stage), say)
    image, x, y = blank.image, -blank.left, -blank.top
    ink = ON_PLAYER[owner] if owner else WHITE
    write_text(image, (x + (14 if owner else 0), y - 16), say.hotel(deed.key), NAME_SIZE, ink, MIDDLE)
    price = say("money", amount=amount)
    unit = say("board-a-night" if stage else "board-land")
    price_width = width_of(price, PRICE_SIZE) + 4
    left = x - (price_width + width_of(unit, UNIT_SIZE)) / 2
    write_text(image, (left, y + 14), price, PRICE_SIZE, INK if stage else SLATE)
    write_text(image, (left + price_width, y + 19), unit, UNIT_SIZE, SLATE)
    return blank


@packed_cache
def plate(owner: Colour | None, stars: int, say: Catalogue) -> Sprite:
    pen, band = Pen.around_origin(REACH + 2, HALF_HEIGHT + 22), PLAYERS[owner] if owner else SLATE
    if stars:
        half = stars * STAR_PITCH / 2 + 5
        pen.box((-half, -HALF_HEIGHT - 21, half, 0), INK, 10)
        for star in range(stars):
            pen.star(((star - (stars - 1) / 2) * STAR_PITCH, -HALF_HEIGHT - 9.5), 10, GOLD)
    pen.box((-REACH - 1.5, -HALF_HEIGHT - 1.5, REACH + 1.5, HALF_HEIGHT + 1.5), INK, 12)
    pen.box((-REACH, -HALF_HEIGHT, REACH, HALF_HEIGHT), PAPER, 11)
    pen.box((-REACH, -HALF_HEIGHT, REACH, -2), band, 11)
    pen.box((-REACH, -16, REACH, -2), band)
    if owner:
        pen.disc((-REACH + 15, -16.5), 12, ON_PLAYER[owner])
        initial(pen, owner, say, (-REACH + 15, -16.5), 19, band)
    return lifted(pen.sprite())


@cache
def spotlight() -> Sprite:
    """Goes behind the sign of a hotel that can be chosen, or is being sold."""
    pen = Pen.around_origin(REACH + 15, HALF_HEIGHT + 15)
    for colour, margin in ((WHITE, 13), (MARK, 11.5), (WHITE, 4)):
        pen.box(
            (-REACH - margin, -HALF_HEIGHT - margin, REACH + margin, HALF_HEIGHT + margin),
            colour,
            11 + margin,
        )
    return pen.sprite()


@cache
def new_flash(say: Catalogue) -> Sprite:
    """Goes over the stars on the sign of a hotel that has just grown."""
    pen, y = Pen.around_origin(REACH, HALF_HEIGHT + 42), -HALF_HEIGHT - 16
    for colour, margin in ((INK, 4), (WHITE, 2.5), (GOLD, 0)):
        pen.box((-56 - margin, y - 14 - margin, 56 + margin, y + 14 + margin), colour, 14 + margin)
    pen.text((0, y), say("board-new"), 27, INK, room=96)
    return pen.sprite()
