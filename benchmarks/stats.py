"""`hotels stats` with 100,000 stored games against 1,000: `python -m benchmarks.stats`."""

import asyncio
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from benchmarks import filling
from bot.host.oversight import visiting
from bot.store.usage import ADD

FEW, MANY = 1_000, 100_000
GAMES_A_PERSON, GAMES_A_DAY, GAMES_A_SERVER = 5, 100, 100
TODAY = datetime.now(UTC).date()


def filled(path: Path, games: int) -> Path:
    """The people, the servers and the days that were counted all grow with the games."""
    sample = asyncio.run(filling.store_sample(path, is_open=False))
    filling.copy_games(path, sample, games, servers=games // GAMES_A_SERVER)
    days = [TODAY.toordinal() - back for back in range(games // GAMES_A_DAY)]
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("INSERT OR IGNORE INTO servers (guild_id) SELECT guild_id FROM tables")
        people = [(user,) for user in range(games // GAMES_A_PERSON)]
        database.executemany("INSERT INTO players (user_id) VALUES (?)", people)
        database.executemany(ADD, [(day, name, GAMES_A_DAY) for day in days for name in ("day", "week")])
    return path


def whole_command(path: Path) -> None:
    command = [sys.executable, "-c", "from bot.cli import app; app(['stats'])"]
    subprocess.run(command, env=os.environ | {"HOTELS_DATABASE": str(path)}, check=True, capture_output=True)


def reading_alone(path: Path) -> None:
    async def read() -> None:
        async with visiting(str(path), read_only=True) as store:
            await store.usage.figures(TODAY)

    asyncio.run(read())


def compare(name: str, work: Callable[[Path], None], paths: list[Path], repeats: int) -> None:
    seconds: dict[Path, list[float]] = {path: [] for path in paths}
    for path in paths * repeats:
        start = time.perf_counter()
        work(path)
        seconds[path].append(time.perf_counter() - start)
    few, many = map(median, seconds.values())
    print(f"{name:<20} {few * 1e3:.1f} ms, then {many * 1e3:.1f} ms: {many / few:.2f}×")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        databases = [filled(Path(scratch, f"{games}.db"), games) for games in (FEW, MANY)]
        print(f"With {FEW:,} games stored, then {MANY:,}")
        compare("The whole command", whole_command, databases, 5)
        compare("Opening and reading", reading_alone, databases, 100)
