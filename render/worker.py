"""A process that works for the one that started it, until its input closes: `python -m render.worker`.

Each request is a pickled call with its time limit. Each answer is the pickled result and traceback.
"""

import faulthandler
import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress


def serve() -> None:
    # Each of these is a way to find that the other process has gone.
    ended = (EOFError, pickle.UnpicklingError, BrokenPipeError)
    with suppress(*ended), sys.stdout.buffer as answers:
        while True:
            pickle.dump(_outcome(*pickle.load(sys.stdin.buffer)), answers)
            answers.flush()


def _outcome(draw: Callable[[], object], seconds: float) -> tuple[object, str | None]:
    """A call that is stuck ends the process."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return draw(), None
    except Exception:
        return None, traceback.format_exc()
    finally:
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    serve()
