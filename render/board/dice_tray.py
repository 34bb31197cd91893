"""The die that was last rolled. It lies in the car park, where it hides no space."""

from collections.abc import Collection, Iterator

from data.catalogue import Catalogue
from engine.game import Colour
from render.art.packed_cache import packed_cache
from render.art.palette import INK, ON_PLAYER, PAPER, PLAYERS, WHITE
from render.art.pen import Pen
from render.art.sprite import Sprite
from render.art.tiles import Stamp
from render.board import dice, pieces
from render.subjects.news import NumberThrow, PlanningThrow, Throw
from render.text.words import Words, fit
from render.town.layout import CAR_PARK_BAYS

TRAY = (57, 698)
LARGE_DIE, SMALL_DIE = 92, 56


def stamps(throw: Throw, bays_taken: Collection[int], say: Catalogue) -> Iterator[Stamp]:
    """While cars are still parked there is room only for a small die, in an empty bay."""
    if bays_taken:
        empty_bay = next(at for bay, at in enumerate(CAR_PARK_BAYS) if bay not in bays_taken)
        yield _die(throw, SMALL_DIE, empty_bay, say)
    else:
        caption = throw.purpose if isinstance(throw, NumberThrow) else throw.face
        yield Stamp(_tray, (throw.player,), TRAY)
        initial = pieces.initial(throw.player, 34, say)
        yield Stamp(pieces.letter, ((0, -73), initial, ON_PLAYER[throw.player]), TRAY)
        yield Stamp(_caption, (fit(say(f"board-die-{caption}"), 29, 98, say),), TRAY)
        yield _die(throw, LARGE_DIE, TRAY, say)


def _die(throw: Throw, width: int, at: tuple[int, int], say: Catalogue) -> Stamp:
    if isinstance(throw, PlanningThrow):
        return Stamp(dice.planning_die, (throw.face, width, dice.free_sum(say)), at)
    return Stamp(dice.nights_die if throw.purpose == "nights" else dice.driving_die, (throw.pips, width), at)


@packed_cache
def _caption(words: Words) -> Sprite:
    pen = Pen((-58, 44, 58, 92), oversampling=2)
    pen.text((0, 68), words, INK)
    return pen.sprite()


@packed_cache
def _tray(player: Colour) -> Sprite:
    pen = Pen((-58, -98, 58, 98), oversampling=2)
    pen.box((-55, -95, 55, 93), INK, 18)
    pen.box((-53, -93, 53, 91), WHITE, 16)
    pen.box((-51, -91, 51, 89), PAPER, 14)
    pen.box((-53, -93, 53, -58), PLAYERS[player], 16)
    pen.box((-53, -74, 53, -53), PLAYERS[player])
    return pieces.lifted(pen.sprite())
