"""The standings, counted from the tables' results as "Scoring" in `docs/tournaments.md` states it.

It must import nothing from `bot.league`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.table.result import Result
from engine.game import Colour
from tests.bot.machine.chat import Member

BY_PLACE = {4: [7, 5, 3, 1], 3: [7, 4, 1], 2: [7, 1]}
GROUPS = ("in", "withdrew", "removed")


class Share(NamedTuple):
    """What one game gave one entrant."""

    rule: Literal[1, 2, 3, 4]
    points: int
    has_left: bool = False
    # In the result, where lower is better.
    rank: int = 0
    wins: int = 0
    worth: int = 0
    was_absent: bool = False


@dataclass(eq=False)
class Entry:
    """Someone who signed up, by what they and the organiser pressed."""

    member: Member
    status: Literal["in", "withdrew", "removed"] = "in"
    sits_out: bool = False
    is_forgotten: bool = False
    rounds: list[Share] = field(default_factory=list)
    final: Share | None = None

    @property
    def plays_on(self) -> bool:
        return self.status == "in" and not self.sits_out

    @property
    def points(self) -> int:
        return sum(share.points for share in self.rounds)

    @property
    def worth(self) -> int:
        return sum(share.worth for share in self.rounds)


def shares(drawn: Sequence[Entry], result: Result | None) -> list[Share]:
    """In the order of the draw. With no result, the table never opened."""
    if not result:
        return [Share(4, 4 if entry.status == "in" else 0) for entry in drawn]
    colours = list(Colour)[: len(drawn)]
    worths = {finish.colour: finish.worth for finish in result.order}
    got_going = result.winner is not None or result.turns > len(result.order)
    places, found = iter(BY_PLACE[len(drawn)]), {}
    for placing in sorted(result.placings, key=lambda placing: placing.rank):
        if placing.colour not in colours or placing.exclusion == "took-over":
            continue
        worth = worths[placing.colour] if placing.until is None else None
        has_left = worth is None
        if placing.exclusion == "no-move" and (placing.was_absent or has_left):
            share = Share(1, 0, was_absent=placing.was_absent)
        elif got_going:
            has_won = placing.colour == result.winner and not has_left
            share = Share(2, next(places), wins=int(has_won), worth=worth or 0)
        else:
            share = Share(3, 1 if has_left else 4)
        found[placing.colour] = share._replace(has_left=has_left, rank=placing.rank)
    return [found.get(colour, Share(1, 0, has_left=True)) for colour in colours]


def standings(entries: Sequence[Entry]) -> list[Entry]:
    """`entries` are in the order of signing up."""
    return sorted(
        entries, key=lambda e: (GROUPS.index(e.status), -e.points, -sum(s.wins for s in e.rounds), -e.worth)
    )


def finalists(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in standings(entries) if entry.plays_on][:4]


def last_order(entries: Sequence[Entry]) -> list[Entry] | None:
    """Of a tournament that has run its course, the champion first. None if it has no champion."""
    order = standings(entries)
    if finals := {entry: entry.final for entry in order if entry.final}:
        scored = (entry for entry, share in finals.items() if share.points and entry.status == "in")
        top = sorted(scored, key=lambda e: (-finals[e].points, finals[e].rank if finals[e].has_left else 0))
        if top and finals[top[0]].has_left and not all(share.has_left for share in finals.values()):
            return None
    else:
        top = [entry for entry in order if entry.plays_on]
        assert len(top) < 2, "it ended with no final, though two were still in"
        top = [entry for entry in top if entry.points]
    was_played = any(share and share.rule == 2 for e in entries for share in (*e.rounds, e.final))
    return [*top, *(entry for entry in order if entry not in top)] if top and was_played else None
