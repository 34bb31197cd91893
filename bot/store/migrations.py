"""The schema, as numbered steps. A released step never changes: add another."""

import json
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

from bot.league.seasons import name_key
from bot.store import schema_3
from bot.store.database import BulkSession, Session, StoreError, schema_version
from bot.store.upgrade import upgrade_tables


async def _list_members(session: Session) -> None:
    for table_id, state in await session.rows("SELECT id, state FROM tables"):
        try:
            table = json.loads(state)
            users = {table["host_id"], *(seat["occupant"].get("id") for seat in table["seats"])} - {None}
        except (ValueError, LookupError, TypeError):
            # One unreadable game must not keep the others from opening.
            continue
        await session.run_many("INSERT INTO members VALUES (?, ?)", [(user, table_id) for user in users])


async def _key_names(session: Session) -> None:
    rows = await session.rows("SELECT standing, guild_id, user_id FROM standings")
    keyed = [(name_key(json.loads(standing).get("name", "")), *key) for standing, *key in rows]
    await session.run_many("UPDATE standings SET name_key = ? WHERE guild_id = ? AND user_id = ?", keyed)


MIGRATIONS: tuple[tuple[str | Callable[[Session], Awaitable[None]], ...], ...] = (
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
    (
        """CREATE TABLE members (
            user_id BIGINT NOT NULL,
            table_id BIGINT NOT NULL,
            PRIMARY KEY (user_id, table_id)
        )""",
        "CREATE INDEX members_of_a_table ON members (table_id)",
        _list_members,
        "CREATE INDEX tables_of_a_server ON tables (guild_id, closed)",
        """CREATE TABLE servers (
            guild_id BIGINT PRIMARY KEY,
            settings TEXT NOT NULL DEFAULT '{}',
            games BIGINT NOT NULL DEFAULT 0,
            left_at DOUBLE PRECISION
        )""",
        "INSERT INTO servers (guild_id) SELECT DISTINCT guild_id FROM tables",
        """CREATE TABLE results (
            guild_id BIGINT NOT NULL,
            number BIGINT NOT NULL,
            table_id BIGINT NOT NULL UNIQUE,
            ended_at DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (guild_id, number)
        )""",
        """CREATE TABLE standings (
            guild_id BIGINT NOT NULL,
            user_id BIGINT NOT NULL,
            rating INTEGER,
            standing TEXT NOT NULL,
            PRIMARY KEY (guild_id, user_id)
        )""",
        "CREATE INDEX leaderboards ON standings (guild_id, rating, user_id) WHERE rating IS NOT NULL",
        "CREATE INDEX standings_of_a_person ON standings (user_id)",
        "CREATE TABLE uncounted (table_id BIGINT PRIMARY KEY)",
        "INSERT INTO uncounted SELECT id FROM tables WHERE closed",
        "CREATE TABLE lessons (user_id BIGINT NOT NULL, topic TEXT NOT NULL, PRIMARY KEY (user_id, topic))",
        "CREATE TABLE unpinged (user_id BIGINT PRIMARY KEY)",
        "CREATE TABLE heartbeats (shard INTEGER PRIMARY KEY, at DOUBLE PRECISION NOT NULL)",
        """CREATE TABLE outages (
            shard INTEGER NOT NULL,
            began DOUBLE PRECISION NOT NULL,
            ended DOUBLE PRECISION NOT NULL
        )""",
        # Every open table now has a time at which it closes, and gets it when it is woken.
        "UPDATE tables SET deadline = 0 WHERE deadline IS NULL AND NOT closed",
    ),
    (
        "ALTER TABLE tables ADD COLUMN shelved BOOLEAN NOT NULL DEFAULT FALSE",
        "ALTER TABLE tables ADD COLUMN changed_at DOUBLE PRECISION",
        "ALTER TABLE tables ADD COLUMN delivery TEXT",
        "DROP INDEX one_table_a_channel",
        "CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed AND NOT shelved",
        # The scheduler's queries are answered from this index alone.
        "DROP INDEX deadlines",
        "CREATE INDEX deadlines ON tables (deadline, guild_id, changed_at, id) WHERE deadline IS NOT NULL",
        """CREATE TABLE facts (
            table_id BIGINT NOT NULL,
            version INTEGER NOT NULL,
            position INTEGER NOT NULL,
            fact TEXT NOT NULL,
            PRIMARY KEY (table_id, version, position)
        )""",
        "CREATE TABLE boards (digest TEXT PRIMARY KEY, board TEXT NOT NULL)",
        "CREATE TABLE archives (table_id BIGINT PRIMARY KEY, events BYTEA NOT NULL)",
        "ALTER TABLE standings ADD COLUMN name_key TEXT",
        _key_names,
        "CREATE INDEX namesakes ON standings (guild_id, name_key)",
        """CREATE TABLE season_standings (
            guild_id BIGINT NOT NULL,
            month INTEGER NOT NULL,
            user_id BIGINT NOT NULL,
            rating INTEGER NOT NULL,
            standing TEXT NOT NULL,
            PRIMARY KEY (guild_id, month, user_id)
        )""",
        "CREATE INDEX season_leaderboards ON season_standings (guild_id, month, rating, user_id)",
        "CREATE INDEX seasons_of_a_person ON season_standings (user_id)",
        """CREATE TABLE seasons (
            guild_id BIGINT NOT NULL,
            month INTEGER NOT NULL,
            rating INTEGER NOT NULL,
            PRIMARY KEY (guild_id, month)
        )""",
        """CREATE TABLE tournaments (
            id BIGINT PRIMARY KEY,
            guild_id BIGINT NOT NULL,
            channel_id BIGINT NOT NULL,
            closed BOOLEAN NOT NULL,
            version INTEGER NOT NULL,
            deadline DOUBLE PRECISION,
            state TEXT NOT NULL,
            delivery TEXT NOT NULL
        )""",
        "CREATE UNIQUE INDEX one_tournament_a_channel ON tournaments (channel_id) WHERE NOT closed",
        "CREATE INDEX tournament_deadlines ON tournaments (deadline) WHERE deadline IS NOT NULL",
        "CREATE INDEX tournaments_of_a_server ON tournaments (guild_id, closed)",
        """CREATE TABLE entrants (
            user_id BIGINT NOT NULL,
            tournament_id BIGINT NOT NULL,
            PRIMARY KEY (user_id, tournament_id)
        )""",
        "CREATE INDEX entrants_of_a_tournament ON entrants (tournament_id)",
        "CREATE TABLE secrets (name TEXT PRIMARY KEY, secret TEXT NOT NULL)",
        """CREATE TABLE dailies (
            user_id BIGINT NOT NULL,
            day INTEGER NOT NULL,
            table_id BIGINT NOT NULL UNIQUE,
            place INTEGER,
            worth BIGINT,
            PRIMARY KEY (user_id, day)
        )""",
        """CREATE TABLE daily_entries (
            guild_id BIGINT NOT NULL,
            day INTEGER NOT NULL,
            user_id BIGINT NOT NULL,
            PRIMARY KEY (guild_id, day, user_id)
        )""",
        "CREATE INDEX daily_entries_of_a_person ON daily_entries (user_id)",
    ),
    (
        "CREATE TABLE bars (scope BIGINT NOT NULL, digest TEXT NOT NULL, PRIMARY KEY (scope, digest))",
        "ALTER TABLE tables ADD COLUMN disposable BOOLEAN NOT NULL DEFAULT FALSE",
        """UPDATE tables SET disposable = TRUE WHERE closed AND (state LIKE '%"phase":{"type":"cancelled"%'
            OR (state LIKE '%"place":{"type":"private"%' AND state NOT LIKE '%"daily":{%'))""",
        "CREATE INDEX disposable_tables ON tables (changed_at) WHERE disposable",
        # Hints were on unless turned off, so no lobby had chosen them over a rating.
        """UPDATE tables SET state = replace(state, '"hints":true', '"hints":null')
            WHERE NOT closed AND state LIKE '%"phase":{"type":"lobby"%'""",
        "CREATE TABLE people (user_id BIGINT PRIMARY KEY, settings TEXT NOT NULL)",
        """INSERT INTO people (user_id, settings) SELECT user_id, '{"pings":false}' FROM unpinged""",
        "DROP TABLE unpinged",
        """CREATE TABLE reviewed_games (
            user_id BIGINT NOT NULL,
            table_id BIGINT NOT NULL,
            played_at DOUBLE PRECISION NOT NULL,
            costs TEXT NOT NULL,
            PRIMARY KEY (user_id, table_id)
        )""",
        "CREATE INDEX readers_of_a_review ON reviewed_games (table_id)",
        """CREATE TABLE mistakes (
            user_id BIGINT NOT NULL,
            table_id BIGINT NOT NULL,
            decision INTEGER NOT NULL,
            cost DOUBLE PRECISION NOT NULL,
            times_set INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (user_id, table_id, decision)
        )""",
        "CREATE INDEX mistakes_of_a_table ON mistakes (table_id)",
        "CREATE TABLE puzzle_ratings (user_id BIGINT PRIMARY KEY, rating INTEGER NOT NULL)",
        """CREATE TABLE puzzles_seen (
            user_id BIGINT NOT NULL,
            puzzle BIGINT NOT NULL,
            PRIMARY KEY (user_id, puzzle)
        )""",
        """CREATE TABLE channel_answers (
            guild_id BIGINT NOT NULL,
            message_id BIGINT NOT NULL,
            user_id BIGINT NOT NULL,
            solved BOOLEAN NOT NULL,
            PRIMARY KEY (message_id, user_id)
        )""",
        "CREATE INDEX channel_answers_of_a_person ON channel_answers (user_id)",
        "ALTER TABLE tables RENAME COLUMN delivery TO displays",
        "ALTER TABLE tournaments RENAME COLUMN delivery TO displays",
        schema_3.give_displays,
        """CREATE TABLE tallies (
            day INTEGER NOT NULL,
            name TEXT NOT NULL,
            amount BIGINT NOT NULL,
            PRIMARY KEY (day, name)
        )""",
        """CREATE TABLE players (
            user_id BIGINT PRIMARY KEY,
            last_day INTEGER NOT NULL DEFAULT 0,
            games BIGINT NOT NULL DEFAULT 0
        )""",
        # Whoever was here before the counting began is no newcomer.
        "INSERT INTO players (user_id, games) SELECT DISTINCT user_id, 2 FROM members",
        "CREATE TABLE barred (digest TEXT PRIMARY KEY)",
        "ALTER TABLE servers ADD COLUMN season INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN is_voided BOOLEAN NOT NULL DEFAULT FALSE",
        """CREATE TABLE season_games (
            guild_id BIGINT NOT NULL,
            month INTEGER NOT NULL,
            number BIGINT NOT NULL,
            channel_id BIGINT NOT NULL,
            counted TEXT NOT NULL,
            PRIMARY KEY (guild_id, month, number)
        )""",
        """CREATE TABLE season_players (
            guild_id BIGINT NOT NULL,
            month INTEGER NOT NULL,
            slot BIGINT NOT NULL,
            user_id BIGINT,
            began TEXT NOT NULL,
            PRIMARY KEY (month, guild_id, slot)
        )""",
        "CREATE UNIQUE INDEX slots_of_a_person ON season_players (user_id, guild_id, month)",
        "ALTER TABLE members ADD COLUMN played TEXT",
        "ALTER TABLE dailies ADD COLUMN shared BOOLEAN NOT NULL DEFAULT FALSE",
        "CREATE INDEX dailies_by_worth ON dailies (day, worth)",
        "ALTER TABLE people ADD COLUMN remind_at DOUBLE PRECISION",
        "CREATE INDEX people_to_remind ON people (remind_at) WHERE remind_at IS NOT NULL",
    ),
)


# Before this schema, a table's JSON was in the format of `schema_2.py`.
FIRST_WITH_PHASES = 3


async def migrate(session: BulkSession, now: datetime | None = None) -> bool:
    """Whether a release's games were rewritten, which leaves most of their room free."""
    await session.rows("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
    version = await schema_version(session)
    if version > len(MIGRATIONS):
        raise StoreError(f"it is from a newer release (schema {version}; this one knows {len(MIGRATIONS)})")
    for step in MIGRATIONS[version:]:
        for statement in step:
            await (session.rows(statement) if isinstance(statement, str) else statement(session))
    if version < FIRST_WITH_PHASES:
        # It writes today's format, so it follows every step.
        await upgrade_tables(session, now or datetime.now(UTC))
    # Written at every start, which proves that the database can be written.
    await session.rows("DELETE FROM schema_version")
    await session.rows("INSERT INTO schema_version VALUES (?)", len(MIGRATIONS))
    return 0 < version < FIRST_WITH_PHASES
