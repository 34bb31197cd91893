import asyncio

import pytest

from bot.store import postgres_shard_lock, shard_lock
from bot.store.shard_lock import AlreadyRunning
from bot.store.shards import Shards
from bot.store.store import shard_lock_for


@pytest.fixture
async def take(monkeypatch):
    monkeypatch.setattr(shard_lock, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(postgres_shard_lock, "RENEW_SECONDS", 0.01)
    made = []

    async def take(location, *shards):
        made.append(lock := shard_lock_for(location, Shards(*shards)))
        await lock.take()
        return lock

    yield take
    for lock in made:
        await lock.release()


async def test_a_shard_is_run_by_one_process_and_is_free_once_released(take, location):
    first = await take(location, (0, 1), 4)
    await take(location, (2,), 4)
    with pytest.raises(AlreadyRunning, match="shard 1 of this database"):
        await take(location, (1, 3), 4)
    await first.release()
    await take(location, (0, 1), 4)


async def test_the_count_of_shards_changes_only_once_every_process_has_stopped(take, location):
    first = await take(location)
    with pytest.raises(AlreadyRunning, match="HOTELS_SHARD_COUNT=1"):
        await take(location, (1,), 2)
    await first.release()
    await take(location, (0,), 2)


async def test_a_link_to_the_file_is_the_same_database(take, tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "hotels.db")
    await take(str(tmp_path / "hotels.db"))
    with pytest.raises(AlreadyRunning):
        await take(str(tmp_path / "link.db"))


async def test_a_lock_lost_with_the_server_is_made_again_unless_another_has_taken_it(take, postgres):
    contested, quiet = postgres.new_database(), postgres.new_database()
    loser, keeper = await take(contested), await take(quiet)
    await asyncio.to_thread(postgres.restart)
    await take(contested)
    with pytest.raises(AlreadyRunning):
        await loser.keep()
    lost, keeping = keeper._backend, asyncio.create_task(keeper.keep())
    async with asyncio.timeout(60):
        while keeper._backend == lost:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    with pytest.raises(AlreadyRunning):
        await take(quiet)
    keeping.cancel()
