"""A process that draws for the one that started it, until its input closes.

Each request is a pickled call. Each answer is a `HEADER` and a pickled `Drawing`, or a traceback's text.
"""

import copyreg
import os
import pickle
import struct
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

import msgspec

from engine.board import Board, standard_board
from render.drawings import Drawing

HEADER = struct.Struct("!I")
BOARDS_KEPT = 4


def serve() -> None:
    # Each of these is a way to find that the other process has gone.
    ended = (EOFError, pickle.UnpicklingError, BrokenPipeError)
    with suppress(*ended), os.fdopen(sys.stdout.fileno(), "wb") as answers:
        while True:
            answer = pickle.dumps(_outcome(pickle.load(sys.stdin.buffer)))
            answers.write(HEADER.pack(len(answer)) + answer)
            answers.flush()


def _outcome(draw: Callable[[], Drawing]) -> Drawing | str:
    try:
        return draw()
    except Exception:
        return traceback.format_exc()


@lru_cache(BOARDS_KEPT)
def _board_from(printed: bytes) -> Board:
    board = msgspec.json.decode(printed, type=Board)
    return standard_board() if board == standard_board() else board


@lru_cache(BOARDS_KEPT)
def _reduced(board: Board) -> tuple[Callable[[bytes], Board], tuple[bytes]]:
    """A board is most of a game, and is slow to check, so each side converts it once."""
    return _board_from, (msgspec.json.encode(board),)


copyreg.pickle(Board, _reduced)
