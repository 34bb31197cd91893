"""Tables, and what is stored with each change to one."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime

import msgspec
from msgspec.structs import replace

from bot.display.model import Display
from bot.league.outcome import Outcome
from bot.store import archives, bars, boards, dailies, facts, league, usage
from bot.store.clauses import ADD_SERVER, in_shards
from bot.store.database import Database, Session, Unreadable, moment
from bot.store.shards import Shards
from bot.store.stored import Stored
from bot.store.subjects import Columns, Subjects, shared_columns
from bot.table.facts import Change, Fact, Note
from bot.table.model import Cancelled, Over, Shelved, Table

_displays_decoder = msgspec.json.Decoder(tuple[Display, ...])

LATEST_SEARCHED = 5
SELECT = "SELECT id, state, displays, closed FROM"


class Tables(Subjects):
    KEPT_IN = "tables"

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._boards = boards.Boards(database)

    async def add(self, stored: Stored[Table], happened: Sequence[Fact] = ()) -> bool:
        """Store a new table, unless its channel has an open one. What has happened so far is version 0."""
        table = stored.table
        async with self._database.transaction() as session:
            if not await self._insert(session, table, changing_columns(stored)):
                return False
            if table.terms.league:
                await session.rows(ADD_SERVER, table.place.guild_id)
            await self._add_past(session, replace(table, version=0), happened, table.user_ids)
        return True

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
            await self._update(session, table, changing_columns(saved))
            await self._add_past(session, saved.table, happened, joined)
            if table.is_closed:
                await bars.end(session, table.id)
            if outcome:
                await league.count(session, table, outcome)
        return saved

    async def amend(self, stored: Stored[Table]) -> None:
        """Store its displays and its timers. Nothing has happened, so its version stays."""
        await self._update(self._database, stored.table, changing_columns(stored))

    async def close_unreadable(self, table_id: int) -> None:
        """Free the channel of a table that cannot be read, and keep the rest for whoever can mend it."""
        await self._database.rows("UPDATE tables SET closed = TRUE, deadline = NULL WHERE id = ?", table_id)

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
        return await facts.changes(self._database, table_id, since)

    async def record(self, table_id: int) -> list[str]:
        """The game's events as they were stored, whether or not this release knows them."""
        return [event for _, _, event in await archives.events_of(self._database, table_id)]

    async def latest_change(self, shards: Shards) -> datetime | None:
        """Among these shards' tables that are waiting for something."""
        [(seconds,)] = await self._database.rows(
            f"SELECT max(changed_at) FROM tables WHERE deadline IS NOT NULL AND {in_shards(shards)}"
        )
        return moment(seconds) if seconds else None

    async def _add_past(
        self, session: Session, table: Table, happened: Sequence[Fact], joined: Iterable[int]
    ) -> None:
        # Erasure finds a person's tables by these rows, so they cover whoever a fact names too.
        named = (person.id for fact in happened if isinstance(fact, Note) for person in fact.people)
        await session.run_many(
            "INSERT INTO members (user_id, table_id) VALUES (?, ?) ON CONFLICT DO NOTHING",
            [(user_id, table.id) for user_id in {*joined, *named}],
        )
        await self._boards.keep(session, table)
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


def changing_columns(stored: Stored[Table]) -> Columns:
    table = stored.table
    return shared_columns(stored) | {
        "shelved": isinstance(table.phase, Shelved),
        "disposable": isinstance(table.phase, Cancelled) or (table.is_closed and not table.terms.is_kept),
        "changed_at": table.changed_at.timestamp(),
        "state": boards.encoded(table),
    }
