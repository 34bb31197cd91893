"""A bankruptcy: the player's car is towed out of town in the rain."""

from random import Random

from PIL import Image

from render.art.curves import loop
from render.art.packed_cache import packed_cache
from render.art.palette import CORAL, GOLD, INK, LEAF, LOSS, MIST, PAPER, SHADE, SKY, SLATE, WHITE, lit, mix
from render.art.pen import Pen
from render.art.sprite import Sprite, stack
from render.art.writing import MIDDLE
from render.board import pieces
from render.board.player_names import PLACEHOLDERS, PlayerNames
from render.cards.moments import backdrop
from render.cards.moments.backdrop import KERB, WIDTH
from render.subjects.moments import Bankruptcy
from render.text.words import fit

NIGHT, DRIZZLE = (22, 28, 62), (78, 92, 140)
WORDS_X, WORDS_ROOM = 262, 480
TRUCK, BEACON = (830, 284), (854, 142)


def draw_bankruptcy(moment: Bankruptcy, names: PlayerNames) -> Image.Image:
    say = names.say
    image = _rainy_night()
    backdrop.tilted(pieces.car(moment.player, False, False, say, 2.1), 17).stamp(image, (610, 240))
    _truck().stamp(image, TRUCK)
    stamp = backdrop.kept_rubber_stamp(fit(say("moment-bankrupt"), 80, 400, say), LOSS, 4)
    stamp.stamp(image, (WORDS_X, 84))
    names.write_sentence(image, (WORDS_X, 183), PLACEHOLDERS[moment.player], 44, WHITE, WORDS_ROOM, MIDDLE)
    if debt := moment.debt:
        creditor = PLACEHOLDERS[debt.creditor] if debt.creditor else ""
        owed = say("moment-owed", amount=debt.amount, creditor=creditor, bank=int(not creditor))
        names.write_sentence(image, (WORDS_X, 240), owed, 34, PAPER, WORDS_ROOM, MIDDLE)
    return image


@packed_cache
def _rainy_night() -> Image.Image:
    pen = backdrop.sky(NIGHT, DRIZZLE)
    _skyline(pen)
    for radius in (96, 64, 38):
        pen.disc(BEACON, radius, (*GOLD, 34))
    backdrop.hills(pen, mix(LEAF, NIGHT, 0.72), 252)
    backdrop.road(pen, 0.6)
    _rain(pen)
    return pen.image()


def _skyline(pen: Pen) -> None:
    scatter = Random(7)
    for left in range(540, WIDTH, 54):
        top = scatter.randrange(84, 180)
        pen.box((left, top, left + 48, KERB), mix(NIGHT, DRIZZLE, 0.2))
        for y in range(top + 10, 230, 22):
            for x in (left + 10, left + 29):
                pen.box((x, y, x + 9, y + 11), mix(GOLD, DRIZZLE, 0.3 if scatter.random() < 0.3 else 1))
    for at, size in (((580, 34), 1.2), ((740, 22), 1.5), ((904, 38), 1.2)):
        backdrop.cloud(pen, at, size, mix(SLATE, SHADE, 0.3))


def _rain(pen: Pen) -> None:
    scatter = Random(3)
    for x in range(0, WIDTH + 20, 11):
        y = scatter.uniform(0, KERB)
        pen.line([(x, y), (x - 8, y + 26)], (*MIST, 110 if x > 520 else 36), 2)


@packed_cache
def _truck() -> Sprite:
    pen = Pen((-190, -170, 120, 30), oversampling=2)
    pen.line([(-148, -134), (-150, -62)], MIST, 4)
    pen.stroke([(-40, -50), (-146, -136)], GOLD, 15)
    pen.stroke([(-88, -50), (-94, -92)], lit(GOLD, -0.3), 9)
    pen.disc((-147, -136), 11, SLATE)
    pen.disc((-150, -60), 7, MIST)
    pen.box((10, -146, 38, -120), GOLD, 10)
    pen.box((-112, -60, 10, -6), lit(CORAL, -0.15), 8)
    cab = loop((-14, -20), (-16, -90), (-6, -122), (46, -122), (72, -76), (100, -60), (102, -12), (50, -6))
    pen.polygon(cab, CORAL)
    pen.polygon([(2, -108), (40, -108), (58, -74), (2, -74)], lit(SKY, 0.6))
    pen.box((-112, -46, 90, -34), PAPER)
    pen.ellipse((97, -44), 6, 9, WHITE)
    pen.stroke([(-112, -9), (103, -9)], lit(CORAL, -0.45), 12)
    for x in (-68, 58):
        for radius, colour in ((25, INK), (12, MIST)):
            pen.disc((x, -2), radius, colour)
    truck = pen.sprite()
    return stack([truck.silhouette(INK, 1, blur=1.6, spread=10), truck])
