import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from bot.store import Store, StoreError
from bot.tables.table import Table
from engine.events import BidPlaced
from tests.positions import RED

TABLE = Table(id=1, guild_id=2, channel_id=3, host_id=4)


@pytest.fixture
async def store():
    store = Store("hotels.db")
    await store.open()
    await store.add(TABLE)
    yield store
    await store.close()


async def test_a_save_from_an_old_version_stores_nothing(store):
    saved = await store.save(TABLE)
    with pytest.raises(StoreError, match="changed since"):
        await store.save(replace(TABLE, closed=True), [BidPlaced(RED, 50)])
    assert (await store.table(1), await store.chapters(1)) == (saved, [])


async def test_a_table_is_not_saved_without_its_events(store):
    with pytest.raises(TypeError):
        await store.save(TABLE, [object()])
    assert await store.table(1) == TABLE


async def test_a_channel_holds_one_open_table(store):
    assert not await store.add(replace(TABLE, id=5))
    await store.save(replace(TABLE, closed=True))
    assert await store.add(replace(TABLE, id=5))
    assert (await store.open_table_in(3)).id == 5


def test_the_database_is_in_wal_mode(store):
    with closing(sqlite3.connect("hotels.db")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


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
