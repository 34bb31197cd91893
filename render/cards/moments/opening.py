"""The grand opening: a new hotel behind its ribbon, with bunting and balloons."""

from itertools import pairwise

from PIL import Image

from engine.game import Colour
from render.art.curves import Point, curve, loop, moved
from render.art.packed_cache import packed_cache
from render.art.palette import (
    BLOSSOM,
    CORAL,
    GOLD,
    HAZE,
    INK,
    LANDS,
    ON_PLAYER,
    PAPER,
    PLAYERS,
    SKY,
    SLATE,
    WATER,
    WHITE,
    Rgb,
    lit,
)
from render.art.pen import Pen
from render.art.sprite import Sprite
from render.art.writing import MIDDLE, write
from render.board import pieces
from render.board.player_names import PLACEHOLDERS, PlayerNames
from render.cards.moments import backdrop
from render.cards.moments.backdrop import HEIGHT, WIDTH
from render.subjects.moments import Opening
from render.text.words import fit

HOTEL = (712, 238)
LEFT, RIGHT, MIDDLE_X = 26, 466, 246
BOW = (712, 274)
CAR, CAR_ZOOM = (884, 272), 1.7


def draw_opening(opening: Opening, names: PlayerNames) -> Image.Image:
    deed, say, paint = opening.deed, names.say, PLAYERS[opening.owner]
    image = _sky()
    backdrop.ground(LANDS[deed.key], 214).stamp(image)
    _decorations(paint).stamp(image)
    backdrop.hotel(deed.key, opening.stage, HOTEL, 420, 222).stamp(image)
    _ribbon(paint).stamp(image)
    pieces.car(opening.owner, True, False, say, CAR_ZOOM).stamp(image, CAR)
    _sign(opening.owner, deed.stars(opening.stage)).stamp(image)
    room = RIGHT - LEFT - 44
    write(image, (MIDDLE_X, 51), fit(say("moment-opening"), 38, room - 40, say), GOLD, MIDDLE)
    write(image, (MIDDLE_X, 122), fit(say.hotel(deed.key), 70, room, say), ON_PLAYER[opening.owner], MIDDLE)
    names.write_sentence(image, (LEFT + 22, 207), PLACEHOLDERS[opening.owner], 38, INK, room)
    rate = say("moment-a-night", rate=deed.rent(opening.stage))
    write(image, (LEFT + 22, 261), fit(rate, 42, room - 32 * deed.stars(opening.stage) - 8, say), INK)
    return image


@packed_cache
def _sky() -> Image.Image:
    pen = backdrop.sky(lit(SKY, -0.08), HAZE)
    # A sunrise sets off a lone glass tower, which is the colour of the sky.
    for radius in range(200, 60, -10):
        pen.disc((HOTEL[0], 190), radius, (*lit(GOLD, 0.55), 44))
    backdrop.rays(pen, (HOTEL[0], 190), 70)
    return pen.image()


@packed_cache
def _decorations(paint: Rgb) -> Sprite:
    pen = Pen((0, 0, WIDTH, HEIGHT), oversampling=2)
    _bunting(pen, paint)
    for at, colour in (((506, 120), paint), ((540, 84), GOLD), ((922, 124), paint), ((892, 82), WHITE)):
        _balloon(pen, at, colour)
    return pen.sprite()


@packed_cache
def _sign(owner: Colour, stars: int) -> Sprite:
    pen = Pen((0, 0, RIGHT + 4, HEIGHT), oversampling=2)
    pen.box((LEFT - 3, 49, RIGHT + 3, 299), INK, 25)
    pen.box((LEFT, 52, RIGHT, 296), PAPER, 22)
    pen.box((LEFT, 52, RIGHT, 150), PLAYERS[owner], 22)
    pen.box((LEFT, 120, RIGHT, 170), PLAYERS[owner])
    pen.box((LEFT + 24, 22, RIGHT - 24, 80), INK, 29)
    for star in range(stars):
        for radius, colour in ((18, INK), (14, GOLD)):
            pen.star((RIGHT - 34 - 32 * star, 262), radius, colour)
    return backdrop.shadowed(pen.sprite())


def _bunting(pen: Pen, paint: Rgb) -> None:
    for start in (-10, 480):
        line = curve((start, 2), (start + 245, 26), (start + 490, 2), steps=6)
        for number, (a, b) in enumerate(pairwise(line)):
            tip = ((a[0] + b[0]) / 2, a[1] + 34)
            pen.polygon([a, b, tip], (paint, WHITE, GOLD, CORAL, WATER, BLOSSOM)[number % 6])
        pen.line(line, SLATE, 2)


def _balloon(pen: Pen, at: Point, colour: Rgb) -> None:
    x, y = at
    pen.line(curve((x, y + 26), (x - 5, y + 70), (x + 4, y + 110), (x, 280)), SLATE, 1.5)
    pen.polygon([(x, y + 22), (x - 6, y + 34), (x + 6, y + 34)], lit(colour, -0.25))
    pen.ellipse(at, 23, 28, lit(colour, -0.2))
    pen.ellipse((x - 2, y - 2), 20, 25, colour)
    pen.ellipse((x - 9, y - 11), 4, 7, lit(colour, 0.75))


@packed_cache
def _ribbon(paint: Rgb) -> Sprite:
    pen = Pen((RIGHT - 10, 230, WIDTH + 10, HEIGHT + 10), oversampling=2)
    band = curve((RIGHT - 10, 258), BOW, (WIDTH + 10, 258))
    for colour, width in ((PAPER, 26), (paint, 19)):
        pen.line(band, colour, width)
    for side in (-1, 1):
        tail = [(0, -4), (44 * side, 26), (26 * side, 27), (22 * side, 42), (-6 * side, 6)]
        wing = loop((4 * side, 0), (36 * side, -30), (66 * side, -26), (62 * side, 10), (32 * side, 10))
        for outline, colour in ((tail, lit(paint, -0.15)), (wing, paint)):
            points = moved(outline, BOW)
            pen.stroke([*points, points[0]], PAPER, 6)
            pen.polygon(points, colour)
        pen.stroke(moved([(10 * side, -2), (38 * side, -11)], BOW), lit(paint, -0.35), 6)
    pen.disc(BOW, 16, PAPER)
    pen.disc(BOW, 13, lit(paint, 0.15))
    return backdrop.shadowed(pen.sprite())
