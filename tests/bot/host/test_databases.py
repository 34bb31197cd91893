"""The databases that hosts bring: a provider's URL, a real PgBouncer, and an old SQLite."""

import asyncio
import os
import sqlite3
import subprocess
import sys
import traceback
from contextlib import AsyncExitStack, nullcontext
from pathlib import Path

import pytest

from bot.host.copying import back_up, connected, move
from bot.host.doctor import examine
from bot.host.finding import Verdict
from bot.store import Store, StoreError, shard_lock
from bot.store.shard_lock import AlreadyRunning
from bot.store.shards import Shards
from bot.store.store import driver_for, shard_lock_for
from tests.tables import stored

ALONE = Shards((0,), 1)
# Discord is a closed port on loopback, so a command that is not refused reaches nobody.
COMMAND = """
import sqlite3, sys, discord
from bot.cli import app
discord.http.Route.BASE = "http://127.0.0.1:1"
{prelude}
app(sys.argv[1:])
"""
OLD_SQLITE = "sqlite3.sqlite_version, sqlite3.sqlite_version_info = '3.34.1', (3, 34, 1)"


@pytest.fixture(autouse=True)
def _no_certificates_of_the_users(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.fixture(scope="module")
def pooler(postgres):
    with postgres.pooler() as pooler:
        yield pooler


async def opens(location):
    store = Store(location)
    await store.open()
    try:
        return await store.add(stored())
    finally:
        await store.close()


async def refusal(url):
    with pytest.raises(StoreError) as failure:
        await opens(url)
    assert "s3cret" not in "".join(traceback.format_exception(failure.value))
    return str(failure.value)


async def diagnosis(url, monkeypatch):
    monkeypatch.setenv("HOTELS_DATABASE", url)
    [finding] = [finding async for finding in examine() if finding.subject == "database"]
    return finding


async def refusal_by(command, location, prelude=""):
    await opens("old.db")
    settings = {"HOTELS_DATABASE": location, "DISCORD_TOKEN": "token"}
    done = await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-c", COMMAND.format(prelude=prelude), *command.split()],
        env=os.environ | settings | {"PYTHONPATH": str(Path(__file__).parents[3])},
        capture_output=True,
        text=True,
        timeout=120,
    )
    said = done.stdout + done.stderr
    assert (done.returncode, "Traceback" in said, "s3cret" in said) == (1, False, False), said
    return said


@pytest.mark.parametrize(
    "options",
    [
        "sslmode=require",
        "sslmode=require&channel_binding=prefer&connect_timeout=10",
        "sslmode=require&supa=base-pooler.x",
        "pgbouncer=true&connection_limit=1&pool_timeout=0&schema=public",
        "ssl=true",
        "sslmode=no-verify",
        "gssencmode=disable&keepalives=1&keepalives_idle=30&target_session_attrs=read-write&",
    ],
)
async def test_a_providers_options_work_as_pasted(pooler, options):
    assert await opens(f"{pooler.new_database()}?{options}")


@pytest.mark.parametrize("options", ["options=-c%20search_path%3Dgames", "search_path=games", "schema=games"])
async def test_a_setting_in_the_url_reaches_the_server(postgres, options):
    async with connected(driver_for(url := postgres.new_database())) as database:
        await database.rows("CREATE SCHEMA games")
        await opens(f"{url}?connect_timeout=30&{options}")
        assert await database.rows("SELECT count(*) FROM games.tables") == [(1,)]


@pytest.mark.parametrize(
    "options",
    [
        "sslmode=require&channel_binding=require",
        "channelBinding=require",
        "sslmode=verify-full",
        "sslrootcert=system",
        "sslaccept=strict",
    ],
)
async def test_a_server_that_must_prove_itself_needs_a_trusted_certificate_in_its_name(
    pooler, postgres, monkeypatch, options
):
    url = f"{pooler.new_database()}?{options}"
    assert "sslrootcert=" in await refusal(url)
    monkeypatch.setenv("SSL_CERT_FILE", str(pooler.certificate))
    assert "mismatch" in await refusal(url.replace("127.0.0.1", "localhost"))
    assert "rejected SSL" in await refusal(f"{postgres.new_database()}?{options}")
    assert await opens(url)


async def test_channel_binding_checks_the_name_against_an_authority_of_the_hosts_own(pooler):
    url = f"{pooler.new_database()}?sslmode=require&channel_binding=require&sslrootcert={pooler.certificate}"
    assert "mismatch" in await refusal(url.replace("127.0.0.1", "localhost"))
    assert await opens(url)


async def test_channel_binding_is_heeded_in_the_environment_too(pooler, monkeypatch):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    assert "certificate" in await refusal(pooler.new_database())


async def test_a_variable_does_not_weaken_what_a_service_file_asks_for(postgres, monkeypatch, tmp_path):
    (tmp_path / "services").write_text("[games]\nsslmode=require\n")
    monkeypatch.setenv("PGSERVICEFILE", str(tmp_path / "services"))
    monkeypatch.setenv("PGSSLMODE", "disable")
    assert "rejected SSL" in await refusal(f"{postgres.new_database()}?service=games")


@pytest.mark.parametrize("options", ["ssl=true", "ssl=require", "requiressl=1", "sslmode=no-verify"])
async def test_any_way_to_ask_for_encryption_refuses_a_server_without_it(postgres, options):
    assert "rejected SSL" in await refusal(f"{postgres.new_database()}?{options}")


@pytest.mark.parametrize(
    ("ending", "advice"),
    [
        ("?gssencmode=require", "cannot honour gssencmode"),
        ("?require_auth=scram-sha-256", "cannot honour require_auth"),
        ("?sslMode=require", "cannot honour sslMode"),
        ("?channel_binding=s3cret", "cannot honour channel_binding"),
        ("?channel_binding=require&sslmode=disable", "contradict"),
        ("?ssl=true&sslmode=disable", "contradict"),
        ("?sslmode=s3cret", "sslmode must be"),
        ("?sslmode=verify-ca", "sslrootcert="),
        ("?sslmode=verify-full&sslrootcert=s3cret.pem", "no file where sslrootcert"),
        ("?sslmode=verify-full&ssl_min_protocol_version=TLSv1.3", "sslrootcert="),
        ("?connect_timeout=s3cret", "whole number"),
        ("?pgbouncer=true?sslmode=require", "with &"),
        ("#?sslmode=require", "%23"),
        ("?colour=s3cret", "take it out of the URL"),
        ("?options=-c%20search_path%3Dgames", "ALTER ROLE"),
    ],
)
async def test_an_option_that_cannot_be_honoured_is_refused_with_what_to_do(pooler, ending, advice):
    assert advice in await refusal(pooler.new_database() + ending)


@pytest.mark.parametrize(
    "settings",
    [
        {"pool_mode": "session"},
        {"pool_mode": "transaction"},
        # Nothing at all then outlasts a transaction.
        {"pool_mode": "transaction", "server_reset_query_always": 1},
    ],
)
async def test_everything_works_through_a_pooler(postgres, monkeypatch, settings):
    monkeypatch.setattr(shard_lock, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr("bot.store.postgres.TIMEOUT_SECONDS", 30)
    await opens("old.db")
    async with AsyncExitStack() as running:
        url = running.enter_context(postgres.pooler(**settings)).new_database()
        assert (await move(Path("old.db"), url))["tables"] == 1
        lock, rival, store = shard_lock_for(url, ALONE), shard_lock_for(url, ALONE), Store(url)
        for end in (lock.release, rival.release, store.close):
            running.push_async_callback(end)
        await lock.take()
        await store.open()
        for _ in range(3):
            table, *others = await asyncio.gather(*map(store.load, [1] * 16))
            assert others == [table] * 15
            saved = await store.save(table)
        with pytest.raises(AlreadyRunning):
            await rival.take()
        assert "up to date" in (await diagnosis(url, monkeypatch)).words
        await back_up(url, Path("backup.db"))
        await lock.release()
        await rival.release()
        await rival.take()
        # None of the doctor's or the backup's limits stays on a connection that the bot is then lent.
        assert await store.save(saved) == await store.load(1)
    await (restored := Store("backup.db")).open()
    assert await restored.load(1) == saved
    await restored.close()


async def test_a_failed_backup_leaves_no_statement_behind_for_the_next_to_meet(postgres, monkeypatch):
    async def fail(*_):
        raise StoreError("the disk is full")

    with postgres.pooler(default_pool_size=1) as pooler:
        await opens("old.db")
        await move(Path("old.db"), url := pooler.new_database())
        monkeypatch.setattr("bot.store.sqlite.Session.write", fail)
        with pytest.raises(StoreError, match="full"):
            await back_up(url, Path("backup.db"))
        async with connected(driver_for(url)) as database:
            assert await database.rows("SELECT name FROM pg_prepared_statements") == []


@pytest.mark.parametrize("way", [None, "transaction", "maintenance"])
async def test_a_reader_cannot_write_through_a_pooler(pooler, way):
    async with connected(driver_for(pooler.new_database()), read_only=True) as database:
        with pytest.raises(StoreError, match="read-only transaction"):
            async with getattr(database, way)() if way else nullcontext(database) as session:
                await session.rows("CREATE TABLE notes (words TEXT)")


async def test_a_pool_of_one_is_refused_since_the_lock_would_take_it(postgres, monkeypatch):
    with postgres.pooler(default_pool_size=1) as pooler:
        url = f"{pooler.new_database()}?connect_timeout=3"
        finding = await diagnosis(url, monkeypatch)
        assert (finding.verdict, "pool size" in finding.words) == (Verdict.PROBLEM, True)
        assert "pool size" in await refusal_by("run", url)


@pytest.mark.parametrize("command", ["run", "doctor", "backup backup.db", "move old.db"])
async def test_a_pooler_in_statement_mode_is_refused_with_what_to_use(postgres, command):
    with postgres.pooler(pool_mode="statement") as pooler:
        assert "transaction or session mode" in await refusal_by(command, pooler.new_database())


@pytest.mark.parametrize("command", ["run", "doctor", "backup backup.db", "move old.db", "demo --no-browser"])
async def test_an_old_sqlite_is_refused_with_the_version_needed(request, command):
    location = "old.db" if "backup" in command else "new.db"
    if "move" in command:
        location = request.getfixturevalue("postgres").new_database()
    said = await refusal_by(command, location, OLD_SQLITE)
    assert "SQLite 3.34.1, and the bot needs 3.35" in said
    assert {path.name for path in Path().glob("*.db*")} == {"old.db"}


async def test_the_oldest_sqlite_that_will_do_is_accepted(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    assert await opens("hotels.db")
