import asyncio
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import aiosqlite
import pytest

from bot.store import Store, StoreError, sqlite
from bot.table.facts import PricedMove, Undone
from bot.table.seats import Who
from engine.actions import EndTurn
from engine.events import BidPlaced
from tests.positions import RED
from tests.tables import ANN, stored

TABLE = stored()


@pytest.fixture
def location(monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_TIMEOUT_SECONDS", 0.01)
    return "hotels.db"


def count_trips(monkeypatch):
    """The store sends everything to the thread through this one call."""
    trips, send = [], aiosqlite.Connection.execute_fetchall
    monkeypatch.setattr(
        aiosqlite.Connection, "execute_fetchall", lambda *call: trips.append(call) or send(*call)
    )
    return trips


def test_the_database_is_in_wal_mode(store):
    with closing(sqlite3.connect("hotels.db")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


async def test_a_locked_file_refuses_a_move_and_takes_it_once_unlocked(store):
    await store.add(TABLE)
    with closing(sqlite3.connect("hotels.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            await store.save(TABLE)
        assert await store.load(1) == TABLE
    assert await store.save(TABLE) == await store.load(1)


async def test_a_full_disk_refuses_a_move_and_takes_it_once_there_is_room(store):
    async def allow(pages):
        async with store._database.session() as session:
            await session.rows(f"PRAGMA max_page_count = {pages}")

    bids = [BidPlaced(RED, 50)] * 1_000
    await store.add(TABLE)
    await allow(1)
    with pytest.raises(StoreError, match="full"):
        await store.save(TABLE, bids)
    assert (await store.load(1), await store.changes(1)) == (TABLE, [])
    await allow(10_000)
    assert await store.save(TABLE, bids) == await store.load(1)


@pytest.mark.parametrize("undone", [[], [Undone(Who(ANN, RED), PricedMove(EndTurn(RED), 0, False), 1)]])
async def test_a_move_takes_one_trip_to_the_thread(store, monkeypatch, undone):
    await store.add(TABLE)
    trips = count_trips(monkeypatch)
    await store.save(TABLE, [BidPlaced(RED, 50), *undone], joined=[5])
    assert len(trips) == 1
    monkeypatch.undo()


async def test_moves_and_reads_queue_on_the_thread_without_waiting_for_the_loop(store, monkeypatch):
    await store.add(TABLE)
    may_go_on = threading.Event()
    blocked = asyncio.create_task(store._database._send(lambda _: may_go_on.wait()))
    await asyncio.sleep(0)
    queued = count_trips(monkeypatch)
    work = asyncio.gather(store.save(TABLE), store.load(1), store.preferences.teach(4, "rent"))
    await asyncio.sleep(0)
    queued_at_once = len(queued)
    may_go_on.set()
    await blocked
    saved, read, is_first_time = await work
    assert (queued_at_once, read, is_first_time) == (3, saved, True)


async def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(
            "CREATE TABLE schema_version (version); INSERT INTO schema_version VALUES (99)"
        )
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        await Store(str(path)).open()
    assert path.read_bytes() == before


async def test_a_failed_opening_leaves_no_thread_to_outlive_the_loop(tmp_path, monkeypatch):
    threads, run = [], threading.Thread.run

    def end_slowly(thread):
        run(thread)
        time.sleep(0.1)

    def refuse(*_, **__):
        threads.append(threading.current_thread())
        raise sqlite3.OperationalError("unable to open database file")

    monkeypatch.setattr(threading.Thread, "run", end_slowly)
    monkeypatch.setattr(sqlite3, "connect", refuse)
    with pytest.raises(StoreError):
        await Store(str(tmp_path / "nowhere" / "hotels.db")).open()
    assert [thread.is_alive() for thread in threads] == [False]


def test_a_database_that_is_never_closed_lets_the_process_exit():
    script = "import asyncio, bot.store.sqlite as s; kept = s.Sqlite(':memory:'); asyncio.run(kept.connect())"
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], check=True, timeout=60)
