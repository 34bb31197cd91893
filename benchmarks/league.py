"""The league's commands with 100,000 stored games against 1,000: `python -m benchmarks.league`."""

import asyncio
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import msgspec

from benchmarks import filling
from bot.host.client import system_clock
from bot.league.seasons import name_key
from bot.league.standings import Standing
from bot.service.past import NEWEST, Past
from bot.store import Store
from bot.views.pages import league
from bot.views.pages.leaderboard import private_page
from bot.views.pages.league import GAMES_A_PAGE
from data.catalogue import catalogue
from tests.rig.stand_in import nth_guild_id

FEW, MANY = 1_000, 100_000
GAMES_A_PERSON = 5
REPEATS = 300
GUILD = nth_guild_id(0)


async def filled(path: Path, games: int) -> Store:
    """The worst case: every game was played in the one server that is asked about."""
    filling.copy_games(path, await filling.store_sample(path, is_open=False), games, servers=1)
    generator = Random(games)
    people = [
        Standing(f"Player {user}", 9, 3, 9, 3, generator.gauss(25, 5), 4, {"royal": 900}, 900)
        for user in range(games // GAMES_A_PERSON)
    ]
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("INSERT INTO results SELECT guild_id, row_number() OVER (), id, 0, 0 FROM tables")
        rows = [
            (GUILD, user, s.rating, msgspec.json.encode(s).decode(), name_key(s.name))
            for user, s in enumerate(people)
        ]
        database.executemany("INSERT INTO standings VALUES (?, ?, ?, ?, ?)", rows)
    store = Store(str(path))
    await store.open()
    return store


def requests(store: Store, games: int, generator: Random) -> dict[str, Callable[[], Awaitable[object]]]:
    """Each command's whole answer, from the queries to the words, for someone chosen at random."""
    user_id, say = generator.randrange(games // GAMES_A_PERSON), catalogue()
    past = Past(store, system_clock())

    async def leaderboard() -> object:
        return private_page(await past.leaderboard(GUILD, user_id), say)

    async def stats() -> object:
        return league.stats(await past.standing(GUILD, user_id), f"Player {user_id}", say)

    async def history(up_to: int = NEWEST) -> object:
        return league.history(await past.history(GUILD, up_to, GAMES_A_PAGE), up_to, say)

    return {
        "leaderboard": leaderboard,
        "stats": stats,
        "history": history,
        "history, any page": partial(history, generator.randint(GAMES_A_PAGE, games)),
    }


async def run(folder: Path) -> None:
    stores = {games: await filled(folder / f"{games}.db", games) for games in (FEW, MANY)}
    seconds: dict[str, dict[int, list[float]]] = {}
    generator = Random(0)
    for _ in range(REPEATS):
        for games, store in stores.items():
            for name, answer in requests(store, games, generator).items():
                start = time.perf_counter()
                await answer()
                seconds.setdefault(name, {}).setdefault(games, []).append(time.perf_counter() - start)
    print(f"With {FEW:,} games stored, then {MANY:,}")
    for name, timings in seconds.items():
        few, many = median(timings[FEW]), median(timings[MANY])
        print(f"{name:<18} {few * 1e3:.2f} ms, then {many * 1e3:.2f} ms: {many / few:.2f}×")
    for store in stores.values():
        await store.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if shutil.disk_usage(scratch).free < (needed := (FEW + MANY) * filling.BYTES_A_GAME):
            sys.exit(f"this needs {needed / 1e9:.0f} GB in {scratch}")
        asyncio.run(run(Path(scratch)))
