"""Calls in another process, since one interpreter cannot both do heavy work and run a busy loop.

A worker of `ProcessPoolExecutor` would import the whole bot again, which takes too much memory.
"""

import logging
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import TypeVar, cast

log = logging.getLogger(__name__)

T = TypeVar("T")

# -P keeps the working folder off the import path.
COMMAND = (sys.executable, "-P", "-m", "render.worker")
STUCK_AFTER_SECONDS = 60.0
# It gets only the time that games leave, and so may take many times as long.
BACKGROUND_NICENESS, BACKGROUND_SLOWNESS = 10, 10
# With Pillow's usual blocks of 16 MB, the worker keeps for good what one finale needs for a moment.
PILLOW_SETTINGS = {"PILLOW_BLOCK_SIZE": "1m"}


class CallFailed(Exception):
    """With the worker's traceback."""


class WorkerGone(Exception):
    pass


class WorkerProcess:
    """Its calls block, and come from one thread. It starts a worker when it has none."""

    def __init__(self, is_background: bool = False) -> None:
        self._is_background = is_background
        self._worker: Popen[bytes] | None = None

    def call(self, call: Callable[[], T]) -> T:
        with suppress(WorkerGone):
            return self._ask(call)
        log.warning("A worker process has ended, and another takes its place")
        return self._ask(call)

    def close(self) -> None:
        if worker := self._worker:
            self._worker = None
            worker.kill()
            worker.communicate()

    def _ask(self, call: Callable[[], T]) -> T:
        seconds = STUCK_AFTER_SECONDS * (BACKGROUND_SLOWNESS if self._is_background else 1)
        request = pickle.dumps((call, seconds))
        worker = self._worker = self._worker or _start_worker(self._is_background)
        assert worker.stdin and worker.stdout
        try:
            worker.stdin.write(request)
            worker.stdin.flush()
            result, traceback = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            raise WorkerGone from error
        if traceback:
            raise CallFailed(traceback)
        return cast(T, result)


def _start_worker(is_background: bool) -> Popen[bytes]:
    environment = os.environ | PILLOW_SETTINGS | {"PYTHONPATH": os.pathsep.join(sys.path)}
    # Ctrl+C must not reach it, since the moves in flight still need their pictures.
    # A session of its own would do that too, but Linux shares the CPU by session, whatever the niceness.
    worker = Popen(COMMAND, stdin=PIPE, stdout=PIPE, env=environment, process_group=0)
    if is_background and sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, worker.pid, max(os.nice(0), BACKGROUND_NICENESS))
    if is_background and sys.platform == "linux":
        # Otherwise a click that wakes on its core waits for its time slice to end.
        os.sched_setscheduler(worker.pid, os.SCHED_IDLE, os.sched_param(0))
    return worker
