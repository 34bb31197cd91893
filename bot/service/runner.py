"""The one way through, for tables and tournaments alike: lock, load, change, store, show.

A change holds its subject's lock. Showing holds only its own display's, so a slow one delays nothing else.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from bot.display import holding, progress
from bot.display.model import Display, Failing, Failure
from bot.display.progress import FIRST_RETRY, Backoff, Report
from bot.league.tournament.model import Tournament
from bot.service import metrics
from bot.service.clock import Clock
from bot.service.downtime import Downtime
from bot.service.log_context import about_table
from bot.service.retry_budget import RetryBudget
from bot.service.scenes import Answer, Scene, Send
from bot.service.scheduler import LONGEST_HOLD, Scheduler
from bot.store import Store, StoreError, Unreadable
from bot.store.shards import Shards
from bot.store.stored import Stored
from bot.store.subjects import Subjects
from bot.table.model import Table
from bot.table.places import Place
from bot.table.refusal import Refused
from bot.table.timers import SECOND

log = logging.getLogger(__name__)

S = TypeVar("S", bound=Table | Tournament)
SceneOfS = TypeVar("SceneOfS", bound=Scene)

RETRY_WHILE_UNAVAILABLE = timedelta(minutes=10)


class Surroundings(NamedTuple):
    """What every runner works with."""

    store: Store
    shards: Shards
    clock: Clock
    downtime: Downtime
    budget: RetryBudget
    send: Send


class Work(Generic[S]):
    """What the tasks that are busy with one subject share. It is forgotten when the last of them ends."""

    # As it was last read or stored.
    stored: Stored[S]

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.display_locks: defaultdict[Place, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.being_shown: Counter[Place] = Counter()
        # The displays at which no post can have gone unrecorded.
        self.accounted_for: set[Place] = set()


class Runner(ABC, Generic[S, SceneOfS]):
    def __init__(self, surroundings: Surroundings, subjects: Subjects) -> None:
        self._store, self._shards, self._clock, self._downtime, self._budget, self._send = surroundings
        self._work: WeakValueDictionary[int, Work[S]] = WeakValueDictionary()
        self._in_the_background: set[asyncio.Task[None]] = set()
        self._to_retry: set[int] = set()
        self.scheduler = Scheduler(subjects, self._shards, self._clock, self.wake)

    @abstractmethod
    async def _read(self, subject_id: int) -> Stored[S]:
        """Raises `Refused` if there is none."""

    @abstractmethod
    def _after_downtime(self, stored: Stored[S]) -> Stored[S]:
        """With the time given back in which nobody could play."""

    @abstractmethod
    async def _attend(self, work: Work[S]) -> None:
        """Do and store whatever is due."""

    @abstractmethod
    async def _scene(self, stored: Stored[S], display: Display) -> SceneOfS: ...

    @abstractmethod
    async def _record(self, work: Work[S], scene: SceneOfS, display: Display, report: Report) -> None:
        """Store what this try has made of the display, with whatever follows for the subject."""

    async def load(self, subject_id: int) -> Stored[S]:
        return self._after_downtime(await self._read(subject_id))

    async def load_once_shown(self, subject_id: int, address: Place) -> Stored[S]:
        """While it is being shown there, the id of its newest message may not be stored yet."""
        work = self._work.setdefault(subject_id, Work())
        async with work.display_locks[address]:
            return await self.load(subject_id)

    def retry_soon(self, subject_id: int) -> None:
        """Something has changed that may let its failing displays be shown."""
        self._to_retry.add(subject_id)
        self.scheduler.hurry(subject_id)

    async def wake(self, subject_id: int) -> None:
        metrics.WAKES.inc()
        retries_all = subject_id in self._to_retry
        self._to_retry.discard(subject_id)
        try:
            async with self._changing(subject_id) as work:
                if self._downtime.is_unavailable(work.stored.subject.place.guild_id):
                    self.scheduler.hold(subject_id, self._clock.now() + RETRY_WHILE_UNAVAILABLE)
                    return
                await self._attend(work)
            failing = [d.address for d in work.stored.displays if retries_all and d.is_failing]
            await self._show(work, also=failing, is_unasked=True)
        except Refused as refusal:
            log.warning("%s cannot be woken: %s", subject_id, refusal.why)
            self.scheduler.release(subject_id, None)
        except Exception as error:
            log.exception("%s missed its deadline and will be tried again", subject_id)
            wait = FIRST_RETRY if isinstance(error, StoreError) else LONGEST_HOLD
            self.scheduler.hold(subject_id, self._clock.now() + wait)

    async def finish_work(self) -> None:
        """Wake nothing more, and let whatever is in flight finish."""
        await self.scheduler.close()
        for work in list(self._work.values()):
            for lock in (work.lock, *work.display_locks.values(), work.lock):
                async with lock:
                    pass
        await asyncio.gather(*self._in_the_background, return_exceptions=True)

    @asynccontextmanager
    async def _locked(self, subject_id: int) -> AsyncIterator[Work[S]]:
        work = self._work.setdefault(subject_id, Work())
        async with work.lock, self._watching(subject_id):
            yield work

    @asynccontextmanager
    async def _changing(self, subject_id: int) -> AsyncIterator[Work[S]]:
        async with self._locked(subject_id) as work:
            stored = await self._read(subject_id)
            work.accounted_for.update(
                d.address for d in stored.displays if d.is_current and not work.being_shown[d.address]
            )
            # Only a subject's own process knows what time it is owed.
            work.stored = self._after_downtime(stored) if self._is_ours(stored.subject) else stored
            yield work

    @asynccontextmanager
    async def _watching(self, subject_id: int) -> AsyncIterator[None]:
        try:
            with about_table(subject_id):
                yield
        except Unreadable as error:
            await self._close_unreadable(error)
            raise Refused("unreadable") from error
        except StoreError:
            # If the connection broke while committing, a change may be stored after all, and be due.
            self.scheduler.hold(subject_id, self._clock.now() + FIRST_RETRY)
            raise

    async def _show(
        self,
        work: Work[S],
        answer: Answer | None = None,
        also: Collection[Place] = (),
        is_unasked: bool = False,
    ) -> None:
        """Show the displays that are due, and those at `also`. Whoever asked waits for only one of them."""
        if not self._is_ours(work.stored.subject):
            # Every direct message reaches shard 0. The subject's own process finds it due, and shows it.
            return
        displays, now = work.stored.displays, self._clock.now()
        answered = [d.address for d in displays if answer and answer.is_for(d)]
        others = [
            d.address for d in displays if (d.is_due(now) or d.address in also) and d.address not in answered
        ]
        work.being_shown.update([*answered, *others])
        self._schedule(work)
        tasks = {
            address: asyncio.create_task(
                self._show_at(work, address, self._send, address in also, is_unasked)
            )
            for address in others
        }
        for task in tasks.values():
            self._in_the_background.add(task)
            task.add_done_callback(self._in_the_background.discard)
        if answer and answered:
            await self._show_at(work, answered[0], answer.send, is_wanted=True, is_unasked=False)
        else:
            await asyncio.gather(
                *(task for at, task in tasks.items() if is_unasked or at == displays[0].address)
            )

    async def _show_at(
        self, work: Work[S], address: Place, send: Send, is_wanted: bool, is_unasked: bool
    ) -> None:
        subject_id = work.stored.subject.id
        try:
            try:
                async with work.display_locks[address], self._watching(subject_id):
                    display = work.stored.display_at(address)
                    if display and (is_wanted or display.is_due(self._clock.now())):
                        await self._try(work, display, send, is_unasked)
            finally:
                work.being_shown[address] -= 1
            self._schedule(work)
        except Refused:
            self.scheduler.release(subject_id, None)
        except Exception:
            # The change itself is stored, so this must not reach a player as a move not made.
            log.exception("%s will be shown again", subject_id)
            self.scheduler.hold(subject_id, self._clock.now() + FIRST_RETRY)

    async def _try(self, work: Work[S], display: Display, send: Send, is_unasked: bool) -> None:
        address, state = display.address, display.state
        may_have_strays = address not in work.accounted_for
        work.accounted_for.discard(address)
        scene = await self._scene(work.stored, display)
        is_forbidden = isinstance(state, Failing) and state.how is Failure.FORBIDDEN
        if is_forbidden and is_unasked and not self._budget.spend(self._clock.now()):
            report = Report(Failure.FORBIDDEN)
        else:
            report = await send(scene, may_have_strays)
        async with work.lock:
            if latest := work.stored.display_at(address):
                await self._record(work, scene, latest, report)
        if not report.failure:
            work.accounted_for.add(address)

    def _after(self, subject: S, display: Display, scene: SceneOfS, report: Report, wait: Backoff) -> Display:
        now = self._clock.now()
        display = progress.after_trying(display, report, scene.page, scene.subject.version, now)
        display = holding.after_trying(display, scene.holding, report)
        if subject.version != scene.subject.version:
            return progress.behind(display, now)
        if report.failure:
            return progress.failing(display, report.failure, subject.is_closed, now, wait)
        return display

    def _schedule(self, work: Work[S]) -> None:
        subject_id, now = work.stored.subject.id, self._clock.now()
        if busy := +work.being_shown:
            # The store has these as due, and a clock that waits for one of them cannot run out meanwhile.
            due_at = work.stored.due_at_without(busy) or now + LONGEST_HOLD
            self.scheduler.hold(subject_id, max(due_at, now + SECOND))
        else:
            self.scheduler.release(subject_id, work.stored.due_at)

    def _is_ours(self, subject: S) -> bool:
        return self._shards.of(subject.place.guild_id) in self._shards.ids

    def _behind(self, stored: Stored[S]) -> Stored[S]:
        return Stored(stored.subject, tuple(progress.behind(d, self._clock.now()) for d in stored.displays))

    async def _close_unreadable(self, error: Unreadable) -> None:
        log.error("Table %s cannot be read, and is closed: %s", error.table_id, error.__cause__)
        await self._store.close_unreadable(error.table_id)
