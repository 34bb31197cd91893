"""The schema, as numbered steps. A released step never changes: add another."""

from bot.store.sqlite import Session, StoreError

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE tables (
            id BIGINT PRIMARY KEY,
            guild_id BIGINT NOT NULL,
            channel_id BIGINT NOT NULL,
            closed BOOLEAN NOT NULL,
            version INTEGER NOT NULL,
            deadline DOUBLE PRECISION,
            state TEXT NOT NULL
        )""",
        "CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed",
        "CREATE INDEX deadlines ON tables (deadline) WHERE deadline IS NOT NULL",
        """CREATE TABLE events (
            table_id BIGINT NOT NULL,
            version INTEGER NOT NULL,
            position INTEGER NOT NULL,
            event TEXT NOT NULL,
            PRIMARY KEY (table_id, version, position)
        )""",
    ),
)


async def migrate(session: Session) -> None:
    await session.rows("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
    version = (await session.rows("SELECT max(version) FROM schema_version"))[0][0] or 0
    if version > len(MIGRATIONS):
        raise StoreError(f"it is from a newer release (schema {version}; this one knows {len(MIGRATIONS)})")
    for step in MIGRATIONS[version:]:
        for statement in step:
            await session.rows(statement)
    # Written at every start, which proves that the database can be written.
    await session.rows("DELETE FROM schema_version")
    await session.rows("INSERT INTO schema_version VALUES (?)", len(MIGRATIONS))
