"""Schema 3 showed each table and tournament in one place. This makes that its first display."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

import msgspec

from bot.league.tournament.model import Tournament
from bot.store.database import ROWS_IN_A_BATCH, Session, as_json

Json = dict[str, Any]

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
KEPT_AS_THEY_WERE = ("posted", "page_since", "shown_version", "leftovers", "lessons", "pinged", "ping_id")


async def give_displays(session: Session) -> None:
    await _rewrite(session, "tables", _table)
    await _rewrite(session, "tournaments", _tournament)


async def _rewrite(session: Session, name: str, change: Callable[[Json, Json], tuple[Json, Json]]) -> None:
    """What cannot be read stays as it is, for whoever can mend it."""
    sql, after = f"SELECT id, state, displays FROM {name} WHERE id > ? ORDER BY id LIMIT ?", -1
    while rows := await session.rows(sql, after, ROWS_IN_A_BATCH):
        changed = []
        for after, state, old in rows:
            try:
                subject, display = change(msgspec.json.decode(state), msgspec.json.decode(old))
            except (ValueError, LookupError, TypeError, AttributeError, msgspec.DecodeError):
                continue
            changed.append((as_json(subject), as_json([display]), after))
        await session.run_many(f"UPDATE {name} SET state = ?, displays = ? WHERE id = ?", changed)


def _table(table: Json, old: Json) -> tuple[Json, Json]:
    due_at = None if table["place"]["type"] == "private" else old.get("retry_at")
    display = _display(table["place"], table["options"]["language"], old, due_at)
    return table, display | {name: old[name] for name in KEPT_AS_THEY_WERE if name in old}


def _tournament(tournament: Json, old: Json) -> tuple[Json, Json]:
    due_at = None if old.get("is_shown") else LONG_AGO
    display = _display(tournament["place"], tournament["plan"]["language"], old, due_at)
    if message_id := old.get("message_id"):
        page = -1 if old.get("is_to_move") else msgspec.convert(tournament, Tournament).stage
        display["posted"] = {"message_id": message_id, "page": page}
    return tournament | {"deadline": old.get("due_at")}, display


def _display(place: Json, language: str, old: Json, due_at: object) -> Json:
    state = {"type": "current" if old.get("is_shown") else "behind", "due_at": due_at}
    if not old.get("is_shown") and (tries := old.get("failures")):
        state |= {
            "type": "failing",
            "how": "forbidden" if old.get("is_refused") else "outage",
            "tries": tries,
        }
    return {"address": place, "language": language, "state": state}
