"""Tables. Each is two JSON values, itself and its displays, beside the columns that it is found by."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime

import msgspec
from msgspec.structs import replace

from bot.display.model import Display
from bot.league.outcome import Outcome
from bot.store import archives, bars, boards, dailies, facts, league, usage
from bot.store.clauses import in_shards
from bot.store.database import Database, Session, Unreadable
from bot.store.shards import Shards
from bot.store.stored import Stored
from bot.store.uptime import moment
from bot.table.facts import Change, Fact, Note
from bot.table.model import Cancelled, Over, Shelved, Table

_displays_decoder = msgspec.json.Decoder(tuple[Display, ...])

LATEST_SEARCHED = 5
SELECT = "SELECT id, state, displays, closed FROM"
CHANGING = (
    "channel_id",
    "closed",
    "shelved",
    "disposable",
    "version",
    "deadline",
    "changed_at",
    "state",
    "displays",
)
UPDATE = f"UPDATE tables SET {', '.join(f'{column} = ?' for column in CHANGING)} WHERE id = ?"


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._boards = boards.Boards(database)

    async def add(self, stored: Stored[Table], happened: Sequence[Fact] = ()) -> bool:
        """Store a new table, unless its channel has an open one. What has happened so far is version 0."""
        table = stored.table
        async with self._database.transaction() as session:
            added = await session.rows(
                f"INSERT INTO tables (id, guild_id, {', '.join(CHANGING)})"
                f" VALUES (?, ?{', ?' * len(CHANGING)}) ON CONFLICT DO NOTHING RETURNING id",
                table.id,
                table.place.guild_id,
                *changing_columns(stored),
            )
            if added and table.terms.league:
                await session.rows(
                    "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT DO NOTHING", table.place.guild_id
                )
            if added:
                await _add_members(session, table.id, table.user_ids, happened)
                await self._add_past(session, replace(table, version=0), happened)
                await self._boards.keep(session, table)
        return bool(added)

    async def save(
        self,
        stored: Stored[Table],
        happened: Sequence[Fact] = (),
        joined: Iterable[int] = (),
        outcome: Outcome | None = None,
    ) -> Stored[Table]:
        """Store the next version and what happened, if the stored version is still the one that was read.

        `joined` are the users who are new to the table.
        """
        table = stored.table
        saved = Stored(replace(table, version=table.version + 1), stored.displays)
        async with self._database.transaction() as session:
            await _update(session, saved, table.version)
            await _add_members(session, table.id, joined, happened)
            await self._add_past(session, saved.table, happened)
            await self._boards.keep(session, table)
            if table.is_closed:
                await bars.end(session, table.id)
            if outcome:
                await league.count(session, table, outcome)
        return saved

    async def amend(self, stored: Stored[Table]) -> None:
        """Store its displays and its timers. Nothing has happened, so its version stays."""
        async with self._database.session() as session:
            await _update(session, stored, stored.table.version)

    async def close_unreadable(self, table_id: int) -> None:
        """Free the channel of a table that cannot be read, and keep the rest for whoever can mend it."""
        async with self._database.transaction() as session:
            await session.rows("UPDATE tables SET closed = ?, deadline = NULL WHERE id = ?", True, table_id)

    async def load(self, table_id: int) -> Stored[Table] | None:
        rows = await self._database.rows(f"{SELECT} tables WHERE id = ?", table_id)
        return await self._decoded(*rows[0]) if rows else None

    async def table(self, table_id: int) -> Table | None:
        return stored.table if (stored := await self.load(table_id)) else None

    async def is_open(self, table_id: int) -> bool:
        return bool(await self._database.rows("SELECT id FROM tables WHERE id = ? AND NOT closed", table_id))

    async def in_channel(self, channel_id: int) -> Stored[Table] | None:
        rows = await self._database.rows(
            f"{SELECT} tables WHERE channel_id = ? AND NOT closed AND NOT shelved", channel_id
        )
        return await self._decoded(*rows[0]) if rows else None

    async def open_tables_of(self, user_id: int) -> list[Stored[Table]]:
        sql = f"{SELECT} members JOIN tables ON id = table_id WHERE user_id = ? AND NOT closed"
        return await self._readable(await self._database.rows(sql, user_id))

    async def last_finished_by(self, user_id: int, channel_id: int) -> Table | None:
        """In this channel or in private. A private game's channel has the game's own id."""
        rows = await self._database.rows(
            f"{SELECT} members JOIN tables ON id = table_id WHERE user_id = ? AND closed"
            " AND channel_id IN (?, id) ORDER BY changed_at DESC LIMIT ?",
            user_id,
            channel_id,
            LATEST_SEARCHED,
        )
        return next((table for table, _ in await self._readable(rows) if table.game), None)

    async def open_tables_on(self, guild_id: int) -> list[Stored[Table]]:
        return await self._readable(
            await self._database.rows(f"{SELECT} tables WHERE guild_id = ? AND closed = ?", guild_id, False)
        )

    async def open_table_ids(self) -> list[tuple[int, int]]:
        """Each with its server's."""
        return await self._database.rows("SELECT id, guild_id FROM tables WHERE NOT closed")

    async def changes(self, table_id: int, since: int = 0) -> list[Change]:
        async with self._database.session() as session:
            return await facts.changes(session, table_id, since)

    async def record(self, table_id: int) -> list[str]:
        """The game's events as they were stored, whether or not this release knows them."""
        async with self._database.session() as session:
            return [event for _, _, event in await archives.events_of(session, table_id)]

    async def deadlines(self, shards: Shards, most: int) -> dict[int, datetime]:
        """The earliest deadlines of these shards' tables."""
        rows = await self._database.rows(
            f"SELECT id, deadline FROM tables WHERE deadline IS NOT NULL AND {in_shards(shards)}"
            " ORDER BY deadline LIMIT ?",
            most,
        )
        return {table_id: moment(seconds) for table_id, seconds in rows}

    async def latest_change(self, shards: Shards) -> datetime | None:
        """Among these shards' tables that are waiting for something."""
        [(seconds,)] = await self._database.rows(
            f"SELECT max(changed_at) FROM tables WHERE deadline IS NOT NULL AND {in_shards(shards)}"
        )
        return moment(seconds) if seconds else None

    @staticmethod
    async def _add_past(session: Session, table: Table, happened: Sequence[Fact]) -> None:
        await facts.add(session, table.id, table.version, happened)
        await usage.count(session, table, happened)
        if happened and isinstance(table.phase, Over):
            await archives.pack(session, table.id)
            if table.terms.daily:
                await dailies.count(session, table, table.phase)

    async def _decoded(self, table_id: int, state: str, displays: str, closed: bool) -> Stored[Table]:
        try:
            stored = Stored(await self._boards.decoded(state), _displays_decoder.decode(displays))
        except (ValueError, LookupError, TypeError, msgspec.DecodeError) as error:
            raise Unreadable(table_id) from error
        if stored.table.is_closed != closed:
            # It was closed because its events cannot be read.
            raise Unreadable(table_id)
        return stored

    async def _readable(self, rows: Iterable[tuple[int, str, str, bool]]) -> list[Stored[Table]]:
        tables = []
        for row in rows:
            with suppress(Unreadable):
                tables.append(await self._decoded(*row))
        return tables


def changing_columns(stored: Stored[Table]) -> tuple[object, ...]:
    table, due_at = stored.table, stored.due_at
    return (
        table.place.channel_id,
        table.is_closed,
        isinstance(table.phase, Shelved),
        isinstance(table.phase, Cancelled) or (table.is_closed and not table.terms.is_kept),
        table.version,
        due_at.timestamp() if due_at else None,
        table.changed_at.timestamp(),
        boards.encoded(table),
        msgspec.json.encode(stored.displays).decode(),
    )


async def _update(session: Session, stored: Stored[Table], version_read: int) -> None:
    await session.require(
        f"{UPDATE} AND version = ? RETURNING id",
        *changing_columns(stored),
        stored.table.id,
        version_read,
        otherwise=f"table {stored.table.id} has changed since it was read",
    )


async def _add_members(
    session: Session, table_id: int, user_ids: Iterable[int], happened: Sequence[Fact]
) -> None:
    """Erasure finds a person's tables by these rows, so they cover whoever a fact names too."""
    named = (person.id for fact in happened if isinstance(fact, Note) for person in fact.people)
    rows = [(user_id, table_id) for user_id in {*user_ids, *named}]
    await session.run_many(
        "INSERT INTO members (user_id, table_id) VALUES (?, ?) ON CONFLICT DO NOTHING", rows
    )
