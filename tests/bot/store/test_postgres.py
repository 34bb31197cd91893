import asyncio
import traceback
from contextlib import suppress

import asyncpg
import pytest

from bot.store import Store, StoreError, StoreUnsure
from bot.store.postgres import MOST_CONNECTIONS, Postgres
from tests.postgres import PASSWORD
from tests.tables import stored

TABLE = stored()


@pytest.fixture
def location(postgres):
    return postgres.new_database()


class Cable:
    """Stands between the store and the server, and fails as a network can."""

    def __init__(self, port):
        self.port = port
        self.is_silent = False
        self.cut_after = None
        self.connections = 0

    async def join(self, from_store, to_store):
        self.connections += 1
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.port)

        async def carry(reader, writer):
            with suppress(OSError):
                while data := await reader.read(65_536):
                    if self.cut_after and writer is to_server and self.cut_after in data:
                        self.cut_after = None
                        to_store.close()
                    if not self.is_silent:
                        writer.write(data)
            writer.close()

        await asyncio.gather(carry(from_store, to_server), carry(from_server, to_store))


@pytest.fixture
async def cabled(postgres, location):
    cable = Cable(postgres.port)
    async with await asyncio.start_server(cable.join, "127.0.0.1", 0) as listener:
        store = Store(location.replace(f":{postgres.port}/", f":{listener.sockets[0].getsockname()[1]}/"))
        await store.open()
        await store.add(TABLE)
        yield cable, store
        await store.close()


async def test_processes_that_start_at_once_all_open_a_new_database(location):
    stores = [Store(location) for _ in range(4)]
    await asyncio.gather(*(store.open() for store in stores))
    assert [await store.add(TABLE) for store in stores] == [True, False, False, False]
    await asyncio.gather(*(store.close() for store in stores))


@pytest.mark.parametrize("crash", [False, True])
async def test_the_store_comes_back_with_the_server(postgres, store, crash):
    await store.add(TABLE)
    await asyncio.gather(*(store.ping() for _ in range(8)))
    await asyncio.to_thread(postgres.stop, crash)
    try:
        with pytest.raises(StoreError) as failure:
            await store.save(TABLE)
    finally:
        await asyncio.to_thread(postgres.start)
    assert failure.type is StoreError
    saved = await store.save(TABLE)
    assert await asyncio.gather(*(store.load(1) for _ in range(8))) == [saved] * 8


async def test_a_connection_lost_in_the_commit_is_not_called_unchanged(cabled):
    cable, store = cabled
    cable.cut_after = b"COMMIT"
    with pytest.raises(StoreUnsure):
        await store.save(TABLE)
    # This waits for the row, so it sees how the commit ended.
    with pytest.raises(StoreError, match="changed since"):
        await store.save(TABLE)


async def test_a_connection_lost_in_a_lone_write_is_not_called_unchanged(cabled):
    cable, store = cabled
    # Once it is prepared, only its values are sent.
    await store.close_unreadable(2)
    cable.cut_after = (1).to_bytes(8)
    with pytest.raises(StoreUnsure):
        await store.close_unreadable(1)


async def test_a_connection_lost_before_the_commit_changes_nothing(cabled):
    cable, store = cabled
    cable.cut_after = b"UPDATE"
    with pytest.raises(StoreError) as failure:
        await store.save(TABLE)
    assert (failure.type, await store.load(1)) == (StoreError, TABLE)


async def test_a_silent_server_is_given_up_on(cabled, monkeypatch):
    cable, store = cabled
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.postgres.TIMEOUT_SECONDS", 0.05)
        cable.is_silent = True
        for _ in ("an old connection", "a new one"):
            with pytest.raises(StoreError, match="did not answer"):
                await store.save(TABLE)
    cable.is_silent = False
    assert await store.save(TABLE) == await store.load(1)


async def test_a_crowd_waits_its_turn_for_longer_than_an_answer_may_take(location, monkeypatch):
    database, served = Postgres(location), []
    await database.connect()

    async def ask(number):
        await database.rows("SELECT pg_sleep(0.1)")
        served.append(number)

    monkeypatch.setattr("bot.store.postgres.TIMEOUT_SECONDS", 1.0)
    crowd = range(15 * MOST_CONNECTIONS)
    await asyncio.gather(*map(ask, crowd))
    await database.close()
    assert sorted(served) == list(crowd)


async def test_a_crowd_does_not_try_a_silent_server_one_after_another(cabled, monkeypatch):
    cable, store = cabled
    monkeypatch.setattr("bot.store.postgres.TIMEOUT_SECONDS", 0.2)
    cable.is_silent, cable.connections = True, 0
    crowd = (store.load(1) for _ in range(10 * MOST_CONNECTIONS))
    outcomes = await asyncio.gather(*crowd, return_exceptions=True)
    assert {str(outcome) for outcome in outcomes} == {"the server did not answer in time"}
    assert cable.connections <= MOST_CONNECTIONS


async def test_a_locked_row_refuses_a_move_and_takes_it_once_unlocked(store, location, monkeypatch):
    await store.add(TABLE)
    other = await asyncpg.connect(location)
    await other.execute("BEGIN; SELECT * FROM tables FOR UPDATE")
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.postgres.TIMEOUT_SECONDS", 0.05)
        with pytest.raises(StoreError, match="did not answer"):
            await store.save(TABLE)
    await other.close()
    assert await store.save(TABLE) == await store.load(1)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://hotels:wrong-s3cret@{server}/postgres", "password authentication failed"),
        ("postgresql://{server}/postgres?user=hotels&password=wrong-s3cret", "authentication failed"),
        ("postgres://hotels:{password}@{server}/missing", '"missing" does not exist'),
        ("postgresql://hotels:{password}@{server}/postgres?s3cret", "cannot be read"),
        ("postgresql://hotels:a@s3cret@{server}/postgres", "%40"),
        ("postgresql://hotels:s3cret/a@{server}/postgres", "%2F"),
        ("postgresql://hotels:s3cret/postgres", "cannot be read"),
        ("postgresql:/hotels:s3cret@{server}/postgres", "starts with postgresql://"),
        ("host=127.0.0.1 password=s3cret", "starts with postgresql://"),
    ],
)
async def test_a_url_that_cannot_work_is_explained_without_its_password(postgres, url, cause):
    with pytest.raises(StoreError, match=cause) as failure:
        await Store(url.format(server=f"127.0.0.1:{postgres.port}", password=PASSWORD)).open()
    assert "s3cret" not in "".join(traceback.format_exception(failure.value))


def test_without_the_extra_the_message_names_it(monkeypatch):
    monkeypatch.setattr("bot.store.store.find_spec", lambda name: None)
    with pytest.raises(StoreError, match="'postgres' extra"):
        Store("postgresql://127.0.0.1/hotels")
