"""What the SQL needs of a driver. Statements are written once, with `?` for each value."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager
from datetime import UTC, datetime
from typing import Any, Protocol

import msgspec

ROWS_IN_A_BATCH = 1_000


class StoreError(Exception):
    """The database could not do what was asked. It is unchanged, unless this is a `StoreUnsure`."""


class StoreUnsure(StoreError):
    """Something may be stored: a write was sent and never answered, or came before the step that failed."""


class Unreadable(Exception):
    """A stored game is damaged."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"table {table_id} cannot be read")
        self.table_id = table_id


class Queryable(Protocol):
    """A database, which runs each statement by itself, or a transaction's session."""

    async def rows(self, sql: str, *values: object) -> list[Any]: ...


class Session(Queryable, Protocol):
    async def run_many(self, sql: str, rows: Sequence[tuple[object, ...]]) -> None: ...


class BulkSession(Session, Protocol):
    """For work on the whole database, which has no time limit."""

    async def table_names(self) -> list[str]:
        """In the order in which they were created."""

    def read(self, table: str, columns: Sequence[str]) -> AsyncIterator[list[Any]]:
        """Every row, in batches."""

    async def write(self, table: str, columns: Sequence[str], rows: Sequence[Any]) -> None:
        """Add rows that either driver has read."""


class Database(Queryable, Protocol):
    async def connect(self, read_only: bool = False) -> None: ...

    async def tune(self, was_rewritten: bool) -> None:
        """Called once the database is known to be ours."""

    async def examine(self) -> None:
        """Without writing, raise `StoreError` for whatever would keep the bot from using it."""

    async def scrub(self) -> None:
        """Remove from the files what has been deleted, as far as the driver can. It never fails."""

    async def purge(self) -> None:
        """Scrub, and also remove any stray copy of what has been deleted. It costs far more."""

    async def close(self) -> None: ...

    def transaction(self) -> AbstractAsyncContextManager[Session]:
        """Use only its session inside it: on SQLite, anything else would wait for it to end."""

    def maintenance(self) -> AbstractAsyncContextManager[BulkSession]:
        """A transaction that only one process at a time can be in."""

    def snapshot(self) -> AbstractAsyncContextManager[BulkSession]:
        """The database as it stood at one moment, while others go on writing."""


class Part:
    """One part of the store."""

    def __init__(self, database: Database) -> None:
        self._database = database


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def quoted(*names: str) -> str:
    """Tables or columns, as SQL names them."""
    return ", ".join('"' + name.replace('"', '""') + '"' for name in names)


async def schema_version(session: BulkSession) -> int:
    """0 if the bot has never opened this database."""
    if "schema_version" not in await session.table_names():
        return 0
    return int((await session.rows("SELECT max(version) FROM schema_version"))[0][0] or 0)


async def count_rows(session: Queryable, table: str) -> int:
    return int((await session.rows(f"SELECT count(*) FROM {quoted(table)}"))[0][0])
