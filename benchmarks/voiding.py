"""Play while the first of 100,000 games in one season is voided: `python -m benchmarks.voiding`."""

import argparse
import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles

import msgspec

from benchmarks import filling
from bot.league.recounting import Standings, counted
from bot.league.standings import Gain, Standing
from bot.store import Store
from bot.store.season_games import SLOTS_A_GAME, Game
from bot.table.result import Cause, Finish, Placing, Result
from bot.table.seats import FORGOTTEN
from engine.game import Colour

GUILD, MONTH = 1, 202601
BETWEEN_MOVES, QUIET_SECONDS = 0.02, 5


def fill(path: Path, games: int, people: int) -> None:
    """Games of four, among people drawn at random."""
    order = tuple(Finish(colour, 0) for colour in Colour)
    placings = tuple(Placing(FORGOTTEN, colour, rank, not rank) for rank, colour in enumerate(Colour))
    result, gains = Result(Cause.ROUND_LIMIT, 60, order, placings), [Gain({"royal": 900}, 900)] * len(order)
    generator, slots = Random(0), dict[int, int]()
    blank, began = (msgspec.json.encode(each).decode() for each in (Standing(), Standings()))
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("INSERT INTO servers (guild_id, season) VALUES (?, ?)", (GUILD, MONTH))
        for number in range(1, games + 1):
            users = enumerate(generator.sample(range(1, people + 1), len(order)))
            seated = [slots.setdefault(user, number * SLOTS_A_GAME + place) for place, user in users]
            game = msgspec.json.encode(counted(result, gains, seated)).decode()
            database.execute("INSERT INTO season_games VALUES (?, ?, ?, 1, ?)", (GUILD, MONTH, number, game))
        for user, slot in slots.items():
            database.execute(
                "INSERT INTO season_players VALUES (?, ?, ?, ?, ?)", (GUILD, MONTH, slot, user, began)
            )
            database.execute("INSERT INTO standings VALUES (?, ?, 0, ?, '')", (GUILD, user, blank))
            database.execute(
                "INSERT INTO season_standings VALUES (?, ?, ?, 0, ?)", (GUILD, MONTH, user, blank)
            )


async def waits(store: Store, table_id: int, until: asyncio.Future[object]) -> list[float]:
    """How long each move takes to load and store a table, from the moment at which it was due."""
    seconds = []
    while not until.done():
        due = time.perf_counter() + BETWEEN_MOVES
        await asyncio.sleep(BETWEEN_MOVES)
        if stored := await store.load(table_id):
            await store.save(stored)
        seconds.append(time.perf_counter() - due)
    return seconds


async def run(path: Path, games: int, people: int) -> None:
    table_id, *_ = await filling.store_sample(path, is_open=True)
    fill(path, games, people)
    store = Store(str(path))
    await store.open()
    for name, work in (
        ("Quiet", asyncio.sleep(QUIET_SECONDS)),
        ("Voiding", store.league.void(Game(GUILD, MONTH, 1))),
    ):
        began = time.perf_counter()
        seconds = await waits(store, table_id, asyncio.ensure_future(work))
        figures = (median(seconds), quantiles(seconds, n=100, method="inclusive")[-1], max(seconds))
        shown = " / ".join(f"{figure * 1e3:.0f}" for figure in figures)
        print(f"{name}, {time.perf_counter() - began:.0f} s: median / 99th / longest move {shown} ms")
    await store.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--people", type=int, default=2_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(run(Path(scratch) / "hotels.db", options.games, options.people))
