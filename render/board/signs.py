"""A hotel's sign: its owner, name and stars, and its rent or the price of its land."""

from functools import cache, lru_cache

from data.catalogue import Catalogue
from engine.game import Colour
from render.art.packed_cache import packed_cache
from render.art.palette import GOLD, INK, MARK, ON_PLAYER, PAPER, PLAYERS, SLATE, WHITE
from render.art.pen import Pen
from render.art.sprite import Sprite
from render.art.tiles import Stamp
from render.art.writing import MIDDLE, lettering
from render.board.pieces import initial, letter, lifted
from render.text.words import fit, fit_with_caption
from render.town import layout

REACH, HALF_HEIGHT = 82, 31
OWNER = (-REACH + 15, -16.5)
STAR_PITCH, MOST_STARS = 21, 5
NAME_SIZE, PRICE_SIZE, UNIT_SIZE = 22, 30, 17


@lru_cache(maxsize=2_048)
def stamps(
    hotel: str, owner: Colour | None, stars: int, amount: int, is_built: bool, say: Catalogue
) -> tuple[Stamp, ...]:
    place, ink = layout.SITES[hotel].sign, ON_PLAYER[owner] if owner else WHITE
    indent = 28 if owner else 0
    name = fit(say.hotel(hotel), NAME_SIZE, 2 * REACH - 10 - indent, say)
    caption = say("board-a-night" if is_built else "board-land")
    price, unit = fit_with_caption(
        (say("money", amount=amount), PRICE_SIZE), (caption, UNIT_SIZE), 14, 2 * REACH - 14, say
    )
    left = -(price.width + 4 + unit.width) / 2
    drawn = [
        Stamp(plate, (owner, stars), place),
        Stamp(lettering, ((indent / 2, -16), name, ink, MIDDLE), place),
        Stamp(lettering, ((left, 14), price, INK if is_built else SLATE), place),
        Stamp(
            lettering, ((left + price.width + 4, 14 + (price.size - unit.size) * 0.38), unit, SLATE), place
        ),
    ]
    if owner:
        drawn.append(Stamp(letter, (OWNER, initial(owner, 19, say), PLAYERS[owner]), place))
    return tuple(drawn)


@packed_cache
def plate(owner: Colour | None, stars: int) -> Sprite:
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
        pen.disc(OWNER, 12, ON_PLAYER[owner])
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


@packed_cache
def new_flash(say: Catalogue) -> Sprite:
    """Goes over the stars on the sign of a hotel that has just grown."""
    pen, y = Pen.around_origin(REACH, HALF_HEIGHT + 42), -HALF_HEIGHT - 16
    for colour, margin in ((INK, 4), (WHITE, 2.5), (GOLD, 0)):
        pen.box((-56 - margin, y - 14 - margin, 56 + margin, y + 14 + margin), colour, 14 + margin)
    pen.text((0, y), fit(say("board-new"), 27, 96, say), INK)
    return pen.sprite()
