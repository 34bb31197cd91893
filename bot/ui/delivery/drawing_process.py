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
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from typing import NamedTuple

from render.drawings import Drawing
from render.worker import HEADER

log = logging.getLogger(__name__)

# -P keeps the working folder off the import path.
COMMAND = (sys.executable, "-P", "-c", "import render.worker; render.worker.serve()")
# With less, reading would be paused and resumed within each picture.
BUFFER_BYTES = 1 << 20
STUCK_AFTER_SECONDS = 60.0


class DrawingFailed(Exception):
    """With the worker's traceback."""


class WorkerGone(Exception):
    pass


class DrawingProcess:
    """It starts a worker when it has none, so one that dies costs no picture."""

    def __init__(self) -> None:
        self._worker: _Worker | None = None
        self._starting = asyncio.Lock()

    async def draw(self, call: Callable[[], Drawing]) -> Drawing:
        request = pickle.dumps(call)
        with suppress(WorkerGone):
            return await (await self._running()).ask(request)
        log.warning("The process that draws has ended, and another takes its place")
        return await (await self._running()).ask(request)

    async def close(self) -> None:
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
        self._waiting: deque[asyncio.Future[Drawing | str | None]] = deque()
        self._listening = asyncio.create_task(self._listen())
        self.is_gone = False

    @classmethod
    async def start(cls) -> "_Worker":
        process = await asyncio.create_subprocess_exec(
            *COMMAND,
            stdin=PIPE,
            stdout=PIPE,
            limit=BUFFER_BYTES,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            # Ctrl+C must not reach it, since the moves in flight still need their pictures.
            start_new_session=True,
        )
        return cls(process)

    async def ask(self, request: bytes) -> Drawing:
        if self.is_gone:
            raise WorkerGone
        self._waiting.append(answer := asyncio.get_running_loop().create_future())
        # If it is closing, the worker has ended and `_listen` is about to say so.
        if not self._requests.is_closing():
            self._requests.write(request)
        try:
            async with asyncio.timeout(STUCK_AFTER_SECONDS):
                outcome: Drawing | str | None = await answer
        except TimeoutError:
            await self.stop()
            raise
        if outcome is None:
            raise WorkerGone
        if isinstance(outcome, str):
            raise DrawingFailed(outcome)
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
                self._answer(None)
            self._requests.close()
        await self._process.wait()

    def _answer(self, outcome: Drawing | str | None) -> None:
        if not (answer := self._waiting.popleft()).cancelled():
            answer.set_result(outcome)


class Processes(NamedTuple):
    quick: DrawingProcess
    slow: DrawingProcess


current: ContextVar[Processes | None] = ContextVar("drawing processes", default=None)


@asynccontextmanager
async def drawing_in_processes() -> AsyncIterator[None]:
    """For this task and those that it starts. Any other draws in threads."""
    processes = Processes(DrawingProcess(), DrawingProcess())
    token = current.set(processes)
    try:
        yield
    finally:
        current.reset(token)
        await asyncio.gather(*(process.close() for process in processes))
