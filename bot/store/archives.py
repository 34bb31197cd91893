"""A finished game's events, compressed into one row.

Events name nobody, so erasing a person never has to open an archive. Facts do, and stay as rows.
"""

import zlib
from operator import itemgetter
from typing import Any

import msgspec

from bot.store.database import Queryable, Session, Unreadable

# A version, a position in it, and the event's JSON exactly as it was stored.
Line = tuple[int, int, str]


async def past_of(session: Queryable, table_id: int, since: int) -> list[Any]:
    """Its events and facts in order. Each row begins with a `Line`, and whether that is a fact."""
    # In one statement, so that a game which is archived meanwhile is still read whole.
    rows = await session.rows(
        "SELECT -1, 0, '', 0, events FROM archives WHERE table_id = ? UNION ALL"
        " SELECT version, position, event, 0, NULL FROM events WHERE table_id = ? AND version >= ? UNION ALL"
        " SELECT version, position, fact, 1, NULL FROM facts WHERE table_id = ? AND version >= ?"
        " ORDER BY 1, 2",
        table_id,
        *(table_id, since) * 2,
    )
    if rows and (archive := rows[0][-1]) is not None:
        events = [(*line, 0, None) for line in _unpacked(table_id, archive) if line[0] >= since]
        return sorted([*events, *rows[1:]], key=itemgetter(0, 1))
    return rows


async def events_of(session: Queryable, table_id: int) -> list[Line]:
    rows = await past_of(session, table_id, 0)
    return [(version, position, line) for version, position, line, is_fact, _ in rows if not is_fact]


async def pack(session: Session, table_id: int) -> None:
    archive = zlib.compress(msgspec.json.encode(await events_of(session, table_id)))
    await session.run_many(
        "INSERT INTO archives (table_id, events) VALUES (?, ?)"
        " ON CONFLICT (table_id) DO UPDATE SET events = excluded.events",
        [(table_id, archive)],
    )
    await session.run_many("DELETE FROM events WHERE table_id = ?", [(table_id,)])


def _unpacked(table_id: int, archive: bytes) -> list[Line]:
    try:
        return msgspec.json.decode(zlib.decompress(archive), type=list[Line])
    except (zlib.error, TypeError, ValueError, msgspec.DecodeError) as error:
        raise Unreadable(table_id) from error
