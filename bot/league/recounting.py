"""Counting a season again, from what is kept of its games. Field names are the stored format.

A person is known here by a slot, so that erasing them changes nobody else's rating.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.league.standings import Gain, Standing, after_game, after_rating
from bot.table.result import Result
from bot.table.seats import FORGOTTEN, Person


class Standings(Struct, frozen=True):
    """One person's, with no name."""

    all_time: Standing = Standing()
    season: Standing = Standing()


class Counted(Struct, frozen=True):
    # Its people have slots for ids.
    result: Result
    gains: Sequence[Gain]


def counted(result: Result, gains: Sequence[Gain], slots: Sequence[int]) -> Counted:
    placings = (replace(p, person=Person(slot, "")) for p, slot in zip(result.placings, slots, strict=True))
    return Counted(replace(result, placings=tuple(placings)), gains)


def count_again(by_slot: dict[int, Standings], game: Counted) -> None:
    """Whoever had been forgotten before the game ended counts as a newcomer, as they did then."""
    slots = [placing.person.id for placing in game.result.placings]
    before = [Standings() if slot == FORGOTTEN.id else by_slot[slot] for slot in slots]
    all_time = after_game([each.all_time for each in before], game.gains, game.result)
    season = after_rating([each.season for each in before], game.result)
    by_slot.update(zip(slots, map(Standings, all_time, season), strict=True))
