"""Drawing in another process, since a thread and the event loop would wait for each other's lock.

`ProcessPoolExecutor` would bring that wait back: it passes each picture through two threads of its own.
"""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from render.worker import HEADER, Failure

log = logging.getLogger(__name__)

T = TypeVar("T")

# -P keeps the working folder off the import path.
COMMAND = (sys.executable, "-P", "-c", "import render.worker; render.worker.serve()")
# With less, reading would be paused and resumed within each picture.
BUFFER_BYTES = 1 << 20
STUCK_AFTER_SECONDS = 60.0
# Left to itself, glibc keeps for good the memory that one finale needs for a moment.
MALLOC_SETTINGS = {"MALLOC_MMAP_THRESHOLD_": str(2 << 20), "MALLOC_TRIM_THRESHOLD_": str(4 << 20)}


class DrawingFailed(Exception):
    """With the worker's traceback."""


class WorkerGone(Exception):
    pass


class DrawingProcess:
    """It starts a worker when it has none, so one that dies costs no picture."""

    def __init__(self) -> None:
        self._worker: _Worker | None = None
        self._starting = asyncio.Lock()

    async def draw(self, call: Callable[[], T]) -> T:
        with suppress(WorkerGone):
            return await (await self._running()).ask(call)
        log.warning("The process that draws has ended, and another takes its place")
        return await (await self._running()).ask(call)

    async def aclose(self) -> None:
        if self._worker:
            await self._worker.stop()

    async def _running(self) -> "_Worker":
        async with self._starting:
            if not self._worker or self._worker.is_gone:
                self._worker = await _Worker.start()
            return self._worker


class _Worker:
    """Requests queue in its pipe, and are answered in order."""

    def __init__(self, process: Process) -> None:
        assert process.stdin
        assert process.stdout
        self._process, self._requests, self._answers = process, process.stdin, process.stdout
        self._waiting: deque[asyncio.Future[Any]] = deque()
        self._listening = asyncio.create_task(self._listen())
        self.is_gone = False

    @classmethod
    async def start(cls) -> "_Worker":
        process = await asyncio.create_subprocess_exec(
            *COMMAND,
            stdin=PIPE,
            stdout=PIPE,
            limit=BUFFER_BYTES,
            env=os.environ | MALLOC_SETTINGS | {"PYTHONPATH": os.pathsep.join(sys.path)},
            # Ctrl+C must not reach it, since the moves in flight still need their pictures.
            start_new_session=True,
        )
        return cls(process)

    async def ask(self, call: Callable[[], T]) -> T:
        if self.is_gone:
            raise WorkerGone
        request = pickle.dumps(call)
        self._waiting.append(answer := asyncio.get_running_loop().create_future())
        # If it is closing, the worker has ended and `_listen` is about to say so.
        if not self._requests.is_closing():
            self._requests.write(request)
        try:
            async with asyncio.timeout(STUCK_AFTER_SECONDS):
                outcome: T | Failure | WorkerGone = await answer
        except TimeoutError:
            await self.stop()
            raise
        if isinstance(outcome, WorkerGone):
            raise outcome
        if isinstance(outcome, Failure):
            raise DrawingFailed(outcome.traceback)
        return outcome

    async def stop(self) -> None:
        self.is_gone = True
        with suppress(ProcessLookupError):
            self._process.kill()
        await asyncio.shield(self._listening)

    async def _listen(self) -> None:
        try:
            with suppress(asyncio.IncompleteReadError):
                while True:
                    [length] = HEADER.unpack(await self._answers.readexactly(HEADER.size))
                    self._answer(pickle.loads(await self._answers.readexactly(length)))
        finally:
            self.is_gone = True
            while self._waiting:
                self._answer(WorkerGone())
            self._requests.close()
        await self._process.wait()

    def _answer(self, outcome: object) -> None:
        if not (answer := self._waiting.popleft()).cancelled():
            answer.set_result(outcome)
