"""Tournaments. Like a table, each is two JSON values beside the columns that it is found by."""

import logging
from datetime import datetime

import msgspec

from bot.display.model import Display
from bot.league.tournament.model import Tournament
from bot.store import bars
from bot.store.clauses import in_shards
from bot.store.database import Database, Session
from bot.store.shards import Shards
from bot.store.stored import Stored
from bot.store.uptime import moment
from bot.table.seats import FORGOTTEN

log = logging.getLogger(__name__)


class Tournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, stored: Stored[Tournament]) -> bool:
        """Store a new tournament, unless its channel has an open one."""
        async with self._database.transaction() as session:
            return await _add(session, stored)

    async def save(
        self, stored: Stored[Tournament], before: Tournament, following: Stored[Tournament] | None = None
    ) -> None:
        """Unless the stored version is no longer that of `before`. `following` takes over its channel."""
        old, new = ({e.person.id for e in t.entrants} - {FORGOTTEN.id} for t in (before, stored.subject))
        async with self._database.transaction() as session:
            await session.require(
                "UPDATE tournaments SET closed = ?, version = ?, deadline = ?, state = ?, displays = ?"
                " WHERE id = ? AND version = ? RETURNING id",
                *_changing_columns(stored),
                before.id,
                before.version,
                otherwise=f"tournament {before.id} has changed since it was read",
            )
            for sql, user_ids in (
                ("INSERT INTO entrants (user_id, tournament_id) VALUES (?, ?)", new - old),
                ("DELETE FROM entrants WHERE user_id = ? AND tournament_id = ?", old - new),
            ):
                await session.run_many(sql, [(user_id, before.id) for user_id in user_ids])
            if stored.subject.is_closed and not before.is_closed:
                await bars.end(session, before.id)
            if following:
                await _add(session, following)

    async def load(self, tournament_id: int) -> Stored[Tournament] | None:
        return next(iter(await self._where("id = ?", tournament_id)), None)

    async def open_on(self, guild_id: int) -> list[Tournament]:
        return [
            stored.subject for stored in await self._where("guild_id = ? AND closed = ?", guild_id, False)
        ]

    async def naming(self, user_id: int) -> list[int]:
        rows = await self._database.rows("SELECT tournament_id FROM entrants WHERE user_id = ?", user_id)
        return [tournament_id for (tournament_id,) in rows]

    async def deadlines(self, shards: Shards, most: int) -> dict[int, datetime]:
        rows = await self._database.rows(
            f"SELECT id, deadline FROM tournaments WHERE deadline IS NOT NULL AND {in_shards(shards)}"
            " ORDER BY deadline LIMIT ?",
            most,
        )
        return {tournament_id: moment(seconds) for tournament_id, seconds in rows}

    async def _where(self, condition: str, *values: object) -> list[Stored[Tournament]]:
        rows = await self._database.rows(
            f"SELECT id, state, displays FROM tournaments WHERE {condition}", *values
        )
        found = []
        for tournament_id, state, displays in rows:
            try:
                tournament = msgspec.json.decode(state, type=Tournament)
                found.append(Stored(tournament, msgspec.json.decode(displays, type=tuple[Display, ...])))
            except (ValueError, TypeError, msgspec.DecodeError):
                # It would hold its channel for ever, and no name could be picked out of it.
                log.exception("Tournament %s cannot be read, and is erased", tournament_id)
                async with self._database.transaction() as session:
                    await session.rows("DELETE FROM entrants WHERE tournament_id = ?", tournament_id)
                    await session.rows("DELETE FROM tournaments WHERE id = ?", tournament_id)
                    await bars.end(session, tournament_id)
        return found


async def _add(session: Session, stored: Stored[Tournament]) -> bool:
    tournament, place = stored.subject, stored.subject.place
    await session.rows("INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT DO NOTHING", place.guild_id)
    added = await session.rows(
        "INSERT INTO tournaments (id, guild_id, channel_id, closed, version, deadline, state, displays)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
        tournament.id,
        place.guild_id,
        place.channel_id,
        *_changing_columns(stored),
    )
    return bool(added)


def _changing_columns(stored: Stored[Tournament]) -> tuple[object, ...]:
    tournament, due_at = stored.subject, stored.due_at
    encoded = (msgspec.json.encode(value).decode() for value in stored)
    return tournament.is_closed, tournament.version, due_at.timestamp() if due_at else None, *encoded
