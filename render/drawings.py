"""The pictures that messages carry, each with its alt text. A call of any of them can be pickled."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from data.catalogue import catalogue
from engine.board import Deed, standard_board
from engine.chance_history import ChanceHistory
from engine.events import Event
from engine.game import Colour, Game, Hotel
from engine.record import replay as replayed
from engine.statistics import summarise
from render.board.frame import compose, draw_board, draw_empty_board
from render.board.pointer import point_at
from render.cards.chances import describe_chances, draw_chances
from render.cards.daily import describe_daily, draw_daily
from render.cards.deed import draw_deed
from render.cards.finale import describe_finale, draw_finale
from render.cards.moments import describe_moment, draw_moment
from render.cards.trophy import Placed, describe_podium, describe_trophy, draw_podium, draw_trophy
from render.description import describe_board, describe_deed
from render.emojis import draw_emojis
from render.encoding import encode
from render.replay.drawing import TooLarge, draw_replay
from render.subjects.daily import DailyCard
from render.subjects.landmarks import Landmark
from render.subjects.moments import Moment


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


def guided_board(
    game: Game, news: Sequence[Event], landmark: Landmark | None, names: Mapping[Colour, str], language: str
) -> Drawing:
    say = catalogue(language)
    frame = compose(game, names, say, news=news)
    content = encode(point_at(frame, landmark) if landmark else frame, "jpeg")
    return Drawing(content, describe_board(game, say))


def empty_board(language: str) -> Drawing:
    printed = standard_board()
    description = catalogue(language)("alt-empty", spaces=len(printed.spaces), lands=len(printed.deeds))
    return Drawing(draw_empty_board(printed, language), description)


def moment(shown: Moment, names: Mapping[Colour, str], language: str) -> Drawing:
    content = draw_moment(shown, names=names, language=language)
    return Drawing(content, describe_moment(shown, catalogue(language)))


def deed(shown: Deed, hotel: Hotel, language: str) -> Drawing:
    content = draw_deed(shown, hotel.stage, hotel.owner, language)
    return Drawing(content, describe_deed(shown, hotel.stage, catalogue(language)))


def finale(events: Sequence[Event], has_winner: bool, names: Mapping[Colour, str], language: str) -> Drawing:
    summary = summarise(events)
    content = draw_finale(summary, names=names, language=language, has_winner=has_winner)
    return Drawing(content, describe_finale(summary, catalogue(language), has_winner=has_winner))


def chances(history: ChanceHistory, names: Mapping[Colour, str], language: str) -> Drawing:
    content = draw_chances(history, names=names, language=language)
    return Drawing(content, describe_chances(history, catalogue(language)))


def daily(card: DailyCard, language: str) -> Drawing:
    say = catalogue(language)
    return Drawing(draw_daily(card, say), describe_daily(card, say))


def trophy(names: Sequence[str], players: int, games: int, language: str) -> Drawing:
    say = catalogue(language)
    return Drawing(draw_trophy(names, players, games, say), describe_trophy(names, players, games, say))


def podium(best: Placed, month: str, games: int, language: str) -> Drawing:
    say = catalogue(language)
    return Drawing(draw_podium(best, month, games, say), describe_podium(best, month, say))


def emojis() -> dict[str, bytes]:
    return draw_emojis()


def replay(
    record: Sequence[str], has_winner: bool, names: Mapping[Colour, str], language: str, size_limit: int
) -> bytes | None:
    """A GIF, or None if not even the smallest fits."""
    try:
        return draw_replay(
            lambda: replayed(record),
            names=names,
            language=language,
            size_limit=size_limit,
            has_winner=has_winner,
        )
    except TooLarge:
        return None
