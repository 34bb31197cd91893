"""Reviewing a finished game. It is worked out in a thread, and kept for its other pages and other readers."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from typing import NamedTuple

import msgspec
from cachetools import LRUCache
from msgspec.structs import replace

from bot.service.past import Past
from bot.table.authorship import Stretch, last_placing, while_seated, whole_game
from bot.table.model import Table
from bot.table.refusal import Refused
from bot.table.result import Placing
from engine.events import Event
from engine.record import RecordError
from engine.review import CostlyChoice, Review, review

MOST_KEPT, MOST_WAITING = 64, 6

# Its own threads, so that neither boards nor computers' moves queue behind a review.
_review_threads = ThreadPoolExecutor(2, "review")


class OwnReview(NamedTuple):
    """One person's part in a game. Of its review, only their colour's figures mean anything."""

    placing: Placing
    events: Sequence[Event]
    review: Review

    @property
    def choices(self) -> Sequence[CostlyChoice]:
        """The costliest first. Page 1 shows the first."""
        return self.review.costliest[self.placing.colour]

    def record_before(self, choice: CostlyChoice) -> Sequence[Event]:
        """The events that replay to `choice.game`."""
        return self.events[: choice.index]


class Reviewed(NamedTuple):
    table: Table
    whole: Review
    # None for a spectator.
    own: OwnReview | None


class Reviews:
    def __init__(self, past: Past) -> None:
        self._past = past
        # A review names nobody, so erasing a person need not reach it.
        self._kept: LRUCache[tuple[bytes, frozenset[int]], asyncio.Future[Review]] = LRUCache(MOST_KEPT)
        self._waiting: set[asyncio.Future[Review]] = set()

    async def of(self, table_id: int, user_id: int) -> Reviewed:
        """A finished game as this person reads it. Raises `Refused`."""
        table, over = await self._past.finished(table_id)
        changes = await self._past.changes(table_id)
        whole = await self._review_of(whole_game(changes))
        if not (placing := last_placing(over.result, user_id)):
            return Reviewed(table, whole, None)
        if table.terms.kind == "try":
            # Its first version is the past of the game that it tries again.
            placing = replace(placing, since=1)
        # Unless the seat changed hands, this is the whole game again.
        seated = while_seated(changes, placing)
        return Reviewed(table, whole, OwnReview(placing, seated.events, await self._review_of(seated)))

    async def _review_of(self, stretch: Stretch) -> Review:
        key = sha256(msgspec.json.encode(stretch.events)).digest(), stretch.not_chosen
        if not (work := self._kept.get(key)):
            if len(self._waiting) >= MOST_WAITING:
                raise Refused("reviews-busy")
            work = self._kept[key] = asyncio.get_running_loop().run_in_executor(
                _review_threads, review, *stretch
            )
            self._waiting.add(work)
            work.add_done_callback(self._waiting.discard)
        try:
            # Others may be waiting for the same review.
            return await asyncio.shield(work)
        except RecordError as error:
            raise Refused("no-review") from error
