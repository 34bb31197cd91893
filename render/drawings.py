"""The pictures that a click waits for, each with its alt text. A call of any of them can be pickled."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from data.catalogue import catalogue
from engine.board import standard_board
from engine.events import Event
from engine.game import Colour, Game
from render.board.frame import draw_board, draw_empty_board
from render.cards.moments import describe_moment, draw_moment
from render.cards.moments.finding import Moment
from render.description import describe_board


class Drawing(NamedTuple):
    content: bytes
    description: str


def board(
    game: Game,
    *,
    names: Mapping[Colour, str],
    language: str,
    has_winner: bool = True,
    news: Sequence[Event] = (),
) -> Drawing:
    content = draw_board(game, names=names, language=language, has_winner=has_winner, news=news)
    return Drawing(content, describe_board(game, catalogue(language), has_winner=has_winner))


def empty_board(language: str) -> Drawing:
    printed = standard_board()
    description = catalogue(language)("alt-empty", spaces=len(printed.spaces), lands=len(printed.deeds))
    return Drawing(draw_empty_board(printed, language), description)


def moment(shown: Moment, names: Mapping[Colour, str], language: str) -> Drawing:
    content = draw_moment(shown, names=names, language=language)
    return Drawing(content, describe_moment(shown, catalogue(language)))
