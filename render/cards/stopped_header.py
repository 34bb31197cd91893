"""The head of a stopped game's card: the town at dusk, with the cars parked. It favours no player."""

import math
from random import Random

from PIL import Image

from data.catalogue import Catalogue
from engine.statistics import Summary
from render.art.palette import BLOSSOM, LEAF, PAPER, SAND, WHITE, Rgb, lit, mix
from render.art.pen import Pen
from render.art.writing import write
from render.board import pieces
from render.cards.header_scene import GROUND_LINE, HEIGHT, ROAD, WIDTH, WORDS_LEFT, WORDS_ROOM, draw_scene
from render.text.words import fit

NIGHT, VIOLET, AFTERGLOW = (34, 38, 96), (98, 74, 150), mix(BLOSSOM, (255, 170, 110), 0.6)
EVENING_LAWN = mix(LEAF, NIGHT, 0.3)
# The sky stays dark down to here, so that white words can be read on it.
GLOW_TOP = 166
MOON, MOON_RADIUS = (112, 98), 54
STARS = 72
CARS_MIDDLE, CAR_PITCH = 906, 92


def draw_stopped_header(summary: Summary, say: Catalogue) -> Image.Image:
    game = summary.game
    pen = Pen((0, 0, WIDTH, HEIGHT), AFTERGLOW, oversampling=2)
    _sky(pen)
    _moon(pen)
    image = draw_scene(pen, game, game.hotels, EVENING_LAWN)
    for place, player in enumerate(game.players):
        x = CARS_MIDDLE + CAR_PITCH * (place - (len(game.players) - 1) / 2)
        pieces.car(player.colour, False, False, say).stamp(image, (x, ROAD - 8))
    write(image, (WORDS_LEFT, 62), fit(say("finale-stopped"), 72, WORDS_ROOM, say), WHITE)
    write(
        image,
        (WORDS_LEFT, 124),
        fit(say("finale-stopped-when", turns=summary.turns), 30, WORDS_ROOM, say),
        SAND,
    )
    write(image, (WORDS_LEFT, 160), fit(say("finale-stopped-order"), 30, WORDS_ROOM, say), SAND)
    return image


def _sky_colour(y: int) -> Rgb:
    if y < GLOW_TOP:
        return mix(NIGHT, VIOLET, y / GLOW_TOP)
    return mix(VIOLET, AFTERGLOW, (y - GLOW_TOP) / (ROAD - 30 - GLOW_TOP))


def _sky(pen: Pen) -> None:
    for y in range(ROAD - 30):
        pen.box((0, y, WIDTH, y + 1), _sky_colour(y))
    scatter = Random(1974)
    for star in range(STARS):
        # Each has its own strip of sky, so that they do not bunch.
        x, height = (star + scatter.random()) * WIDTH / STARS, scatter.uniform(10, GROUND_LINE - 60)
        behind_words = WORDS_LEFT - 14 < x < WORDS_LEFT + WORDS_ROOM + 8 and height > 18
        if behind_words or math.dist((x, height), MOON) < MOON_RADIUS + 16:
            continue
        if star % 4:
            pen.disc((x, height), scatter.uniform(1.2, 2.4), (*WHITE, 190))
        else:
            pen.star((x, height), 7, SAND)


def _moon(pen: Pen) -> None:
    x, y = MOON
    for halo in (34, 16):
        pen.disc(MOON, MOON_RADIUS + halo, (*PAPER, 24))
    pen.disc(MOON, MOON_RADIUS, PAPER)
    for across, down, radius in ((-18, -20, 11), (22, -6, 7), (-4, 24, 14), (28, 24, 5), (-34, 8, 5)):
        pen.disc((x + across, y + down), radius, lit(PAPER, -0.1))
