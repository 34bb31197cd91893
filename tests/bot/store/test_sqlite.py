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
from engine.events import BidPlaced
from tests.positions import RED
from tests.tables import stored

TABLE = stored()


@pytest.fixture
def location(monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_TIMEOUT_SECONDS", 0.01)
    return "hotels.db"


async def statements_of(store):
    """Grows by the first word of each statement that SQLite runs."""
    words = []
    await store._database._connection.set_trace_callback(lambda sql: words.append(sql.split()[0]))
    return words


async def numbers_in(database):
    return [number for (number,) in await database.rows("SELECT number FROM numbers")]


async def add(database, number):
    async with database.transaction() as session:
        await session.run_many("INSERT INTO numbers VALUES (?)", [(number,)])
        await session.run_many("INSERT INTO numbers VALUES (?)", [(-number,)])


@pytest.fixture
async def numbers(location):
    database = sqlite.Sqlite(location)
    await database.connect()
    await database.rows("CREATE TABLE numbers (number)")
    yield database
    await database.close()


async def until_statement(database, count):
    """Give an event that is set as that many statements have begun, and one that the last of them awaits."""
    loop, begun, reached, may_go_on = asyncio.get_running_loop(), [], asyncio.Event(), threading.Event()

    def trace(sql):
        begun.append(sql)
        if len(begun) == count:
            loop.call_soon_threadsafe(reached.set)
            may_go_on.wait(30)

    await database._connection.set_trace_callback(trace)
    return reached, may_go_on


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
        await store._database.rows(f"PRAGMA max_page_count = {pages}")

    bids = [BidPlaced(RED, 50)] * 1_000
    await store.add(TABLE)
    await allow(1)
    with pytest.raises(StoreError, match="full"):
        await store.save(TABLE, bids)
    assert (await store.load(1), await store.changes(1)) == (TABLE, [])
    await allow(10_000)
    assert await store.save(TABLE, bids) == await store.load(1)


async def test_a_move_sends_no_statement_that_it_can_do_without(store):
    await store.add(TABLE)
    statements = await statements_of(store)
    await store.save(TABLE, [BidPlaced(RED, 50)])
    assert statements == ["BEGIN", "UPDATE", "INSERT", "COMMIT"]


async def test_reads_queue_on_the_thread_without_waiting_for_each_other(numbers, monkeypatch):
    reached, may_go_on = await until_statement(numbers, 1)
    queued, send = [], aiosqlite.Connection.execute_fetchall
    monkeypatch.setattr(
        aiosqlite.Connection, "execute_fetchall", lambda *call: queued.append(call) or send(*call)
    )
    reads = asyncio.gather(*(numbers_in(numbers) for _ in range(3)))
    await reached.wait()
    queued_at_once = len(queued)
    may_go_on.set()
    assert (await reads, queued_at_once) == ([[], [], []], 3)


async def test_a_read_never_sees_half_of_a_transaction(numbers):
    reached, may_go_on = await until_statement(numbers, 2)
    adding = asyncio.create_task(add(numbers, 1))
    await reached.wait()
    reading = asyncio.create_task(numbers_in(numbers))
    await asyncio.sleep(0)
    may_go_on.set()
    assert await asyncio.gather(reading, adding) == [[1, -1], None]


@pytest.mark.parametrize("cancellations", [1, 2])
@pytest.mark.parametrize(("statement", "kept"), [(1, []), (2, []), (3, []), (4, [1, -1])])
async def test_a_cancelled_transaction_is_stored_whole_or_not_at_all(numbers, statement, kept, cancellations):
    reached, may_go_on = await until_statement(numbers, statement)
    cancelled, following = (asyncio.create_task(add(numbers, number)) for number in (1, 2))
    await reached.wait()
    for _ in range(cancellations):
        cancelled.cancel()
        await asyncio.sleep(0)
    may_go_on.set()
    await following
    assert cancelled.cancelled()
    assert await numbers_in(numbers) == [*kept, 2, -2]


@pytest.mark.parametrize("statement", [1, 2, 3, 4])
async def test_closing_finishes_a_shielded_transaction_and_refuses_the_next(numbers, statement):
    reached, may_go_on = await until_statement(numbers, statement)
    shielded = asyncio.shield(under_way := asyncio.create_task(add(numbers, 1)))
    await reached.wait()
    shielded.cancel()
    ending = asyncio.gather(
        under_way, numbers.close(), add(numbers, 2), numbers.close(), return_exceptions=True
    )
    await asyncio.sleep(0)
    may_go_on.set()
    outcomes = await asyncio.wait_for(ending, 30)
    assert list(map(str, outcomes)) == ["None", "None", "the database is closed", "None"]
    await numbers.connect()
    assert await numbers_in(numbers) == [1, -1]


async def test_scrubbing_that_overlaps_closing_leaves_no_task_behind(numbers):
    await asyncio.gather(numbers.close(), numbers.scrub())
    assert asyncio.all_tasks() == {asyncio.current_task()}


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
    before, run = set(threading.enumerate()), threading.Thread.run

    def end_slowly(thread):
        run(thread)
        time.sleep(0.1)

    monkeypatch.setattr(threading.Thread, "run", end_slowly)
    with pytest.raises(StoreError, match="unable to open"):
        await Store(str(tmp_path / "nowhere" / "hotels.db")).open()
    assert set(threading.enumerate()) <= before


def test_a_database_that_is_never_closed_lets_the_process_exit():
    script = "import asyncio, bot.store.sqlite as s; kept = s.Sqlite(':memory:'); asyncio.run(kept.connect())"
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], check=True, timeout=60)
