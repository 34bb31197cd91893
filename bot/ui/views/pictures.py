"""The pictures that messages carry."""

from collections.abc import Sequence
from typing import Any

from bot.table.facts import Change
from bot.table.model import Over, Table
from bot.ui.views.message import Drawing, Picture
from bot.ui.views.names import Names
from data.catalogue import Catalogue
from engine.board import Deed, standard_board
from engine.events import Event
from engine.game import Hotel
from engine.statistics import summarise
from render.board.frame import draw_board, draw_empty_board, picture_key
from render.cards.deed import draw_deed
from render.cards.finale import describe_finale, draw_finale
from render.cards.moments import describe_moment, draw_moment, moments_in
from render.description import describe_board, describe_deed


def board_name_prefix(table_id: int) -> str:
    return f"board-{table_id}-"


def board_picture(table: Table, names: Names, say: Catalogue, news: Sequence[Event] = ()) -> Picture:
    """`news` are the events that it marks as new."""
    name = f"{board_name_prefix(table.id)}{table.version}.jpg"
    if not (game := table.game):
        return empty_board(name, say)
    has_winner = not isinstance(table.phase, Over) or table.phase.result.winner is not None
    looks: dict[str, Any] = {
        "names": names.plain,
        "language": say.language,
        "has_winner": has_winner,
        "news": news,
    }

    def draw() -> Drawing:
        return Drawing(draw_board(game, **looks), describe_board(game, say, has_winner=has_winner))

    return Picture(name, draw, key=picture_key(game, **looks))


def moment_pictures(table: Table, changes: Sequence[Change], say: Catalogue) -> list[Picture]:
    """The card for the biggest moment in these changes, if there was one."""
    versions = [change.version for change in changes for _ in change.events]
    found = moments_in(table.game, [e for change in changes for e in change.events]) if table.game else []
    if not (moment := max(found, key=lambda moment: moment.weight, default=None)):
        return []
    names = Names(table.seats, say, version=versions[moment.index]).plain

    def draw() -> Drawing:
        return Drawing(draw_moment(moment, names=names, language=say.language), describe_moment(moment, say))

    return [Picture("moment.jpg", draw)]


def deed_picture(deed: Deed, hotel: Hotel, say: Catalogue) -> Picture:
    def draw() -> Drawing:
        content = draw_deed(deed, hotel.stage, hotel.owner, say.language)
        return Drawing(content, describe_deed(deed, hotel.stage, say))

    return Picture("deed.jpg", draw, is_slow=True)


def finale_picture(events: Sequence[Event], has_winner: bool, names: Names, say: Catalogue) -> Picture:
    def draw() -> Drawing:
        summary = summarise(events)
        content = draw_finale(summary, names=names.plain, language=say.language, has_winner=has_winner)
        return Drawing(content, describe_finale(summary, say, has_winner=has_winner))

    return Picture("finale.jpg", draw, is_slow=True)


def empty_board(name: str, say: Catalogue) -> Picture:
    board = standard_board()
    description = say("alt-empty", spaces=len(board.spaces), lands=len(board.deeds))
    return Picture(
        name, lambda: Drawing(draw_empty_board(board, say.language), description), key=f"empty {say.language}"
    )
