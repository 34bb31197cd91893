"""Which of a finished game's actions were someone's own choices."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.table import facts
from bot.table.facts import Change
from bot.table.result import Placing, Result
from engine.actions import Roll, RollNights, Stop
from engine.events import Acted, Event
from engine.game import Colour


class Stretch(NamedTuple):
    """A record from its start, and the indexes in it of the actions that are not to be judged."""

    events: Sequence[Event]
    not_chosen: frozenset[int]


def whole_game(changes: Sequence[Change]) -> Stretch:
    return Stretch([event for change in changes for event in change.events], frozenset(_made_for(changes)))


def last_placing(result: Result, user_id: int) -> Placing | None:
    """None for someone who never held a seat."""
    held = (placing for placing in result.placings if placing.person.id == user_id)
    return max(held, key=lambda placing: placing.since, default=None)


def while_seated(changes: Sequence[Change], placing: Placing) -> Stretch:
    """It ends where they left, and what their seat did before they came is not judged."""
    events, made_for = whole_game([c for c in changes if placing.until is None or c.version < placing.until])
    came_at = sum(len(change.events) for change in changes if change.version < placing.since)
    inherited = (index for index, event in enumerate(events[:came_at]) if _mover(event) == placing.colour)
    return Stretch(events, made_for.union(inherited))


def _made_for(changes: Sequence[Change]) -> Iterator[int]:
    """Older releases did not store `MadeFor`, and noted only time-outs and absences."""
    index = 0
    away: set[Colour | None] = set()
    for change in changes:
        is_marked = False
        timed_out: set[Colour | None] = set()
        for fact in change.facts:
            match fact:
                case facts.MadeFor():
                    is_marked = True
                case facts.TimedOut(who):
                    timed_out.add(who.colour)
                case facts.WentAway(who):
                    away.add(who.colour)
                case facts.CameBack(who) | facts.HandedOver(who):
                    away.discard(who.colour)
                case facts.Note():
                    pass
                case event:
                    if mover := _mover(event):
                        # Someone whose dice are rolled for them is still there to make their claims.
                        is_a_roll = isinstance(event, Acted) and isinstance(event.action, Roll | RollNights)
                        if (is_marked and not is_a_roll) or mover in timed_out or mover in away:
                            yield index
                        is_marked = False
                    index += 1


def _mover(event: Event) -> Colour | None:
    return event.action.player if isinstance(event, Acted) and not isinstance(event.action, Stop) else None
