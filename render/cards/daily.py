"""The daily game's card: a result at sunrise, with nothing of the dice or the hotels."""

from PIL import Image

from data.catalogue import Catalogue
from render.art.palette import CORAL, GOLD, INK, LAWN, MIST, NAVY, PAPER, SAND, SKY, THATCH, WHITE, lit, mix
from render.art.pen import Pen
from render.art.writing import MIDDLE
from render.board import pieces
from render.board.player_names import PLACEHOLDERS, PlayerNames
from render.cards.moments import backdrop
from render.encoding import jpeg_within
from render.subjects.daily import DailyCard
from render.text.words import fit

MOST_BYTES = 60_000
MEDAL, WORDS_X, WORDS_ROOM, CALENDAR_X = (146, 138), 500, 440, 838
METALS = (GOLD, lit(MIST, 0.4), THATCH)


def draw_daily(card: DailyCard, say: Catalogue) -> bytes:
    return jpeg_within(compose_daily(card, say), MOST_BYTES)


def compose_daily(card: DailyCard, say: Catalogue) -> Image.Image:
    pen = backdrop.sky(mix(SKY, WHITE, 0.15), SAND)
    backdrop.rays(pen, MEDAL, 60)
    backdrop.hills(pen, LAWN, 262)
    backdrop.road(pen)
    _medal(pen, card.place)
    _calendar(pen, card.streak, say)
    title = say("daily-card-title", day=say.formats.day(card.day))
    pen.text((WORDS_X, 44), fit(title, 38, WORDS_ROOM, say), NAVY)
    image = pen.image()
    score = say("daily-card-worth", worth=card.worth) if card.worth else say("daily-card-out")
    backdrop.shadowed(backdrop.rubber_stamp(fit(score, 76, 340, say), NAVY, 3)).stamp(image, (WORDS_X, 134))
    names = PlayerNames({card.colour: card.name}, say)
    names.write_sentence(image, (WORDS_X, 230), PLACEHOLDERS[card.colour], 42, INK, WORDS_ROOM, MIDDLE)
    pieces.car(card.colour, False, False, say, 1.4).stamp(image, (CALENDAR_X, 278))
    return image


def describe_daily(card: DailyCard, say: Catalogue) -> str:
    return say(
        "daily-alt", day=say.formats.day(card.day), place=card.place, worth=card.worth, count=card.streak
    )


def _medal(pen: Pen, place: int) -> None:
    (x, y), metal = MEDAL, METALS[min(place, len(METALS)) - 1]
    for side in (-1, 1):
        tail = [(8, 40), (62, 30), (92, 140), (58, 124), (38, 156)]
        pen.polygon([(x + side * across, y + down) for across, down in tail], lit(CORAL, -0.1 - 0.08 * side))
    for radius, paint in ((100, INK), (95, metal), (78, lit(metal, -0.25)), (73, lit(metal, 0.25))):
        pen.disc(MEDAL, radius, paint)
    pen.symbol(MEDAL, str(place), 124, INK)


def _calendar(pen: Pen, streak: int, say: Catalogue) -> None:
    x = CALENDAR_X
    pen.box((x - 90, 40, x + 90, 226), INK, 20)
    pen.box((x - 85, 45, x + 85, 221), PAPER, 16)
    pen.box((x - 85, 45, x + 85, 100), lit(CORAL, -0.25), 16)
    pen.box((x - 85, 80, x + 85, 104), lit(CORAL, -0.25))
    for ring in (-48, 48):
        pen.stroke([(x + ring, 28), (x + ring, 48)], INK, 11)
    pen.text((x, 79), fit(say("daily-card-streak"), 34, 150, say), WHITE)
    pen.text((x, 162), fit(say.number(streak), 96, 150, say), INK)
