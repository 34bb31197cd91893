"""A server's standings and results as CSV. The headings and codes are the same in every language."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from bot.league.seasons import Leader
from bot.store.league import Finished
from bot.table.model import Over, Table
from bot.table.seats import FORGOTTEN, Person
from bot.views.message import Attachment, Download, Message, Text
from data.catalogue import Catalogue
from data.names import clean_name

STANDINGS = ("place", "name", "mention", "rating", "rated_games", "rated_wins")
RESULTS = ("game", "ended_utc", "ending", "voided", "place", "name", "mention", "colour", "won", "rated")


def standing_row(leader: Leader) -> Sequence[object]:
    standing = leader.standing
    return leader.place, *_named(leader.person), standing.rating, standing.league_games, standing.league_wins


def result_rows(game: Finished, table: Table | None) -> Iterator[Sequence[object]]:
    """One for each person. Their place is among the game's people."""
    if not table or not isinstance(table.phase, Over):
        return
    result = table.phase.result
    about = game.number, f"{game.ended_at:%Y-%m-%d %H:%M:%S}", result.cause, int(game.is_voided)
    for placing in result.placings:
        is_rated = placing in result.rated and not game.is_voided
        yield (
            *about,
            placing.rank + 1,
            *_named(placing.person),
            placing.colour,
            int(placing.won),
            int(is_rated),
        )


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


def spreadsheet_message(name: str, content: bytes, is_whole: bool, say: Catalogue) -> Message:
    file = Attachment(f"hotels-{name}.csv", content)
    return Message(
        [Text(say("csv-ready" if is_whole else "csv-cut-short")), Download(file.name)], attachment=file
    )


def _named(person: Person) -> tuple[str, str]:
    """A spreadsheet runs a cell that starts like a formula, and rounds a number as long as an id."""
    name = clean_name(person.name)
    return f"'{name}" if name and not name[
        0
    ].isalpha() else name, "" if person == FORGOTTEN else f"<@{person.id}>"
