"""Reviewing a finished game. Another process works it out, and it is kept for its other pages and readers."""

import asyncio
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from cachetools import LRUCache
from msgspec.structs import replace

from bot.service.past import Past
from bot.service.review_process import ReviewProcess
from bot.store import Unreadable
from bot.store.reviewed import Costs, ReviewedGames
from bot.table.authorship import last_placing, while_seated, whole_game
from bot.table.facts import Change
from bot.table.model import Table
from bot.table.refusal import Refused
from bot.table.result import Placing
from engine.events import Event
from engine.game import Colour
from engine.puzzles import MARGIN
from engine.review import CostlyChoice, Review
from engine.review.walk import Decision, Walk

MOST_KEPT, MOST_WAITING = 32, 6
RECENT_GAMES = 10
# Reading one's statistics reviews this many games, and only while fewer than this many reviews wait.
MOST_CAUGHT_UP, MOST_WAITING_TO_CATCH_UP = 3, 2

# A table, and for a seat that changed hands, its colour and the versions between which someone held it.
Key = tuple[int] | tuple[int, Colour, int, int | None]


class Walked(NamedTuple):
    walk: Walk
    # Only the events, which name nobody. So erasing a person need not reach what is kept.
    changes: Sequence[Change]


class OwnReview(NamedTuple):
    """One person's part in a game. Of its review, only their colour's figures mean anything."""

    placing: Placing
    walked: Walked

    @property
    def review(self) -> Review:
        return self.walked.walk.review

    @property
    def choices(self) -> Sequence[CostlyChoice]:
        """The costliest first. Page 1 shows the first."""
        return self.review.costliest[self.placing.colour]

    @property
    def decisions(self) -> dict[int, Decision]:
        """By their number among everyone's."""
        numbered = enumerate(self.walked.walk.decisions)
        return {number: each for number, each in numbered if each.choice.player == self.placing.colour}

    @property
    def costs(self) -> Costs:
        costs: Costs = {}
        for decision in self.decisions.values():
            costs[decision.kind] = costs.get(decision.kind, 0) + decision.choice.cost
        return costs

    @property
    def mistakes(self) -> dict[int, float]:
        """The cost of each, by its number. A close choice is no puzzle, and nor is a forgotten claim."""
        decisions = self.decisions
        costliest = {number: decisions[number] for number in map(self.walked.walk.number_of, self.choices)}
        return {
            number: decision.choice.cost
            for number, decision in costliest.items()
            if decision.choice.cost >= MARGIN and decision.kind != "claim"
        }

    def record_before(self, decision: Decision) -> Sequence[Event]:
        """The events that replay to `decision.game`."""
        events = [event for change in self.walked.changes for event in change.events]
        return events[: decision.place_in_record]


class Reviewed(NamedTuple):
    table: Table
    whole: Walked
    # None for a spectator.
    own: OwnReview | None

    def own_decision(self, number: int) -> tuple[OwnReview, Decision]:
        if not self.own or not (decision := self.own.decisions.get(number)):
            raise Refused("not-your-choice")
        return self.own, decision


class Reviews:
    def __init__(self, past: Past, reviewed: ReviewedGames) -> None:
        self._past = past
        self._reviewed = reviewed
        self._process = ReviewProcess()
        self._kept: LRUCache[Key, asyncio.Task[Walked | None]] = LRUCache(MOST_KEPT)
        self._waiting: set[asyncio.Task[Walked | None]] = set()

    async def open(self, table_id: int, user_id: int) -> Reviewed:
        """As `of`, and the game now counts in their recent play."""
        table, _, own = reviewed = await self.of(table_id, user_id)
        if table.terms.is_kept:
            costs, mistakes = (own.costs, own.mistakes) if own else ({}, {})
            await self._reviewed.add(user_id, table_id, table.active_at, costs, mistakes)
        return reviewed

    async def to_catch_up(self, user_id: int) -> list[int]:
        """Their latest games that do not yet count in their recent play."""
        return [] if self._is_busy else (await self._reviewed.missing(user_id, RECENT_GAMES))[:MOST_CAUGHT_UP]

    async def catch_up(self, user_id: int, table_ids: Sequence[int]) -> None:
        """One at a time, and it gives way to people who have pressed Review."""
        for table_id in table_ids:
            if self._is_busy:
                return
            try:
                await self.open(table_id, user_id)
            except (Refused, Unreadable) as error:
                if isinstance(error, Refused) and error.why == "reviews-busy":
                    return
                # It has no review, and is noted so that it is not tried every time.
                await self._reviewed.add(user_id, table_id, datetime.fromtimestamp(0, UTC), {}, {})

    @property
    def _is_busy(self) -> bool:
        return len(self._waiting) >= MOST_WAITING_TO_CATCH_UP

    async def recent(self, user_id: int) -> list[Costs]:
        return await self._reviewed.latest(user_id, RECENT_GAMES)

    async def next_mistake(self, user_id: int) -> tuple[Reviewed, int]:
        """With its number among the decisions."""
        if not (mistake := await self._reviewed.next_mistake(user_id)):
            raise Refused("no-mistakes")
        table_id, number = mistake
        return await self.of(table_id, user_id), number

    async def of(self, table_id: int, user_id: int) -> Reviewed:
        """A finished game as this person reads it. Raises `Refused`."""
        table, over = await self._past.finished(table_id)
        whole = await self._walked(table_id)
        if not (placing := last_placing(over.result, user_id)):
            return Reviewed(table, whole, None)
        if table.terms.kind == "try":
            # Its first version is the past of the game that it tries again.
            placing = replace(placing, since=1)
        has_changed_hands = placing.since or placing.until is not None
        seated = await self._walked(table_id, placing) if has_changed_hands else whole
        return Reviewed(table, whole, OwnReview(placing, seated))

    async def _walked(self, table_id: int, placing: Placing | None = None) -> Walked:
        key: Key = (table_id, placing.colour, placing.since, placing.until) if placing else (table_id,)
        work = self._kept.get(key)
        if not work or (work.done() and work.exception()):
            if len(self._waiting) >= MOST_WAITING:
                raise Refused("reviews-busy")
            work = self._kept[key] = asyncio.create_task(self._work_out(table_id, placing))
            self._waiting.add(work)
            work.add_done_callback(self._finish)
        # Others may be waiting for the same review.
        if not (walked := await asyncio.shield(work)):
            raise Refused("no-review")
        return walked

    def _finish(self, work: asyncio.Task[Walked | None]) -> None:
        self._waiting.discard(work)
        if not self._waiting:
            self._process.end()

    async def _work_out(self, table_id: int, placing: Placing | None) -> Walked | None:
        changes = await self._past.changes(table_id)
        stretch = while_seated(changes, placing) if placing else whole_game(changes)
        walk = await self._process.walk(stretch)
        return walk and Walked(walk, [Change(change.version, [*change.events]) for change in changes])
