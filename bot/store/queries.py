"""The SQL. A table is one JSON value, beside the few columns that it is looked up by."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import groupby
from operator import itemgetter

import msgspec
from msgspec.structs import replace

from bot.store.migrations import migrate
from bot.store.sqlite import Sqlite, StoreError
from bot.tables.table import Chapter, Table
from engine.events import Event
from engine.record import decode_event, encode_event

_table_decoder = msgspec.json.Decoder(Table)


class Store:
    def __init__(self, location: str) -> None:
        self._location = location
        self._database = Sqlite(location)

    async def open(self) -> None:
        if "://" in self._location:
            # Not echoed: a URL may hold a password.
            raise StoreError("HOTELS_DATABASE is a URL, and this release needs the path of a SQLite file")
        try:
            await self._database.connect()
            async with self._database.transaction() as session:
                await migrate(session)
            await self._database.tune()
        except StoreError as error:
            await self.close()
            raise StoreError(
                f"cannot use the database {self._location} (HOTELS_DATABASE): {error}"
            ) from error

    async def close(self) -> None:
        await self._database.close()

    async def add(self, table: Table) -> bool:
        """Store a new table, unless its channel has an open one."""
        async with self._database.transaction() as session:
            added = await session.rows(
                "INSERT INTO tables (id, guild_id, channel_id, closed, version, deadline, state)"
                " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
                table.id,
                table.guild_id,
                table.channel_id,
                *_changing_columns(table),
            )
        return bool(added)

    async def save(self, table: Table, events: Sequence[Event] = ()) -> Table:
        """Store the next version and its events, if the stored version is still the one that was read."""
        saved = replace(table, version=table.version + 1)
        async with self._database.transaction() as session:
            if not await session.rows(
                "UPDATE tables SET closed = ?, version = ?, deadline = ?, state = ?"
                " WHERE id = ? AND version = ? RETURNING id",
                *_changing_columns(saved),
                table.id,
                table.version,
            ):
                raise StoreError(f"table {table.id} has changed since it was read")
            if events:
                await session.run_many(
                    "INSERT INTO events (table_id, version, position, event) VALUES (?, ?, ?, ?)",
                    [
                        (table.id, saved.version, index, encode_event(event))
                        for index, event in enumerate(events)
                    ],
                )
        return saved

    async def table(self, table_id: int) -> Table | None:
        return await self._one_table("SELECT state FROM tables WHERE id = ?", table_id)

    async def open_table_in(self, channel_id: int) -> Table | None:
        return await self._one_table(
            "SELECT state FROM tables WHERE channel_id = ? AND NOT closed", channel_id
        )

    async def chapters(self, table_id: int, since: int = 0) -> list[Chapter]:
        async with self._database.session() as session:
            rows = await session.rows(
                "SELECT version, event FROM events WHERE table_id = ? AND version >= ?"
                " ORDER BY version, position",
                table_id,
                since,
            )
        return [
            Chapter(version, [decode_event(event) for _, event in group])
            for version, group in groupby(rows, itemgetter(0))
        ]

    async def deadlines(self) -> list[tuple[int, datetime]]:
        async with self._database.session() as session:
            rows = await session.rows("SELECT id, deadline FROM tables WHERE deadline IS NOT NULL")
        return [(table_id, datetime.fromtimestamp(seconds, UTC)) for table_id, seconds in rows]

    async def _one_table(self, sql: str, key: int) -> Table | None:
        async with self._database.session() as session:
            rows = await session.rows(sql, key)
        return _table_decoder.decode(rows[0][0]) if rows else None


def _changing_columns(table: Table) -> tuple[object, ...]:
    deadline = table.deadline.timestamp() if table.deadline else None
    return table.closed, table.version, deadline, msgspec.json.encode(table).decode()
