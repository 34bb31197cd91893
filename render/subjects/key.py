"""Telling whether two boards would look the same, without drawing either."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b

import msgspec

from data.catalogue import DEFAULT_LANGUAGE, catalogue
from engine.board import Board
from engine.events import Event
from engine.game import Colour, Game
from render.subjects.contents import contents_of


def picture_key(
    game: Game,
    *,
    names: Mapping[Colour, str] | None = None,
    language: str = DEFAULT_LANGUAGE,
    has_winner: bool = True,
    news: Sequence[Event] = (),
) -> str:
    """The same, in any process, for calls of `draw_board` that show the same things under the same names."""
    contents = contents_of(game, news, catalogue(language), has_winner)
    seated = [(names or {}).get(colour, "") for colour in game.seats]
    return _digest((_board_key(game.board), language, ascii(seated), contents))


@lru_cache(maxsize=4)
def _board_key(board: Board) -> str:
    return _digest(board)


def _digest(value: object) -> str:
    return blake2b(msgspec.json.encode(value), digest_size=12).hexdigest()
