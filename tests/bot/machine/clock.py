"""Time that moves only when it is told to."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from typing import Any


class HandClock:
    def __init__(self) -> None:
        self.wall = datetime(2026, 1, 1, 12, tzinfo=UTC)
        self._elapsed = timedelta()
        self._sleepers: dict[object, tuple[timedelta, asyncio.Future[None]]] = {}
        self._stirred = asyncio.Event()

    def monotonic(self) -> float:
        return self._elapsed.total_seconds()

    async def sleep(self, seconds: float) -> None:
        task, alarm = asyncio.current_task(), asyncio.get_running_loop().create_future()
        self._sleepers[task] = (self._elapsed + timedelta(seconds=seconds), alarm)
        self._stirred.set()
        try:
            await alarm
        finally:
            del self._sleepers[task]

    async def advance(self, by: timedelta) -> None:
        self.wall += by
        self._elapsed += by
        for moment, alarm in self._sleepers.values():
            if moment <= self._elapsed and not alarm.done():
                alarm.set_result(None)
        await self.come_to_rest()

    async def run_for(self, time: timedelta) -> None:
        """Unlike a jump, it stops at every alarm on the way."""
        end = self._elapsed + time
        while self._elapsed < end:
            await self.come_to_rest()
            await self.advance(min([end, *(moment for moment, _ in self._sleepers.values())]) - self._elapsed)

    async def come_to_rest(self) -> None:
        """Wait until every other task has ended, or sleeps on this clock."""
        while busy := [task for task in _other_tasks() if not self._is_asleep(task)]:
            self._stirred.clear()
            busy[0].add_done_callback(lambda _: self._stirred.set())
            await self._stirred.wait()

    async def cancel_sleepers(self) -> None:
        """What the end of a process does to them."""
        for task in _other_tasks():
            task.cancel()
        await self.come_to_rest()

    def _is_asleep(self, task: object) -> bool:
        return task in self._sleepers and not self._sleepers[task][1].done()


class AtOnce(ThreadPoolExecutor):
    """Threads would roll the shared dice in another order each time."""

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        done: Future[Any] = Future()
        try:
            done.set_result(work(*arguments, **named))
        except Exception as error:
            done.set_exception(error)
        return done


def _other_tasks() -> set[asyncio.Task[Any]]:
    return asyncio.all_tasks() - {asyncio.current_task()}
