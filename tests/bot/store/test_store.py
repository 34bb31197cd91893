"""What holds on both drivers."""

import asyncio
from datetime import timedelta

import pytest

from bot.store import Store, StoreError
from bot.store.shards import ID_SHIFT, Shards
from bot.store.store import driver_for
from bot.table.model import Cancelled
from engine.events import BidPlaced
from tests.positions import RED
from tests.tables import NOON, stored

TABLE = stored()


@pytest.fixture
async def store(store):
    await store.add(TABLE)
    return store


@pytest.fixture
async def database(location):
    database = driver_for(location)
    await database.connect()
    async with database.transaction() as session:
        await session.rows("CREATE TABLE notes (id BIGINT PRIMARY KEY)")
    yield database
    await database.close()


async def notes(database):
    return await database.rows("SELECT id FROM notes ORDER BY id")


async def test_a_save_from_an_old_version_stores_nothing(store):
    saved = await store.save(TABLE)
    with pytest.raises(StoreError, match="changed since"):
        await store.save(stored(phase=Cancelled()), [BidPlaced(RED, 50)])
    assert (await store.load(1), await store.changes(1)) == (saved, [])


async def test_of_many_saves_at_once_from_one_version_one_is_stored(store):
    saves = [store.save(TABLE, [BidPlaced(RED, amount)]) for amount in range(20)]
    outcomes = await asyncio.gather(*saves, return_exceptions=True)
    [winner] = [amount for amount, outcome in enumerate(outcomes) if not isinstance(outcome, StoreError)]
    assert [change.events for change in await store.changes(1)] == [[BidPlaced(RED, winner)]]


async def test_a_table_is_not_saved_without_its_events(store):
    with pytest.raises(TypeError):
        await store.save(TABLE, [object()])
    assert await store.load(1) == TABLE


async def test_a_channel_holds_one_open_table(store):
    assert not await store.add(stored(5))
    await store.save(stored(phase=Cancelled()))
    assert await store.add(stored(5))
    assert ((await store.in_channel(3)).table.id, await store.count_open_tables()) == (5, 1)


async def test_a_process_is_given_only_its_own_shards_deadlines(store):
    for n in range(10, 14):
        guild_id = (2**40 + n) << ID_SHIFT
        await store.add(stored(n, guild_id, n, deadline=NOON + timedelta(seconds=n)))
    assert list(await store.deadlines(Shards((1, 2), 4), 10)) == [10, 13]


async def test_a_closed_store_says_so(store):
    await store.close()
    with pytest.raises(StoreError, match="closed"):
        await store.ping()


@pytest.mark.parametrize("bad", [1, 2**70])
async def test_a_refused_statement_undoes_its_transaction_and_the_next_one_works(database, bad):
    with pytest.raises(StoreError) as failure:
        async with database.transaction() as session:
            await session.rows("INSERT INTO notes VALUES (?)", 1)
            await session.run_many("INSERT INTO notes VALUES (?)", [(2,), (bad,)])
    async with database.transaction() as session:
        await session.run_many("INSERT INTO notes VALUES (?)", [(3,)])
    assert (failure.type, await notes(database)) == (StoreError, [(3,)])


async def test_a_transaction_reads_its_own_writes(database):
    async with database.transaction() as session:
        await session.run_many("INSERT INTO notes VALUES (?)", [(1,)])
        assert await session.rows("SELECT '?', id FROM notes WHERE id = ?", 1) == [("?", 1)]


async def test_a_cancelled_transaction_stores_nothing(database):
    written = asyncio.Event()

    async def write():
        async with database.transaction() as session:
            await session.rows("INSERT INTO notes VALUES (1)")
            written.set()
            await asyncio.Future()

    writing = asyncio.create_task(write())
    await written.wait()
    writing.cancel()
    await asyncio.wait([writing])
    assert await notes(database) == []


async def test_others_neither_see_an_open_transaction_nor_are_undone_with_it(database):
    async def write(note):
        async with database.transaction() as session:
            await session.run_many("INSERT INTO notes VALUES (?)", [(note,)])

    with pytest.raises(LookupError):
        async with database.transaction() as session:
            await session.rows("INSERT INTO notes VALUES (1)")
            others = asyncio.gather(notes(database), write(2))
            await asyncio.sleep(0)
            await session.rows("INSERT INTO notes VALUES (3)")
            raise LookupError
    seen, _ = await others
    assert ((1,) in seen, await notes(database)) == (False, [(2,)])


async def test_a_transaction_that_fails_leaves_nothing_for_the_next_in_line(database):
    async def write(note, required):
        async with database.transaction() as session:
            await session.run_many("INSERT INTO notes VALUES (?)", [(note,)])
            if not await session.rows("SELECT id FROM notes WHERE id = ?", required):
                raise StoreError("missing")

    failed, kept = await asyncio.gather(write(1, 9), write(2, 2), return_exceptions=True)
    assert (str(failed), kept, await notes(database)) == ("missing", None, [(2,)])


async def test_a_database_from_a_newer_release_is_refused(database, location):
    async with database.transaction() as session:
        await session.rows("CREATE TABLE schema_version (version INTEGER)")
        await session.rows("INSERT INTO schema_version VALUES (99)")
    with pytest.raises(StoreError, match="newer release"):
        await Store(location).open()
    async with database.snapshot() as session:
        assert await session.table_names() == ["notes", "schema_version"]
