"""The hotel bill: an invoice, under a sky that darkens with the sum."""

from functools import cache
from random import Random
from typing import NamedTuple

from PIL import Image

from render.art.packed_cache import packed_cache
from render.art.palette import (
    GOLD,
    HAZE,
    INK,
    LANDS,
    LEAF,
    LOSS,
    MIST,
    ON_PLAYER,
    PAPER,
    PLAYERS,
    SHADE,
    SKY,
    SLATE,
    WHITE,
    Rgb,
    lit,
    mix,
)
from render.art.pen import Pen
from render.art.sprite import Sprite, stack
from render.art.writing import LEFT, RIGHT, write
from render.board import dice, pieces
from render.board.player_names import PLACEHOLDERS, PlayerNames
from render.cards.moments import backdrop
from render.subjects.moments import HotelBill, Pain
from render.text.words import fit, fit_together

PAPER_WIDTH, PAPER_HEIGHT, MARGIN, TOOTH = 552, 288, 22, 12
HOTEL = (190, 236)
LIGHTNING = ((0, 0), (-26, 62), (-6, 60), (-30, 128), (26, 42), (4, 44), (28, 0))


class Mood(NamedTuple):
    sky: tuple[Rgb, Rgb]
    dusk: float
    notes: int
    tilt: float
    total_size: int


MOODS = {
    Pain.STEEP: Mood((SKY, HAZE), 0, 3, 0.8, 76),
    Pain.HEAVY: Mood(((116, 70, 156), (255, 176, 96)), 0.25, 5, 1.8, 94),
    Pain.RUINOUS: Mood(((30, 20, 52), (206, 36, 52)), 0.6, 7, 2.4, 100),
}


def draw_bill(bill: HotelBill, names: PlayerNames) -> Image.Image:
    mood, deed = MOODS[bill.pain], bill.deed
    image = _sky(bill.pain)
    backdrop.ground(mix(LANDS[deed.key], SHADE, mood.dusk), 206, mood.dusk).stamp(image)
    # The rate shows that at least this much was standing.
    standing = min(
        2 if bill.pain is Pain.RUINOUS else 3,
        1 + sum(stage.rent < bill.rate for stage in deed.buildings[:-1]),
    )
    backdrop.hotel(deed.key, standing, HOTEL, 300, 208).stamp(image)
    _notes(mood.notes).stamp(image)
    pieces.car(bill.guest, False, False, names.say, 1.7).stamp(image, (96, 272))
    for layer in (_invoice_shadow(mood.tilt), backdrop.tilted(_invoice(bill, names), mood.tilt)):
        layer.stamp(image, (664, 160))
    if bill.pain is Pain.RUINOUS:
        stamp = backdrop.kept_rubber_stamp(fit(names.say("moment-unpaid"), 42, 220, names.say), LOSS, 9)
        stamp.stamp(image, (404, 268))
    return image


@packed_cache
def _sky(pain: Pain) -> Image.Image:
    pen = backdrop.sky(*MOODS[pain].sky)
    _weather(pen, pain)
    return pen.image()


def _weather(pen: Pen, pain: Pain) -> None:
    match pain:
        case Pain.STEEP:
            backdrop.cloud(pen, (62, 52), 0.8, WHITE)
            backdrop.cloud(pen, (330, 78), 0.65, WHITE)
        case Pain.HEAVY:
            backdrop.rays(pen, (60, 170), 26, GOLD)
            pen.disc((60, 170), 62, lit(GOLD, 0.4))
        case Pain.RUINOUS:
            backdrop.rays(pen, HOTEL, 20)
            for x in (38, 344):
                pen.polygon([(x + across, 30 + down) for across, down in LIGHTNING], GOLD)
                backdrop.cloud(pen, (x, 28), 1.2, lit(SLATE, -0.3))


@packed_cache
def _notes(count: int) -> Sprite:
    """They fly from the car to the invoice."""
    pen = Pen.around_origin(27, 17)
    for inset, paint in ((0, INK), (1.5, lit(LEAF, 0.75)), (4.5, LEAF)):
        pen.box((inset - 25, inset - 15, 25 - inset, 15 - inset), paint, 3)
    pen.symbol((0, 0), "$", 21, WHITE)
    note, scatter, notes = pen.sprite(), Random(count), []
    for number in range(count):
        share = (number + 0.5) / count
        y = 236 - 130 * share**2 + (-1) ** number * scatter.uniform(0.4, 1) * 8 * count * share
        notes.append(backdrop.tilted(note, scatter.uniform(-25, 55)).at((166 + 216 * share, y)))
    return stack(notes)


def _invoice(bill: HotelBill, names: PlayerNames) -> Sprite:
    say, right, ink = names.say, PAPER_WIDTH - MARGIN, ON_PLAYER[bill.owner]
    pen = Pen((0, 0, PAPER_WIDTH, PAPER_HEIGHT), PAPER, oversampling=2)
    pen.box((0, 0, PAPER_WIDTH, 60), PLAYERS[bill.owner])
    parts = [(say.hotel(bill.deed.key), 44), (say("moment-bill"), 30)]
    hotel, heading = fit_together(parts, right - MARGIN - 24, say)
    pen.text((MARGIN, 31), hotel, ink, LEFT)
    pen.text((right, 32), heading, ink, RIGHT)
    for x in range(MARGIN, right, 16):
        pen.line([(x, 172), (x + 9, 172)], MIST, 3)
    image = pen.image()
    parties = say("moment-parties", guest=PLACEHOLDERS[bill.guest], owner=PLACEHOLDERS[bill.owner])
    names.write_sentence(image, (MARGIN, 89), parties, 30, SLATE, right - MARGIN)
    dice.nights_die(bill.nights, 46).stamp(image, (MARGIN + 22, 140))
    stay = say("moment-stay", nights=bill.nights, rate=bill.rate)
    write(image, (MARGIN + 58, 140), fit(stay, 42, right - MARGIN - 58, say), INK)
    total = fit(say("money", amount=bill.total), MOODS[bill.pain].total_size, 340, say)
    write(image, (right, 227), total, INK if bill.pain is Pain.STEEP else LOSS, RIGHT)
    if bill.pain is not Pain.RUINOUS:
        write(
            image, (MARGIN, 226), fit(say("moment-total"), 32, right - MARGIN - total.width - 20, say), SLATE
        )
    image.putalpha(_torn_edge())
    return Sprite(image, 0, 0)


@packed_cache
def _invoice_shadow(tilt: float) -> Sprite:
    paper = Image.new("RGB", (PAPER_WIDTH, PAPER_HEIGHT))
    paper.putalpha(_torn_edge())
    return backdrop.shadow(backdrop.tilted(Sprite(paper, 0, 0), tilt))


@cache
def _torn_edge() -> Image.Image:
    pen = Pen((0, 0, PAPER_WIDTH, PAPER_HEIGHT), oversampling=2)
    teeth = [(x, PAPER_HEIGHT - 9 * (x // TOOTH % 2)) for x in range(PAPER_WIDTH, -1, -TOOTH)]
    pen.polygon([(0, 0), (PAPER_WIDTH, 0), *teeth], WHITE)
    return pen.image().getchannel("A")
