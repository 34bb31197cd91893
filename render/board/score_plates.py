"""Where net worth decides: a plate under each card with its place and worth, and the rounds left."""

from collections.abc import Iterator
from functools import cache

from data.catalogue import Catalogue
from render.art.palette import GOLD, INK, MARK, PAPER, WHITE, Rgb
from render.art.pen import Pen
from render.art.sprite import Sprite
from render.art.tiles import Stamp
from render.art.writing import MIDDLE, RIGHT, lettering
from render.subjects.contents import Score
from render.text.words import fit, fit_with_caption

PLATE_HEIGHT, TUCKED, MARGIN, PLACE_ROOM = 42, 20, 10, 76
PLACE_SIZE, WORTH_SIZE, CAPTION_SIZE, ROUNDS_SIZE = 29, 33, 22, 34
# In the sky, between the Boomerang and the President's sign.
ROUNDS_SIGN, ROUNDS_WIDTH = (532, 31), 250
# It ends short of the President's sign.
BANNER_WIDTH, BANNER_HEIGHT, BANNER_SIZE = 648, 42, 30


def plate_stamps(corner: tuple[int, int], width: int, score: Score, say: Catalogue) -> Iterator[Stamp]:
    """It hangs from the card whose bottom left corner this is, so the card goes on afterwards."""
    left, right, y = corner[0] + MARGIN, corner[0] + width - MARGIN, corner[1] + PLATE_HEIGHT // 2 - 1
    place = fit(say("board-place", place=score.place), PLACE_SIZE, PLACE_ROOM, say)
    figure, room = say("money", amount=score.worth), right - left - place.width - 14
    worth, caption = fit_with_caption((figure, WORTH_SIZE), (say("board-worth"), CAPTION_SIZE), 17, room, say)
    yield Stamp(_plate, (width, GOLD if score.place == 1 else PAPER), corner)
    yield Stamp(lettering, ((left, y), place, INK))
    yield Stamp(lettering, ((right, y), worth, INK, RIGHT))
    yield Stamp(lettering, ((right - round(worth.width) - 7, y + 4), caption, INK, RIGHT))


def rounds_stamps(rounds_left: int, say: Catalogue) -> Iterator[Stamp]:
    words = fit(say("board-rounds-left", rounds=rounds_left), ROUNDS_SIZE, ROUNDS_WIDTH - 2 * MARGIN - 4, say)
    yield Stamp(_sign, (MARK if rounds_left == 1 else INK,), ROUNDS_SIGN)
    yield Stamp(lettering, (ROUNDS_SIGN, words, WHITE, MIDDLE))


def banner_stamps(text: str, say: Catalogue) -> Iterator[Stamp]:
    """The plates have a banner's usual place, so it goes in the sky."""
    words = fit(text, BANNER_SIZE, BANNER_WIDTH - 3 * MARGIN, say)
    yield Stamp(_banner, ())
    yield Stamp(lettering, ((BANNER_WIDTH / 2, BANNER_HEIGHT / 2 - 1), words, WHITE, MIDDLE))


@cache
def _banner() -> Sprite:
    pen, radius = Pen((0, 0, BANNER_WIDTH, BANNER_HEIGHT)), 20
    pen.box((-radius, -radius, BANNER_WIDTH - 0.4, BANNER_HEIGHT - 0.4), MARK, radius)
    return pen.sprite()


@cache
def _plate(width: int, paint: Rgb) -> Sprite:
    pen = Pen((0, -TUCKED, width, PLATE_HEIGHT))
    pen.box((0, -TUCKED, width - 0.4, 0), paint)
    pen.box((0, -TUCKED, width - 0.4, PLATE_HEIGHT - 0.4), paint, 14)
    return pen.sprite()


@cache
def _sign(paint: Rgb) -> Sprite:
    across = ROUNDS_WIDTH / 2
    pen = Pen.around_origin(across + 3, 28)
    pen.box((-across - 2, -26, across + 2, 26), WHITE, 18)
    pen.box((-across, -24, across, 24), paint, 16)
    return pen.sprite()
