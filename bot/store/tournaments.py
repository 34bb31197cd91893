"""Tournaments. Like a table, each is two JSON values beside the columns that it is found by."""

import logging
from datetime import datetime
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.league.tournament.model import Tournament
from bot.league.tournament.notices import Notice
from bot.store import bars
from bot.store.clauses import in_shards
from bot.store.database import Database
from bot.store.shards import Shards
from bot.store.uptime import moment
from bot.table.seats import FORGOTTEN

log = logging.getLogger(__name__)


class Posting(Struct, frozen=True, omit_defaults=True):
    """How a tournament stands in its channel. Its rules never read this."""

    message_id: int | None = None
    is_shown: bool = False
    # The next showing posts a new message, and deletes the old.
    is_to_move: bool = False
    failures: int = 0
    # Nothing is sent to Discord before this.
    quiet_until: datetime | None = None
    # Why a table's thread could not be opened, as `Refused` names it.
    thread_refusal: str | None = None
    # The last round in which people were told that their table is late.
    delay_told_in: int = 0
    # Those still to be posted, the oldest first.
    notices: tuple[Notice, ...] = ()
    due_at: datetime | None = None


class StoredTournament(NamedTuple):
    tournament: Tournament
    posting: Posting


class Tournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, stored: StoredTournament) -> bool:
        """Store a new tournament, unless its channel has an open one."""
        tournament, place = stored.tournament, stored.tournament.place
        async with self._database.transaction() as session:
            await session.rows(
                "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT DO NOTHING", place.guild_id
            )
            added = await session.rows(
                "INSERT INTO tournaments"
                " (id, guild_id, channel_id, closed, version, deadline, state, delivery)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
                tournament.id,
                place.guild_id,
                place.channel_id,
                *_changing_columns(stored),
            )
        return bool(added)

    async def save(self, stored: StoredTournament, before: Tournament) -> StoredTournament:
        """Store the next version, if the stored one is still `before`."""
        saved = stored._replace(tournament=replace(stored.tournament, version=before.version + 1))
        old, new = ({e.person.id for e in t.entrants} - {FORGOTTEN.id} for t in (before, saved.tournament))
        async with self._database.transaction() as session:
            await session.require(
                "UPDATE tournaments SET closed = ?, version = ?, deadline = ?, state = ?, delivery = ?"
                " WHERE id = ? AND version = ? RETURNING id",
                *_changing_columns(saved),
                before.id,
                before.version,
                otherwise=f"tournament {before.id} has changed since it was read",
            )
            for sql, user_ids in (
                ("INSERT INTO entrants (user_id, tournament_id) VALUES (?, ?)", new - old),
                ("DELETE FROM entrants WHERE user_id = ? AND tournament_id = ?", old - new),
            ):
                if user_ids:
                    await session.run_many(sql, [(user_id, before.id) for user_id in user_ids])
            if saved.tournament.is_closed and not before.is_closed:
                await bars.end(session, before.id)
        return saved

    async def load(self, tournament_id: int) -> StoredTournament | None:
        return next(iter(await self._where("id = ?", tournament_id)), None)

    async def open_on(self, guild_id: int) -> list[Tournament]:
        return [
            stored.tournament for stored in await self._where("guild_id = ? AND closed = ?", guild_id, False)
        ]

    async def naming(self, user_id: int) -> list[int]:
        async with self._database.session() as session:
            rows = await session.rows("SELECT tournament_id FROM entrants WHERE user_id = ?", user_id)
        return [tournament_id for (tournament_id,) in rows]

    async def deadlines(self, shards: Shards, most: int) -> dict[int, datetime]:
        async with self._database.session() as session:
            rows = await session.rows(
                f"SELECT id, deadline FROM tournaments WHERE deadline IS NOT NULL AND {in_shards(shards)}"
                " ORDER BY deadline LIMIT ?",
                most,
            )
        return {tournament_id: moment(seconds) for tournament_id, seconds in rows}

    async def _where(self, condition: str, *values: object) -> list[StoredTournament]:
        async with self._database.session() as session:
            rows = await session.rows(
                f"SELECT id, state, delivery FROM tournaments WHERE {condition}", *values
            )
        found = []
        for tournament_id, state, delivery in rows:
            try:
                tournament = msgspec.json.decode(state, type=Tournament)
                found.append(StoredTournament(tournament, msgspec.json.decode(delivery, type=Posting)))
            except (ValueError, TypeError, msgspec.DecodeError):
                # It would hold its channel for ever, and no name could be picked out of it.
                log.exception("Tournament %s cannot be read, and is erased", tournament_id)
                async with self._database.transaction() as session:
                    await session.rows("DELETE FROM entrants WHERE tournament_id = ?", tournament_id)
                    await session.rows("DELETE FROM tournaments WHERE id = ?", tournament_id)
                    await bars.end(session, tournament_id)
        return found


def _changing_columns(stored: StoredTournament) -> tuple[object, ...]:
    tournament, due_at = stored.tournament, stored.posting.due_at
    encoded = (msgspec.json.encode(value).decode() for value in stored)
    return tournament.is_closed, tournament.version, due_at.timestamp() if due_at else None, *encoded
