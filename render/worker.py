"""A process that draws for the one that started it, until its input closes.

Each request is a pickled call. Each answer is a `HEADER` and the call's pickled result, or `Failure`.
"""

import copyreg
import os
import pickle
import socket
import struct
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import msgspec

from engine.board import Board, read_board

HEADER = struct.Struct("!I")
BOARDS_KEPT = 4
UNREAD_BYTES = 1 << 20


class Failure(NamedTuple):
    traceback: str


def serve() -> None:
    _make_room_for_answers()
    # Each of these is a way to find that the other process has gone.
    ended = (EOFError, pickle.UnpicklingError, BrokenPipeError)
    with suppress(*ended), os.fdopen(sys.stdout.fileno(), "wb") as answers:
        while True:
            answer = pickle.dumps(_outcome(pickle.load(sys.stdin.buffer)))
            answers.write(HEADER.pack(len(answer)) + answer)
            answers.flush()


def _make_room_for_answers() -> None:
    """uvloop's pipe is a socket with room for less than one picture, so a busy bot would hold up the next."""
    with suppress(OSError), socket.fromfd(sys.stdout.fileno(), socket.AF_INET, socket.SOCK_STREAM) as output:
        output.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, UNREAD_BYTES)


def _outcome(draw: Callable[[], object]) -> object:
    try:
        return draw()
    except Exception:
        return Failure(traceback.format_exc())


@lru_cache(BOARDS_KEPT)
def _board_from(printed: bytes) -> Board:
    return read_board(printed)


@lru_cache(BOARDS_KEPT)
def _reduced(board: Board) -> tuple[Callable[[bytes], Board], tuple[bytes]]:
    """A board is most of a game, and is slow to check, so each side converts it once."""
    return _board_from, (msgspec.json.encode(board),)


copyreg.pickle(Board, _reduced)
