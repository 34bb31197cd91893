"""What the SQL needs of a driver. Statements are written once, with `?` for each value."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

ROWS_IN_A_BATCH = 1_000


class StoreError(Exception):
    """The database could not do what was asked. It is unchanged, unless this is a `StoreUnsure`."""


class StoreUnsure(StoreError):
    """The commit was sent and never answered: the transaction is stored whole, or not at all."""


class Unreadable(Exception):
    """A stored game is damaged."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"table {table_id} cannot be read")
        self.table_id = table_id


class Session(Protocol):
    async def rows(self, sql: str, *values: object) -> list[Any]: ...

    async def run_many(self, sql: str, rows: Sequence[tuple[object, ...]]) -> None: ...

    async def require(self, sql: str, *values: object, otherwise: str) -> None:
        """Raise `StoreError(otherwise)` unless it gives a row."""
        if not await self.rows(sql, *values):
            raise StoreError(otherwise)


class BulkSession(Session, Protocol):
    """For work on the whole database, which has no time limit."""

    async def table_names(self) -> list[str]:
        """In the order in which they were created."""

    async def column_names(self, table: str) -> list[str]: ...

    def read(self, table: str, columns: Sequence[str]) -> AsyncIterator[list[Any]]:
        """Every row, in batches."""

    async def write(self, table: str, columns: Sequence[str], rows: Sequence[Any]) -> None:
        """Add rows that either driver has read."""


class Database(Protocol):
    async def connect(self, read_only: bool = False) -> None: ...

    async def tune(self) -> None:
        """Called once the database is known to be ours."""

    async def examine(self) -> None:
        """Without writing, raise `StoreError` for whatever would keep the bot from using it."""

    async def scrub(self) -> None:
        """Remove from the files what has been deleted, as far as the driver can. It never fails."""

    async def purge(self) -> None:
        """Scrub, and also remove any stray copy of what has been deleted. It costs far more."""

    async def compact(self) -> None:
        """Give unused room back to the disk, as far as the driver can. It never fails."""

    async def close(self) -> None: ...

    def session(self) -> AbstractAsyncContextManager[Session]:
        """For reading, or for a write of one statement."""

    async def rows(self, sql: str, *values: object) -> list[Any]:
        """One statement, in a session of its own."""
        async with self.session() as session:
            return await session.rows(sql, *values)

    def transaction(self) -> AbstractAsyncContextManager[Session]:
        """Use no other session inside it: on SQLite, that would wait for this one to end."""

    def maintenance(self) -> AbstractAsyncContextManager[BulkSession]:
        """A transaction that only one process at a time can be in."""

    def snapshot(self) -> AbstractAsyncContextManager[BulkSession]:
        """The database as it stood at one moment, while others go on writing."""


def quoted(*names: str) -> str:
    """Tables or columns, as SQL names them."""
    return ", ".join('"' + name.replace('"', '""') + '"' for name in names)


async def schema_version(session: BulkSession) -> int:
    """0 if the bot has never opened this database."""
    if "schema_version" not in await session.table_names():
        return 0
    return int((await session.rows("SELECT max(version) FROM schema_version"))[0][0] or 0)


async def count_rows(session: Session, table: str) -> int:
    return int((await session.rows(f"SELECT count(*) FROM {quoted(table)}"))[0][0])
