"""The foot of the picture: a card for each player, and below them the legend, the scores or a banner."""

from collections.abc import Iterator
from functools import cache, lru_cache

from PIL import Image

from data.catalogue import Catalogue
from engine.board import SpaceKind
from engine.game import Colour
from render.art.curves import Point
from render.art.packed_cache import packed_cache
from render.art.packed_image import PackedImage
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
from render.art.writing import LEFT, MIDDLE, lettering, stencil, write
from render.board import pieces, score_plates
from render.board.player_names import PlayerNames
from render.subjects.contents import Card, Contents
from render.text.typesetting import Line
from render.text.words import Words, fit, fit_together
from render.town.layout import CARDS_TOP, HEIGHT, LEGEND_Y, WIDTH

CARD_WIDTH, CARD_HEIGHT, GAP = 268, 88, 9
NAME_SIZE, NAME_LEFT, CASH_SIZE, CHANGE_SIZE, LEGEND_SIZE = 26, 54, 36, 26, 23
TAB_SIZE, TAB_ROOM, CHANGE_ROOM, TITLE_ROOM = 21, 216, 112, 740
NAMES_IN_PLAY = 2_048
DISC = (30, 26)
BAND_REACH, KEY_WIDTH, LEAST_GAP = 20, 46, 18
PALE_LOSS = (255, 176, 170)


def stamps(contents: Contents, names: PlayerNames) -> Iterator[Stamp]:
    has_scores = any(held.score for held in contents.cards)
    if has_scores:
        yield Stamp(_band, (NAVY,), (0, LEGEND_Y))
    elif not contents.banner:
        yield Stamp(legend, (names.say,))
    for seat, held in enumerate(contents.cards):
        left, top, _, bottom = card_box(seat, len(contents.cards))
        if held.score:
            yield from score_plates.plate_stamps((left, bottom), CARD_WIDTH, held.score, names.say)
        yield from _card_stamps((left, top), held, names.given.get(held.colour, ""), names.say)
    # Nobody drives during an auction or the draft, so a banner takes the place of the rounds or the legend.
    if contents.banner and has_scores:
        yield from score_plates.banner_stamps(contents.banner, names.say)
    elif contents.banner:
        words = fit(contents.banner, score_plates.BANNER_SIZE, WIDTH - 40, names.say)
        yield Stamp(_band, (MARK,), (0, LEGEND_Y))
        yield Stamp(lettering, ((WIDTH / 2, LEGEND_Y), words, WHITE, MIDDLE))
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
    yield Stamp(card, (held.colour, held.lit_up, playing), corner)
    on_disc = PLAYERS[held.colour] if held.lit_up else ON_PLAYER[held.colour]
    yield Stamp(pieces.letter, (DISC, pieces.initial(held.colour, 24, say), on_disc), corner)
    ink = ON_PLAYER[held.colour] if held.lit_up else WHITE if playing else MIST
    yield Stamp(_name, ((x + NAME_LEFT, y + 27), held.colour, name, ink, say))
    cash = say("board-out") if held.cash is None else say("money", amount=held.cash)
    room: float = CARD_WIDTH - 28
    if held.change:
        text = say("board-gained" if held.change > 0 else "board-lost", amount=abs(held.change))
        change = fit(text, CHANGE_SIZE, CHANGE_ROOM, say)
        yield from _tab((x + CARD_WIDTH - 9, y + 64), change, GAIN if held.change > 0 else PALE_LOSS)
        room -= _tab_width(change) + 3
    yield Stamp(lettering, ((x + 14, y + 63), fit(cash, CASH_SIZE, room, say), ink))
    if held.tab:
        tab = fit(held.tab, TAB_SIZE, TAB_ROOM, say)
        yield from _tab((x + CARD_WIDTH - 12, y - 4), tab, GOLD if held.has_won else WHITE)


def _name(at: Point, colour: Colour, name: str, ink: Rgb, say: Catalogue) -> Stencil:
    words, mask, placing = _set_name(colour, name, say)
    return stencil(at, Line(mask.unpacked(), *placing), words.size, ink, LEFT, words)


@lru_cache(NAMES_IN_PLAY)
def _set_name(colour: Colour, name: str, say: Catalogue) -> tuple[Words, PackedImage, tuple[int, int, float]]:
    """A name shares tiles with its player's cash and tab, so it is wanted again after most moves."""
    words = PlayerNames({colour: name}, say).words(colour, NAME_SIZE, CARD_WIDTH - NAME_LEFT - 12)
    line = words.line()
    return words, PackedImage.of(line.mask), line[1:]


@cache
def _band(paint: Rgb) -> Stencil:
    return Stencil(Image.new("1", (WIDTH, BAND_REACH + HEIGHT - LEGEND_Y), 1), paint, 0, -BAND_REACH)


def _tab(right_end: tuple[int, int], words: Words, colour: Rgb) -> Iterator[Stamp]:
    width = _tab_width(words)
    yield Stamp(_tab_shape, (width, words.full_size // 2 + 3, colour), right_end)
    yield Stamp(lettering, ((right_end[0] - width / 2, right_end[1]), words, INK, MIDDLE))


def _tab_width(words: Words) -> float:
    return round(words.width / 4) * 4 + 42 - words.full_size


@packed_cache
def _tab_shape(width: float, reach: float, colour: Rgb) -> Sprite:
    pen = Pen((-width - 2, -reach - 3, 2, reach + 3))
    pen.box((-width - 1.5, -reach - 1.5, 1.5, reach + 1.5), INK, reach + 1)
    pen.box((-width, -reach, 0, reach), colour, reach - 0.5)
    return pen.sprite()


@packed_cache
def card(colour: Colour, lit_up: bool, playing: bool) -> Sprite:
    """Less its words, with its top left corner at the origin."""
    pen, paint = Pen((0, 0, CARD_WIDTH, CARD_HEIGHT)), PLAYERS[colour]
    pen.box(
        (0, 0, CARD_WIDTH - 0.4, CARD_HEIGHT - 0.4),
        WHITE if lit_up else paint if playing else lit(NAVY, 0.2),
        16,
    )
    rim = 4 if lit_up else 3
    pen.box((rim, rim, CARD_WIDTH - rim, CARD_HEIGHT - rim), paint if lit_up else INK, 16 - rim)
    pen.disc(DISC, 16, ON_PLAYER[colour] if lit_up else paint)
    return pen.sprite()


def draw_title(frame: Image.Image, say: Catalogue) -> None:
    """It takes the cards' place until there are players."""
    middle = CARDS_TOP + CARD_HEIGHT / 2
    title = fit(say("board-title"), 76, TITLE_ROOM, say)
    write(frame, (WIDTH / 2, middle), title, PAPER, MIDDLE)
    for side in (-1, 1):
        for step in range(3):
            x = WIDTH / 2 + side * (title.width / 2 + 50 + 48 * step)
            pieces.open_square(star=True).stamp(frame, (x, middle))


@packed_cache
def legend(say: Catalogue) -> Sprite:
    texts = [*(say(f"space-{kind}") for kind in SpaceKind), say("board-first-entrance")]
    room = WIDTH - len(texts) * (KEY_WIDTH + LEAST_GAP) - LEAST_GAP
    names = fit_together([(text, LEGEND_SIZE) for text in texts], room, say)
    gap = (WIDTH - sum(KEY_WIDTH + name.width for name in names)) / (len(names) + 1)
    x, y = gap, HEIGHT - LEGEND_Y
    strip = Image.new("RGB", (WIDTH, 2 * y), NAVY)
    for kind, name in zip([*SpaceKind, None], names, strict=True):
        (_key(kind) if kind else pieces.open_square(star=True)).stamp(strip, (x + 19, y))
        write(strip, (x + KEY_WIDTH, y), name, PAPER)
        x += KEY_WIDTH + name.width + gap
    return Sprite(strip.convert("RGBA"), 0, LEGEND_Y - y)


@cache
def _key(kind: SpaceKind) -> Sprite:
    pen = Pen.around_origin(21)
    pen.disc((0, 0), 19.5, SPACES[kind])
    pieces.symbol(pen, kind, (0, 0))
    return pen.sprite()
