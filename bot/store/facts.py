"""A table's past: the game's events, which are its record, and the table's own facts."""

import logging
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import Union

import msgspec

from bot.store import archives
from bot.store.database import Queryable, Session, Unreadable, as_json
from bot.table.facts import Change, Fact, Note, Undone, kinds_of
from bot.table.rules.forgetting import unnamed
from engine.record import read_event

log = logging.getLogger(__name__)

_fact_decoder: msgspec.json.Decoder[Note] = msgspec.json.Decoder(Union[*kinds_of(Note)])


async def add(session: Session, table_id: int, version: int, facts: Sequence[Fact]) -> None:
    """The two kinds share their positions, so they read back in the order that they happened."""
    if undone := [(table_id, fact.version) for fact in facts if isinstance(fact, Undone)]:
        await session.run_many("DELETE FROM events WHERE table_id = ? AND version = ?", undone)
    for kept, column, is_note in (("events", "event", False), ("facts", "fact", True)):
        if rows := [
            (table_id, version, position, as_json(fact))
            for position, fact in enumerate(facts)
            if isinstance(fact, Note) == is_note
        ]:
            sql = f"INSERT INTO {kept} (table_id, version, position, {column}) VALUES (?, ?, ?, ?)"
            await session.run_many(sql, rows)


async def changes(session: Queryable, table_id: int, since: int) -> list[Change]:
    """Less any kind of event or fact that this release does not know."""
    rows = await archives.past_of(session, table_id, since)
    try:
        return [
            Change(version, [fact for _, _, line, is_note, _ in group if (fact := _read(line, is_note))])
            for version, group in groupby(rows, itemgetter(0))
        ]
    except msgspec.DecodeError as error:
        raise Unreadable(table_id) from error


async def remove_person(session: Session, table_id: int, user_id: int) -> None:
    sql = "SELECT version, position, fact FROM facts WHERE table_id = ? AND fact LIKE ?"
    where = "WHERE table_id = ? AND version = ? AND position = ?"
    for version, position, line in await session.rows(sql, table_id, f"%{user_id}%"):
        try:
            rewritten = as_json(unnamed(msgspec.json.decode(line), user_id))
        except msgspec.DecodeError:
            await session.rows(f"DELETE FROM facts {where}", table_id, version, position)
        else:
            await session.rows(f"UPDATE facts SET fact = ? {where}", rewritten, table_id, version, position)


def _read(line: str, is_note: bool) -> Fact | None:
    if not is_note:
        return read_event(line)
    try:
        return _fact_decoder.decode(line)
    except msgspec.DecodeError as error:
        # The game does not depend on it, so at worst a sentence goes untold.
        log.debug("A fact is skipped: %s", error)
        return None
