"""The pictures that messages carry."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.table.facts import Change
from bot.table.model import Over, Table
from bot.views.message import Picture
from bot.views.names import Names
from data.catalogue import Catalogue
from engine.board import Deed
from engine.events import Event
from engine.game import Hotel
from render import drawings
from render.subjects.key import picture_key
from render.subjects.moments import moments_in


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
    return Picture(name, partial(drawings.board, game, **looks), key=picture_key(game, **looks))


def moment_pictures(table: Table, changes: Sequence[Change], say: Catalogue) -> list[Picture]:
    """The card for the biggest moment in these changes, if there was one."""
    versions = [change.version for change in changes for _ in change.events]
    found = moments_in(table.game, [e for change in changes for e in change.events]) if table.game else []
    if not (moment := max(found, key=lambda moment: moment.weight, default=None)):
        return []
    names = Names(table.seats, say, version=versions[moment.index]).plain
    return [Picture("moment.jpg", partial(drawings.moment, moment, names, say.language))]


def deed_picture(deed: Deed, hotel: Hotel, say: Catalogue) -> Picture:
    return Picture("deed.jpg", partial(drawings.deed, deed, hotel, say.language), is_slow=True)


def finale_picture(events: Sequence[Event], has_winner: bool, names: Names, say: Catalogue) -> Picture:
    draw = partial(drawings.finale, events, has_winner, names.plain, say.language)
    return Picture("finale.jpg", draw, is_slow=True)


def empty_board(name: str, say: Catalogue) -> Picture:
    return Picture(name, partial(drawings.empty_board, say.language), key=f"empty {say.language}")
