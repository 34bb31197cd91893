"""The head of a won game's card: the winner's name, cup, car and hotels, under a sky in their colour."""

import math
from random import Random

from PIL import Image

from engine.game import Colour
from engine.statistics import Summary
from render.art.curves import curve
from render.art.packed_cache import packed_cache
from render.art.palette import (
    BLOSSOM,
    GOLD,
    INK,
    ON_PLAYER,
    PAPER,
    PLAYERS,
    WATER,
    WHITE,
    lit,
    mix,
)
from render.art.pen import Pen
from render.art.sprite import Sprite, stack
from render.art.writing import MIDDLE, write
from render.board import pieces
from render.board.player_names import PlayerNames
from render.cards.header_scene import GROUND_LINE, HEIGHT, ROAD, WIDTH, WORDS_LEFT, WORDS_ROOM, draw_scene
from render.text.words import fit

CUP = (112, 128)
NAME_SIZES = (80, 72, 64, 56, 48)
RAYS, CONFETTI = 30, 130


def draw_winner_header(summary: Summary, names: PlayerNames) -> Image.Image:
    winner = summary.ranking[0]
    pen = Pen((0, 0, WIDTH, HEIGHT), PLAYERS[winner], oversampling=2)
    _sky(pen, winner)
    image = draw_scene(pen, summary.game, summary.game.hotels_of(winner))
    pieces.car(winner, False, True, names.say).stamp(image, (912, ROAD - 8))
    _cup(winner).stamp(image, CUP)
    pieces.letter((0, -36), pieces.initial(winner, 42, names.say), ON_PLAYER[winner]).stamp(image, CUP)
    _words(image, summary, names)
    return image


def _sky(pen: Pen, winner: Colour) -> None:
    for ray in range(RAYS):
        edges = (math.tau * (ray + side) / RAYS for side in (0, 0.5))
        tips = [(CUP[0] + 1200 * math.cos(angle), CUP[1] + 1200 * math.sin(angle)) for angle in edges]
        pen.polygon([CUP, *tips], (*WHITE, 26 if ON_PLAYER[winner] == WHITE else 60))
    for radius in (128, 100):
        pen.disc(CUP, radius, (*WHITE, 36))
    scatter = Random(1974)
    for scrap in range(CONFETTI):
        x, y, angle = scatter.uniform(0, WIDTH), scatter.uniform(0, GROUND_LINE), scatter.uniform(0, math.pi)
        if WORDS_LEFT - 14 < x < WORDS_LEFT + WORDS_ROOM + 8 and y > 20:
            continue
        paint = (WHITE, GOLD, BLOSSOM, WATER, PAPER)[scrap % 5]
        if scrap % 3:
            pen.line([(x, y), (x + 13 * math.cos(angle), y + 13 * math.sin(angle))], paint, 6)
        else:
            pen.star((x, y), 9, paint)


@packed_cache
def _cup(winner: Colour) -> Sprite:
    pen, shaded = Pen.around_origin(96, 104), mix(GOLD, (214, 120, 20), 0.5)
    for side in (-1, 1):
        handle = curve((48, -66), (74, -68), (80, -44), (62, -16), (32, -2))
        pen.stroke([(x * side, y) for x, y in handle], shaded, 11)
    pen.polygon([(-9, 10), (9, 10), (11, 44), (32, 62), (-32, 62), (-11, 44)], shaded)
    pen.ellipse((0, 34), 18, 7, GOLD)
    flank = curve((57, -84), (54, -40), (38, 2), (0, 24))
    pen.polygon([*flank, *((-x, y) for x, y in reversed(flank))], shaded)
    lit_flank = [(x * 0.76, y) for x, y in flank]
    pen.polygon([*lit_flank, *((-x, y) for x, y in reversed(flank))], GOLD)
    pen.stroke(curve((-44, -64), (-41, -38), (-33, -16)), lit(GOLD, 0.85), 6)
    pen.box((-63, -94, 63, -79), lit(GOLD, 0.4), 7)
    pen.disc((0, -36), 31, INK)
    pen.disc((0, -36), 28, PLAYERS[winner])
    pen.box((-48, 60, 48, 94), lit(INK, 0.1), 6)
    for x in (-26, 0, 26):
        pen.star((x, 78), 11, GOLD)
    cup = pen.sprite()
    rims = [cup.silhouette(WHITE, 1, blur=3.4, spread=22), cup.silhouette(INK, 1, blur=1.7, spread=10)]
    return stack([*rims, cup])


def _words(image: Image.Image, summary: Summary, names: PlayerNames) -> None:
    winner, say = summary.ranking[0], names.say
    ink, title = ON_PLAYER[winner], fit(say("finale-winner"), 30, WORDS_ROOM - 100, say)
    half = title.width / 2 + 50
    pen = Pen.around_origin(half + 1, 23)
    pen.box((-half, -22, half, 22), INK, 22)
    for side in (-1, 1):
        pen.star((side * (half - 26), 1), 13, GOLD)
    pen.sprite().stamp(image, (WORDS_LEFT + half, 42))
    write(image, (WORDS_LEFT + half, 42), title, GOLD, MIDDLE)

    fitting = (
        size for size in NAME_SIZES if names.words(winner, size, 2 * WORDS_ROOM).width < WORDS_ROOM - 4
    )
    size = next(fitting, NAME_SIZES[-1])
    write(image, (WORDS_LEFT, 118), names.words(winner, size, WORDS_ROOM), ink)
    how = say(
        "finale-last-standing" if len(summary.game.players) == 1 else "finale-richest", turns=summary.turns
    )
    write(image, (WORDS_LEFT, 184), fit(how, 30, WORDS_ROOM - 34, say), ink)
