"""A title deed, drawn: the hotel as it will be, its prices, and the rent for each stage and stay."""

from functools import lru_cache

from PIL import Image

from data.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue
from engine.board import Deed
from engine.dice import PIPS
from engine.game import Colour
from render.art.curves import curve
from render.art.model import group
from render.art.packed_cache import packed_cache
from render.art.palette import (
    GOLD,
    HAZE,
    INK,
    LANDS,
    NAVY,
    ON_PLAYER,
    PAPER,
    PLAYERS,
    SKY,
    SLATE,
    WATER,
    WHITE,
    Rgb,
    lit,
    mix,
)
from render.art.pen import Pen
from render.art.sprite import paste, stack
from render.art.writing import LEFT, RIGHT
from render.board import pieces
from render.description import stage_name
from render.encoding import encode
from render.text.words import fit, fit_together
from render.town.buildings import building
from render.town.facilities import ATTRACTIONS, facilities

WIDTH, MARGIN = 880, 28
PORTRAIT_HEIGHT, TABLE_TOP, ROW_HEIGHT = 270, 476, 92
COLUMN = (WIDTH - 2 * MARGIN) / len(PIPS)
# A sum may hold spaces, so the gap between two must be clearly wider.
COLUMN_ROOM = COLUMN - 26
GROUND_LINE, SMALL_PRINT, GAP = 222, 28, 32


@lru_cache(maxsize=8)
def draw_deed(deed: Deed, stage: int, owner: Colour | None, language: str = DEFAULT_LANGUAGE) -> bytes:
    """`stage` is the one to mark as standing now; at 0 none is."""
    return encode(compose_deed(deed, stage, owner, catalogue(language)), "jpeg")


def compose_deed(deed: Deed, stage: int, owner: Colour | None, say: Catalogue) -> Image.Image:
    height = TABLE_TOP + ROW_HEIGHT * len(deed.stages) + MARGIN
    pen = Pen((0, PORTRAIT_HEIGHT, WIDTH, height), NAVY, oversampling=2)
    pen.box((10, PORTRAIT_HEIGHT, WIDTH - 10, height - 10), PAPER, 18)
    _heading(pen, deed, owner, say)
    for number in range(1, len(deed.stages) + 1):
        _row(pen, deed, number, number == stage, say)
    image = _portrait(deed).crop((0, 0, WIDTH, height))
    paste(image, pen.image(), (0, PORTRAIT_HEIGHT))
    return image


def _backdrop(pen: Pen, deed: Deed) -> None:
    for y in range(10, PORTRAIT_HEIGHT):
        pen.box((10, y, WIDTH - 10, y + 1), mix(SKY, HAZE, min(1, y / 170)))
    for crest, haze in ((140, 0.55), (168, 0)):
        hills = curve(*((10 + x * (WIDTH - 20) / 4, crest + 12 * (-1) ** (x + (not haze))) for x in range(5)))
        ground = [*hills, (WIDTH - 10, PORTRAIT_HEIGHT), (10, PORTRAIT_HEIGHT)]
        pen.polygon(ground, mix(LANDS[deed.key], HAZE, haze))
    if ATTRACTIONS[deed.key].is_at_sea:
        shore = curve(
            (WIDTH - 10, 172), (WIDTH - 100, 196), (WIDTH - 150, 232), (WIDTH - 180, PORTRAIT_HEIGHT)
        )
        pen.polygon([*shore, (WIDTH - 10, PORTRAIT_HEIGHT)], WATER)
        pen.line(shore, WHITE, 3)


@packed_cache
def _portrait(deed: Deed) -> Image.Image:
    """The buildings in the order that they go up, then the facilities."""
    pen = Pen((0, 0, WIDTH, PORTRAIT_HEIGHT), NAVY, oversampling=2)
    _backdrop(pen, deed)
    image, count = pen.image(), len(deed.stages)
    pitch = min(300, (WIDTH - 4 * MARGIN) / count)
    size = min(1.5, (GROUND_LINE - 22) / -building(deed.key, 0).body.top)
    standing = [*(building(deed.key, number, size) for number in range(count - 1)), facilities(deed.key)]
    places = [(WIDTH / 2 + pitch * (number - (count - 1) / 2), GROUND_LINE) for number in range(count)]
    stack(group(list(zip(places, standing, strict=True)))).stamp(image)
    return image


def _heading(pen: Pen, deed: Deed, owner: Colour | None, say: Catalogue) -> None:
    top, band = PORTRAIT_HEIGHT, PLAYERS[owner] if owner else NAVY
    ink = ON_PLAYER[owner] if owner else WHITE
    pen.box((10, top, WIDTH - 10, top + 84), band)
    left, right = MARGIN + 8, WIDTH - MARGIN - 8
    if owner:
        pen.disc((left + 26, top + 42), 26, ink)
        pen.text((left + 26, top + 42), pieces.initial(owner, 40, say), band)
        left += 68
    parts = [(say.hotel(deed.key), 60), (say("deed-heading"), SMALL_PRINT)]
    name, heading = fit_together(parts, right - left - GAP, say)
    pen.text((left, top + 42), name, ink, LEFT)
    pen.text((right, top + 44), heading, ink, RIGHT)
    parts = [(say("deed-land", price=deed.land), 36), (say("deed-entrance", price=deed.entrance), 36)]
    land, entrance = fit_together(parts, right - MARGIN - 8 - GAP, say)
    pen.text((MARGIN + 8, top + 118), land, INK, LEFT)
    pen.text((right, top + 118), entrance, INK, RIGHT)
    pen.box((MARGIN, TABLE_TOP - 52, WIDTH - MARGIN, TABLE_TOP - 6), NAVY, 10)
    stays = [say("deed-nights", nights=nights) for nights in PIPS]
    _columns(pen, TABLE_TOP - 29, stays, stays[-1], 27, WHITE, say)


def _row(pen: Pen, deed: Deed, number: int, is_now: bool, say: Catalogue) -> None:
    top, stage = TABLE_TOP + ROW_HEIGHT * (number - 1), deed.stages[number - 1]
    box = (MARGIN, top + 2, WIDTH - MARGIN, top + ROW_HEIGHT - 2)
    if is_now:
        pen.box((box[0] - 4, box[1] - 4, box[2] + 4, box[3] + 4), INK, 14)
    pen.box(box, lit(GOLD, 0.45) if is_now else lit(PAPER, -0.06), 10)
    now = fit(say("deed-now"), 24, 160, say)
    room = WIDTH - 2 * MARGIN - 40 - 32 * stage.stars - (now.width + 38 if is_now else 0)
    title = fit(
        say("deed-stage", name=stage_name(deed, number, say), cost=stage.cost), SMALL_PRINT, room, say
    )
    pen.text((MARGIN + 14, top + 25), title, INK if is_now else SLATE, LEFT)
    if is_now:
        left = MARGIN + 28 + title.width
        pen.box((left, top + 9, left + now.width + 24, top + 41), INK, 16)
        pen.text((left + 12, top + 25), now, WHITE, LEFT)
    for star in range(stage.stars):
        for radius, colour in ((16, INK), (12.5, GOLD)):
            pen.star((WIDTH - MARGIN - 28 - star * 32, top + 26), radius, colour)
    rents = [say("money", amount=stage.rent * nights) for nights in PIPS]
    _columns(pen, top + 65, rents, say("money", amount=deed.stages[-1].rent * max(PIPS)), 34, INK, say)


def _columns(pen: Pen, y: float, texts: list[str], widest: str, size: int, ink: Rgb, say: Catalogue) -> None:
    """All have one size, at which even `widest` fits."""
    smallest = min(fit(text, size, COLUMN_ROOM, say).size for text in (*texts, widest))
    for column, text in enumerate(texts):
        words = fit(text, size, COLUMN_ROOM, say)._replace(size=smallest)
        pen.text((MARGIN + COLUMN * (column + 0.5), y), words, ink)
