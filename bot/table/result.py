"""A game's one result, which every screen and the league read. Field names are the stored format."""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.table.seats import FormerHolder, Person, Seat
from engine.game import Colour, Game

FEWEST_PEOPLE_TO_RATE = 2


class Cause(StrEnum):
    """What ended the game."""

    LAST_STANDING = "last-standing"
    ROUND_LIMIT = "round-limit"
    FIRST_BANKRUPTCY = "first-bankruptcy"
    # Only computers were left, and they could not finish it.
    STALEMATE = "stalemate"
    # The vote passed without someone who was away. It counts, so that nobody can void a loss.
    STOPPED_WHILE_AWAY = "stopped-while-away"
    # A tournament could not wait for it. It counts, for the same reason.
    TIME_CALLED = "time-called"
    AGREED = "agreed"
    MODERATOR = "moderator"
    HOST = "host"
    ABANDONED = "abandoned"
    # A release that did not store the cause stopped it.
    STOPPED = "stopped"


WITHOUT_A_WINNER = (Cause.AGREED, Cause.MODERATOR, Cause.HOST, Cause.ABANDONED, Cause.STOPPED)

# Why a person is left out of the rating.
Exclusion = Literal["no-move", "took-over", "shared"]


class Finish(Struct, frozen=True):
    colour: Colour
    # None if the seat was out of the game.
    worth: int | None
    # What put it ahead of the next seat, if they are worth the same.
    tie_break: Literal["cash", "order"] | None = None


class Placing(Struct, frozen=True):
    """One person's outcome. They held the seat from the table's version `since` to just before `until`."""

    person: Person
    colour: Colour
    # Lower is better.
    rank: int
    won: bool = False
    exclusion: Exclusion | None = None
    since: int = 0
    until: int | None = None
    # They were waited for, and never came. Someone may also make no move because none was wanted.
    was_absent: bool = False


class Result(Struct, frozen=True):
    cause: Cause
    turns: int
    # The best first.
    order: tuple[Finish, ...]
    placings: tuple[Placing, ...]
    is_unrated_for_hints: bool = False

    @property
    def winner(self) -> Colour | None:
        return None if self.cause in WITHOUT_A_WINNER else self.order[0].colour

    @property
    def had_a_shared_car(self) -> bool:
        return any(placing.exclusion == "shared" for placing in self.placings)

    @property
    def rated(self) -> list[Placing]:
        """Those whose ratings it changes: nobody, or at least two."""
        eligible = [placing for placing in self.placings if not placing.exclusion]
        counts = self.winner and not self.is_unrated_for_hints and not self.had_a_shared_car
        return eligible if counts and len(eligible) >= FEWEST_PEOPLE_TO_RATE else []


def result_of(
    game: Game,
    seats: Sequence[Seat],
    have_moved: Collection[Colour],
    cause: Cause,
    timed_out: Collection[Colour] = (),
) -> Result:
    """`have_moved` and `timed_out` are the seats whose present holder has done so."""
    order = order_of(game)
    holders = [entry for seat in seats for entry in _holders(order, seat, seat.colour in have_moved)]
    keys = sorted({key for key, _ in holders})
    has_winner = cause not in WITHOUT_A_WINNER
    placings = [
        replace(
            placing,
            rank=keys.index(key),
            won=placing.won and has_winner,
            was_absent=placing.exclusion == "no-move" and not placing.until and placing.colour in timed_out,
        )
        for key, placing in holders
    ]
    return Result(cause, game.turns_played, order, tuple(sorted(placings, key=lambda placing: placing.rank)))


def order_of(game: Game) -> tuple[Finish, ...]:
    if not game.ending:
        raise ValueError("the game has not ended")
    order = [Finish(c, game.net_worth(c) if game.is_playing(c) else None) for c in game.ending.ranking]
    for place, (ahead, behind) in enumerate(pairwise(order)):
        if ahead.worth is not None and ahead.worth == behind.worth:
            has_more_cash = game.cash(ahead.colour) > game.cash(behind.colour)
            order[place] = replace(ahead, tie_break="cash" if has_more_cash else "order")
    return tuple(order)


def _holders(
    order: Sequence[Finish], seat: Seat, has_moved: bool
) -> Iterator[tuple[tuple[int, int, int], Placing]]:
    """Each person who held the seat, with a key that sorts the best first."""

    def as_if_resigned(holder: FormerHolder) -> tuple[int, int, int]:
        """Behind every seat that was still in the game, and ahead of those already out."""
        return len(order) - holder.players_out - 1, 1, -holder.until

    if left := seat.got_out:
        yield as_if_resigned(left), Placing(left.person, seat.colour, 0, False, "shared", 0, left.until)
    since = 0
    for number, holder in enumerate(seat.former):
        exclusion = _exclusion(seat, number == 0, holder.has_moved)
        yield (
            as_if_resigned(holder),
            Placing(holder.person, seat.colour, 0, False, exclusion, since, holder.until),
        )
        since = holder.until
    for person in seat.people:
        place = [finish.colour for finish in order].index(seat.colour)
        exclusion = _exclusion(seat, not seat.former, has_moved)
        yield (place, 0, 0), Placing(person, seat.colour, 0, place == 0, exclusion, since)


def _exclusion(seat: Seat, began_the_game: bool, has_moved: bool) -> Exclusion | None:
    if not began_the_game:
        return "took-over"
    return "shared" if seat.was_shared else None if has_moved else "no-move"
