"""A sale at auction: the hammer comes down beside the hotel's title deed."""

import math

from PIL import Image

from render.art.curves import curve
from render.art.packed_cache import packed_cache
from render.art.palette import (
    BARK,
    GOLD,
    HAZE,
    INK,
    LANDS,
    MARK,
    ON_PLAYER,
    PAPER,
    PLAYERS,
    SKY,
    SLATE,
    WHITE,
    lit,
    mix,
)
from render.art.pen import Pen
from render.art.sprite import Sprite, stack
from render.art.writing import MIDDLE, write
from render.board.player_names import PLACEHOLDERS, PlayerNames
from render.cards.moments import backdrop
from render.cards.moments.backdrop import HEIGHT, WIDTH
from render.subjects.moments import Sale
from render.text.words import fit

STRIKE = (196, 216)
WOOD = mix(BARK, (214, 128, 56), 0.6)
DESK, WORDS_X = 256, 500
DEED_WIDTH, DEED_HEIGHT = 230, 222
MOST_BUILDINGS = 3


def draw_sale(sale: Sale, names: PlayerNames) -> Image.Image:
    say = names.say
    image = _saleroom()
    backdrop.shadowed(backdrop.tilted(_deed(sale, names), -5)).stamp(image, (822, 128))
    stamp = backdrop.kept_rubber_stamp(fit(say("moment-sold"), 82, 310, say), MARK, 5)
    stamp.stamp(image, (WORDS_X, 80))
    write(image, (WORDS_X, 205), fit(say("money", amount=sale.price), 84, 330, say), GOLD, MIDDLE)
    buyer = PLACEHOLDERS[sale.buyer] if sale.buyer else ""
    parties = say("moment-sold-to", seller=PLACEHOLDERS[sale.seller], buyer=buyer, bank=int(not buyer))
    names.write_sentence(image, (WIDTH / 2, 288), parties, 38, WHITE, WIDTH - 60, MIDDLE)
    return image


@packed_cache
def _saleroom() -> Image.Image:
    pen = backdrop.sky(lit(MARK, -0.55), MARK)
    backdrop.rays(pen, STRIKE, 24)
    _burst(pen)
    _swing(pen)
    pen.box((0, DESK - 6, WIDTH, HEIGHT), WOOD)
    pen.box((0, DESK, WIDTH, HEIGHT), INK)
    x, y = STRIKE
    pen.box((x - 88, y + 14, x + 88, DESK - 6), lit(WOOD, -0.45), 8)
    pen.box((x - 72, y, x + 72, y + 18), lit(WOOD, -0.15), 8)
    image = pen.image()
    backdrop.tilted(_hammer(), -14).stamp(image, (130, 132))
    return image


def _burst(pen: Pen) -> None:
    for size, colour in ((1, GOLD), (0.66, PAPER)):
        spokes = ((size * (72 if tip % 2 else 132), tip * math.pi / 11) for tip in range(22))
        pen.polygon(
            [(STRIKE[0] + r * math.cos(a), STRIKE[1] + 0.8 * r * math.sin(a)) for r, a in spokes], colour
        )


def _swing(pen: Pen) -> None:
    """The path that the hammer's head has just come down."""
    for x, top in ((150, 34), (188, 20), (226, 30)):
        pen.stroke(curve((x - 26, top - 14), (x - 8, top + 4), (x, top + 28)), PAPER, 6)


def _hammer() -> Sprite:
    pen = Pen((-200, -80, 60, 80), oversampling=2)
    pen.box((-190, -12, 0, 12), lit(WOOD, -0.15), 12)
    pen.stroke([(-178, -5), (-44, -5)], lit(WOOD, 0.3), 4)
    pen.box((-37, -56, 37, 56), WOOD, 10)
    pen.box((17, -50, 37, 50), lit(WOOD, -0.25))
    pen.box((-38, -15, 38, 15), GOLD, 3)
    pen.box((17, -15, 38, 15), mix(GOLD, WOOD, 0.5), 3)
    for top in (-72, 44):
        pen.box((-46, top, 46, top + 28), lit(WOOD, -0.3), 11)
        pen.box((-46, top, 28, top + 25), lit(WOOD, 0.08), 11)
    pen.stroke([(-24, -36), (-24, 36)], lit(GOLD, 0.7), 5)
    hammer = pen.sprite()
    return stack([hammer.silhouette(INK, 1, blur=1.9, spread=10), hammer])


def _deed(sale: Sale, names: PlayerNames) -> Sprite:
    """As on any title deed, the portrait is of the hotel as planned, whatever stood at the sale."""
    pen, right, middle = Pen((0, 0, DEED_WIDTH, DEED_HEIGHT), PAPER, 2), DEED_WIDTH - 9, DEED_WIDTH / 2
    pen.box((9, 9, right, 130), mix(SKY, HAZE, 0.35))
    pen.box((9, 120, right, 168), LANDS[sale.deed.key])
    pen.box((9, 166, right, DEED_HEIGHT - 9), PLAYERS[sale.buyer] if sale.buyer else SLATE)
    ink = ON_PLAYER[sale.buyer] if sale.buyer else WHITE
    pen.text((middle, 190), fit(names.say.hotel(sale.deed.key), 36, DEED_WIDTH - 34, names.say), ink)
    image = pen.image()
    buildings = min(len(sale.deed.buildings), MOST_BUILDINGS)
    backdrop.hotel(sale.deed.key, buildings, (middle - 2, 146), 190, 130).stamp(image)
    return Sprite(image.convert("RGBA"), 0, 0)
