"""A large SQLite database, quickly: a sample of games goes through the store, and SQL copies the rest."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from msgspec.structs import replace

from bot.display.model import Current, Display, Posted
from bot.service.scenes import page_of
from bot.store import Store
from bot.store.stored import Stored
from bot.table.timers import Pace
from tests.rig.positions import Position, mid_game, positions_in
from tests.rig.stage import NAMES, table_for
from tests.rig.stand_in import nth_guild_id
from tests.rig.world import User, snowflake

SAMPLE = 60
# With room to spare, for checking the disk beforehand.
BYTES_A_GAME, BYTES_AN_OPEN_GAME = 20_000, 90_000


async def store_sample(path: Path, is_open: bool) -> list[int]:
    """Finished games, or open ones that are played by post and have hours to go."""
    store, ids = Store(str(path)), []
    await store.open()
    for number in range(SAMPLE):
        seed, players = f"stored/{number}", 2 + number % 3
        position = mid_game(seed, players) if is_open else _last(seed, players)
        people = {colour: User(snowflake(), NAMES[colour]) for colour in position.game.seats}
        table = table_for(position, nth_guild_id(0), snowflake(), people, Pace.POST)
        posted = Posted(snowflake(), page_of(table))
        display = Display(table.place, table.options.language, Current(), posted, page_since=1)
        if is_open:
            table = replace(table, deadline=datetime.now(UTC) + timedelta(hours=20))
        await store.add(Stored(table, (display,)), position.events)
        ids.append(table.id)
    await store.close()
    return ids


def copy_games(path: Path, sample: Sequence[int], games: int, servers: int) -> None:
    generator = Random(f"{sample[0]} {games}")
    ids = sorted(generator.getrandbits(63) for _ in range(games))
    copies = [
        (table_id, generator.choice(sample), nth_guild_id(generator.randrange(servers)), snowflake())
        for table_id in ids
    ]
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        for pragma in ("journal_mode = OFF", "synchronous = OFF", "cache_size = -200000"):
            database.execute(f"PRAGMA {pragma}")
        database.execute("BEGIN")
        database.execute("CREATE TEMP TABLE copies (id, source, guild_id, channel_id)")
        database.executemany("INSERT INTO copies VALUES (?, ?, ?, ?)", copies)
        moved = {column: f"copies.{column}" for column in ("id", "guild_id", "channel_id")}
        paths = (
            "'$.id', copies.id, '$.place.guild_id', copies.guild_id, '$.place.channel_id', copies.channel_id"
        )
        _copy_rows(database, "tables", "id", moved | {"state": f"json_set(state, {paths})"})
        for name in ("members", "events", "archives"):
            _copy_rows(database, name, "table_id", {"table_id": "copies.id"})
        database.execute("COMMIT")
        database.execute("PRAGMA journal_mode = WAL")


def _copy_rows(database: sqlite3.Connection, name: str, key: str, changed: dict[str, str]) -> None:
    # Reading from the table that is being written would make SQLite buffer every new row first.
    database.execute(
        f"CREATE TEMP TABLE sample AS SELECT * FROM {name} WHERE {key} IN (SELECT source FROM copies)"
    )
    database.execute(f"CREATE INDEX temp.sources ON sample ({key})")
    columns = [column for _, column, *_ in database.execute(f"PRAGMA table_info({name})")]
    values = ", ".join(changed.get(column, f"sample.{column}") for column in columns)
    database.execute(
        f"INSERT INTO {name} SELECT {values} FROM copies CROSS JOIN sample ON sample.{key} = source"
    )
    database.execute("DROP TABLE sample")


def _last(seed: str, players: int) -> Position:
    *_, last = positions_in(seed, players)
    return last
