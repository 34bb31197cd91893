"""A finished game's events, compressed into one row.

Events name nobody, so erasing a person never has to open an archive. Facts do, and stay as rows.
"""

import zlib

import msgspec

from bot.store.database import Session, Unreadable

# A version, a position in it, and the event's JSON exactly as it was stored.
Line = tuple[int, int, str]


async def events_of(session: Session, table_id: int) -> list[Line]:
    """In one statement, so that a game which is archived meanwhile is still read whole."""
    rows = await session.rows(
        "SELECT 0, 0, '', events FROM archives WHERE table_id = ? UNION ALL"
        " SELECT version, position, event, NULL FROM events WHERE table_id = ?",
        table_id,
        table_id,
    )
    lines: list[Line] = []
    for version, position, event, archive in rows:
        lines += [(version, position, event)] if archive is None else unpacked(table_id, archive)
    return sorted(lines)


async def pack(session: Session, table_id: int) -> None:
    archive = zlib.compress(msgspec.json.encode(await events_of(session, table_id)))
    await session.run_many(
        "INSERT INTO archives (table_id, events) VALUES (?, ?)"
        " ON CONFLICT (table_id) DO UPDATE SET events = excluded.events",
        [(table_id, archive)],
    )
    await session.run_many("DELETE FROM events WHERE table_id = ?", [(table_id,)])


def unpacked(table_id: int, archive: bytes) -> list[Line]:
    try:
        return msgspec.json.decode(zlib.decompress(archive), type=list[Line])
    except (zlib.error, TypeError, ValueError, msgspec.DecodeError) as error:
        raise Unreadable(table_id) from error
