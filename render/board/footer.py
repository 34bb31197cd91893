"""The foot of the picture: a card for each player, and below them the legend, the scores or a banner."""

from collections.abc import Iterator
from functools import cache, lru_cache

from PIL import Image

from data.catalogue import Catalogue
from engine.board import SpaceKind
from engine.game import Colour
from render.art.curves import Point
from render.art.packed_cache import packed_cache
from render.art.palette import (
    GAIN,
    GOLD,
    INK,
    MARK,
    MIST,
    NAVY,
    ON_PLAYER,
    PAPER,
    PLAYERS,
    SPACES,
    WHITE,
    Rgb,
    lit,
)
from render.art.pen import Pen
from render.art.sprite import Sprite, Stencil
from render.art.tiles import Stamp
from render.art.writing import MIDDLE, lettering, size_to_fit, text_lettering, write_text
from render.board import pieces, score_plates
from render.board.player_names import PlayerNames
from render.subjects.contents import Card, Contents
from render.text.typesetting import width_of
from render.town.layout import CARDS_TOP, HEIGHT, LEGEND_Y, WIDTH

CARD_WIDTH, CARD_HEIGHT, GAP = 268, 88, 9
NAME_SIZE, NAME_LEFT, CASH_SIZE, CHANGE_SIZE, LEGEND_SIZE = 26, 54, 36, 26, 23
BAND_REACH = 20
PALE_LOSS = (255, 176, 170)


def stamps(contents: Contents, names: PlayerNames) -> Iterator[Stamp]:
    has_scores = any(held.score for held in contents.cards)
    if has_scores:
        yield Stamp(_band, (NAVY,), (0, LEGEND_Y))
    for seat, held in enumerate(contents.cards):
        left, top, _, bottom = card_box(seat, len(contents.cards))
        if held.score:
            yield from score_plates.plate_stamps((left, bottom), CARD_WIDTH, held.score, names.say)
        yield from _card_stamps((left, top), held, names.given.get(held.colour, ""), names.say)
    if contents.banner:
        # Nobody drives during an auction or the draft, so it takes the place of the legend or the rounds.
        y = BAND_REACH if has_scores else LEGEND_Y
        yield Stamp(_band, (MARK,), (0, y))
        yield Stamp(text_lettering, ((WIDTH / 2, y), contents.banner, 30, WHITE, MIDDLE))
    elif contents.rounds_left:
        yield from score_plates.rounds_stamps(contents.rounds_left, names.say)


def card_box(seat: int, seats: int) -> tuple[int, int, int, int]:
    pitch = CARD_WIDTH + GAP
    left = (WIDTH - pitch * seats + GAP) // 2 + pitch * seat
    return left, CARDS_TOP, left + CARD_WIDTH, CARDS_TOP + CARD_HEIGHT


def draw_card(picture: Image.Image, corner: tuple[int, int], held: Card, names: PlayerNames) -> None:
    for make, arguments, at in _card_stamps(corner, held, names.given.get(held.colour, ""), names.say):
        make(*arguments).stamp(picture, at)


def _card_stamps(corner: tuple[int, int], held: Card, name: str, say: Catalogue) -> Iterator[Stamp]:
    """Each part is a stamp of its own, so that a change of cash leaves the other tiles as they were."""
    (x, y), playing = corner, held.cash is not None
    yield Stamp(card, (held.colour, held.lit_up, playing, say), corner)
    ink = ON_PLAYER[held.colour] if held.lit_up else WHITE if playing else MIST
    yield Stamp(_name, ((x + NAME_LEFT, y + 27), held.colour, name, ink, say))
    cash = say("board-out") if held.cash is None else say("money", amount=held.cash)
    room: float = CARD_WIDTH - 28
    if held.change:
        change = say("board-gained" if held.change > 0 else "board-lost", amount=abs(held.change))
        paint = GAIN if held.change > 0 else PALE_LOSS
        yield from _tab((x + CARD_WIDTH - 9, y + 64), change, CHANGE_SIZE, paint)
        room -= _tab_width(change, CHANGE_SIZE) - 1
    yield Stamp(_cash, ((x + 14, y + 63), cash, ink, room))
    if held.tab:
        yield from _tab((x + CARD_WIDTH - 12, y - 4), held.tab, 21, GOLD if held.has_won else WHITE)


def _name(at: Point, colour: Colour, name: str, ink: Rgb, say: Catalogue) -> Stencil:
    line = PlayerNames({colour: name}, say).line(colour, NAME_SIZE, CARD_WIDTH - NAME_LEFT - 12)
    return lettering(at, line, NAME_SIZE, ink)


def _cash(at: Point, text: str, ink: Rgb, room: float) -> Stencil:
    return text_lettering(at, text, size_to_fit(text, CASH_SIZE, room), ink)


@cache
def _band(paint: Rgb) -> Stencil:
    return Stencil(Image.new("1", (WIDTH, BAND_REACH + HEIGHT - LEGEND_Y), 1), paint, 0, -BAND_REACH)


def _tab(right_end: tuple[int, int], text: str, size: int, colour: Rgb) -> Iterator[Stamp]:
    width = _tab_width(text, size)
    yield Stamp(_tab_shape, (width, size // 2 + 3, colour), right_end)
    yield Stamp(text_lettering, ((right_end[0] - width / 2, right_end[1]), text, size, INK, MIDDLE))


def _tab_width(text: str, size: int) -> int:
    return round(width_of(text, size) / 4) * 4 + 42 - size


@lru_cache(maxsize=128)
def _tab_shape(width: int, reach: int, colour: Rgb) -> Sprite:
    pen = Pen((-width - 2, -reach - 3, 2, reach + 3))
    pen.box((-width - 1.5, -reach - 1.5, 1.5, reach + 1.5), INK, reach + 1)
    pen.box((-width, -reach, 0, reach), colour, reach - 0.5)
    return pen.sprite()


@packed_cache
def card(colour: Colour, lit_up: bool, playing: bool, say: Catalogue) -> Sprite:
    """Less its words, with its top left corner at the origin."""
    pen, paint = Pen((0, 0, CARD_WIDTH, CARD_HEIGHT)), PLAYERS[colour]
    pen.box(
        (0, 0, CARD_WIDTH - 0.4, CARD_HEIGHT - 0.4),
        WHITE if lit_up else paint if playing else lit(NAVY, 0.2),
        16,
    )
    rim = 4 if lit_up else 3
    pen.box((rim, rim, CARD_WIDTH - rim, CARD_HEIGHT - rim), paint if lit_up else INK, 16 - rim)
    pen.disc((30, 26), 16, ON_PLAYER[colour] if lit_up else paint)
    pieces.initial(pen, colour, say, (30, 26), 24, paint if lit_up else None)
    return pen.sprite()


def draw_title(frame: Image.Image, say: Catalogue) -> None:
    """It takes the cards' place until there are players."""
    middle = CARDS_TOP + CARD_HEIGHT / 2
    write_text(frame, (WIDTH / 2, middle), say("board-title"), 76, PAPER, MIDDLE)
    for side in (-1, 1):
        for step in range(3):
            x = WIDTH / 2 + side * (width_of(say("board-title"), 76) / 2 + 50 + 48 * step)
            pieces.open_square(star=True).stamp(frame, (x, middle))


def draw_legend(frame: Image.Image, say: Catalogue) -> None:
    names = [*(say(f"space-{kind}") for kind in SpaceKind), say("board-first-entrance")]
    widths = [46 + width_of(name, LEGEND_SIZE) for name in names]
    gap = (WIDTH - sum(widths)) / (len(names) + 1)
    x = gap
    for kind, name, width in zip([*SpaceKind, None], names, widths, strict=True):
        (_key(kind) if kind else pieces.open_square(star=True)).stamp(frame, (x + 19, LEGEND_Y))
        write_text(frame, (x + 46, LEGEND_Y), name, LEGEND_SIZE, PAPER)
        x += width + gap


def _key(kind: SpaceKind) -> Sprite:
    pen = Pen.around_origin(21)
    pen.disc((0, 0), 19.5, SPACES[kind])
    pieces.symbol(pen, kind, (0, 0))
    return pen.sprite()
