"""Shards, servers coming and going, and stopping, against a simulated Discord."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import pytest
import simcord

from bot import Settings, create_bot
from bot.host import client
from tests.club import private


@asynccontextmanager
async def running(*watched, **settings):
    bot = create_bot(Settings(database="hotels.db", **settings))
    for name in watched:
        setattr(bot.service, name, AsyncMock())
    async with simcord.run(bot, settle_timeout=60) as env:
        yield bot, env
        await bot.service.close()
        await bot.store.close()


async def test_the_clocks_run_only_while_every_shard_is_connected():
    async with running("resume", "suspend", "servers_are", shard_count=4, shard_ids="1,2") as (bot, env):

        async def after(step, event):
            bot.service.resume.reset_mock()
            bot.service.suspend.reset_mock()
            await asyncio.gather(bot.wait_for(event), step())
            await env.settle()
            return bot.service.resume.called, bot.service.suspend.called, bot.is_serving

        assert bot.service.resume.call_count == 1
        assert await after(bot.shards[1].disconnect, "shard_disconnect") == (False, True, False)
        assert await after(bot.shards[2].disconnect, "shard_disconnect") == (False, True, False)
        assert await after(bot.shards[1].connect, "shard_ready") == (False, True, False)
        assert await after(bot.shards[2].connect, "shard_ready") == (True, False, True)


@pytest.mark.parametrize(("shard_ids", "registrations"), [("0", 1), ("1", 0)])
async def test_only_the_process_with_shard_0_registers_the_commands(monkeypatch, shard_ids, registrations):
    monkeypatch.setattr(client, "register_commands", register := AsyncMock())
    async with running(shard_count=2, shard_ids=shard_ids):
        assert register.call_count == registrations


async def test_the_service_hears_of_servers_and_an_unavailable_one_has_not_left():
    async with running("server_joined", "server_left", "servers_are", shard_count=2) as (bot, env):
        assert bot.service.servers_are.call_count == 1
        stays, goes = env.create_guild(shard_id=0), env.create_guild(shard_id=1)
        await env.settle()
        # The simulator announces a new server as one that is available again.
        bot.dispatch("guild_join", bot.get_guild(stays.id))
        env.backend.emit("GUILD_DELETE", {"id": str(stays.id), "unavailable": True})
        env.backend.emit("GUILD_DELETE", {"id": str(goes.id)})
        await env.settle()
        await bot.on_shard_ready(1)
        bot.service.server_joined.assert_called_once_with(stays.id)
        bot.service.server_left.assert_called_once_with(goes.id)
        bot.service.servers_are.assert_called_with({stays.id})


@pytest.fixture
async def rolling(club, monkeypatch):
    """Ann has clicked Roll, and the move waits for `go_on` before it is stored."""
    await club.begin("red", "blue")
    save, club.go_on = club.bot.store.save, asyncio.Event()

    async def held(*arguments, **options):
        await club.env.external_wait(club.go_on.wait(), reason="the test")
        return await save(*arguments, **options)

    monkeypatch.setattr(club.bot.store, "save", held)
    club.before = await club.table()
    await club.press(club.ann, "Roll", 2)
    yield club
    club.go_on.set()


async def stored(club):
    await club.bot.store.open()
    return await club.bot.store.in_channel(club.channel.id)


async def test_stopping_finishes_the_move_in_flight_and_takes_no_new_one(rolling, monkeypatch):
    monkeypatch.setattr(client, "SECONDS_TO_FINISH_MOVES", 600)
    monkeypatch.setattr(client, "SECONDS_TO_HANG_UP", 600)
    club = rolling
    with club.env.time_context():
        stopping = asyncio.create_task(club.bot.close())
    await asyncio.sleep(0)
    assert "try again" in private(await club.press(club.ann, "Roll"))
    assert "try again" in private(await club.slash(club.ben, "board"))
    assert not stopping.done()
    club.go_on.set()
    await stopping
    table, [display] = await stored(club)
    assert (table.game.last_drive.roll, display.is_current) == (2, True)


async def test_stopping_gives_up_on_a_move_that_hangs(rolling, monkeypatch, caplog):
    monkeypatch.setattr(client, "SECONDS_TO_FINISH_MOVES", 0)
    await rolling.bot.close()
    assert "did not finish in time" in caplog.text
    assert (await stored(rolling)).table == rolling.before
