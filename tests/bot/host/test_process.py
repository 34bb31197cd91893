"""The real `hotels run` process and `hotels doctor`, against a stand-in for Discord on loopback."""

import asyncio
import json
import os
import re
import signal
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path
from socket import create_server

import pytest
from aiohttp import ClientSession, web
from typer.testing import CliRunner

from bot.cli import app
from bot.store import Store
from tests.postgres import postgres  # noqa: F401

CHECKOUT = Path(__file__).parents[3]
POINTED_AT_LOOPBACK = """
import sys, discord, yarl
from bot.cli import app
discord.http.Route.BASE = f"http://127.0.0.1:{sys.argv[1]}"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{sys.argv[1]}/gateway")
app(["run"])
"""
USER = {"id": "7", "username": "Hotels", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "7", "name": "Hotels", "description": "", "icon": None, "owner": USER, "verify_key": ""}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False}
VERIFIED_BOT = 1 << 16


class StandIn:
    def __init__(self):
        self.identified = asyncio.Event()
        self.close_code = self.refusal = None
        self.shards = []
        self.application = dict(APPLICATION)
        self.takes_commands = True

    async def answer(self, request):
        if request.path.startswith("/gateway"):
            return await self.gateway(request)
        if request.headers["Authorization"] != "Bot good-token":
            return web.Response(status=401)
        if request.method == "PUT" and not self.takes_commands:
            return web.Response(status=403)
        answer = web.json_response(
            {"/users/@me": USER, "/oauth2/applications/@me": self.application}.get(request.path, [])
        )
        answer.headers["Content-Type"] = "application/json"
        return answer

    async def gateway(self, request):
        socket = self.socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for message in socket:
            if message.json()["op"] == 2:
                self.shards.append(message.json()["d"]["shard"])
                self.identified.set()
                if self.refusal:
                    await socket.close(code=self.refusal)
        self.close_code = socket.close_code
        return socket

    async def say_ready(self):
        ready = {"user": USER, "guilds": [], "session_id": "1", "shard": self.shards[-1]}
        ready["resume_gateway_url"] = f"ws://127.0.0.1:{self.port}/gateway"
        await self.socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})

    async def doctor(self, **settings):
        return await asyncio.to_thread(CliRunner().invoke, app, "doctor", env=settings)

    async def run(self, **settings):
        environment = os.environ | {"PYTHONPATH": str(CHECKOUT)} | settings
        return await asyncio.create_subprocess_exec(
            sys.executable,
            "-c",
            POINTED_AT_LOOPBACK,
            str(self.port),
            env=environment,
            stderr=asyncio.subprocess.PIPE,
        )


@pytest.fixture
async def discord(monkeypatch):
    stand_in, server = StandIn(), web.Application()
    server.router.add_route("*", "/{path:.*}", stand_in.answer)
    runner = web.AppRunner(server)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    stand_in.port = runner.addresses[0][1]
    monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{stand_in.port}")
    yield stand_in
    await runner.cleanup()


@pytest.fixture
def _a_text_file():
    Path("notes.txt").write_text("This is not a database. " * 20)


@pytest.mark.usefixtures("_a_text_file")
@pytest.mark.parametrize(
    ("token", "database", "cause"),
    [
        ("", "hotels.db", "DISCORD_TOKEN is not set"),
        ("bad-token", "hotels.db", "Discord rejected DISCORD_TOKEN"),
        ("good\ntoken", "hotels.db", "DISCORD_TOKEN holds characters"),
        ("good-token", "nowhere/hotels.db", "cannot use the database nowhere/hotels.db"),
        ("good-token", "notes.txt", "not a database"),
        ("good-token", "mysql://me:secret@127.0.0.1/hotels", "starts with postgresql://"),
    ],
)
async def test_a_start_that_cannot_work_exits_with_one_line(discord, token, database, cause):
    process = await discord.run(DISCORD_TOKEN=token, HOTELS_DATABASE=database)
    _, errors = await asyncio.wait_for(process.communicate(), 60)
    [line] = errors.decode().splitlines()
    assert (process.returncode, cause in line, "secret" in line) == (1, True, False)


async def test_sigterm_stops_the_bot_cleanly(discord):
    process = await discord.run(DISCORD_TOKEN="good-token")
    await asyncio.wait_for(discord.identified.wait(), 60)
    process.send_signal(signal.SIGTERM)
    log = (await asyncio.wait_for(process.communicate(), 60))[1].decode()
    assert (process.returncode, discord.close_code) == (0, 1000)
    assert "oauth2/authorize?client_id=7" in log
    assert "Traceback" not in log
    assert "good-token" not in log
    assert sorted(os.listdir()) == ["hotels.db", "hotels.db-shard-0-of-1"]  # noqa: PTH208


async def test_an_invalid_setting_exits_with_one_line(discord):
    process = await discord.run(DISCORD_TOKEN="good-token", HOTELS_SHARD_COUNT="two")
    _, errors = await asyncio.wait_for(process.communicate(), 60)
    [line] = errors.decode().splitlines()
    assert (process.returncode, line.startswith("hotels: HOTELS_SHARD_COUNT must be")) == (1, True)


async def test_when_discord_requires_sharding_the_last_line_says_what_to_set(discord):
    discord.refusal = 4011
    process = await discord.run(DISCORD_TOKEN="good-token")
    log = (await asyncio.wait_for(process.communicate(), 60))[1].decode()
    assert (process.returncode, "Traceback" in log, len(discord.shards)) == (1, False, 1)
    assert "raise HOTELS_SHARD_COUNT" in log.splitlines()[-1]


async def docker_finds_it_healthy(port):
    _, *arguments = json.loads(re.search(r"CMD (\[.*healthz.*)", (CHECKOUT / "Dockerfile").read_text())[1])
    environment = os.environ | {"HOTELS_METRICS_PORT": port}
    check = await asyncio.create_subprocess_exec(sys.executable, *arguments, env=environment)
    return {0: True, 1: False}[await check.wait()]


async def test_a_watched_shard_starts_despite_a_slip_and_a_failed_registration(discord):
    with create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    discord.takes_commands = False
    settings = {"HOTELS_SHARD_COUNT": "4", "HOTELS_SHARD_IDS": "0", "HOTELS_LOG_FORMAT": "json"}
    process = await discord.run(
        DISCORD_TOKEN="good-token", HOTELS_METRICS_PORT=port, HOTELS_DB="a", **settings
    )
    messages = []
    try:
        async with asyncio.timeout(60), ClientSession() as client:
            await discord.identified.wait()
            assert not await docker_finds_it_healthy(port)
            await discord.say_ready()
            while "Shard 0 of 4 is ready" not in messages:
                messages.append(json.loads(await process.stderr.readline())["message"])
            assert await docker_finds_it_healthy(port)
            metrics = await (await client.get(f"http://127.0.0.1:{port}/metrics")).text()
    finally:
        process.terminate()
        await process.communicate()
    assert (process.returncode, discord.shards) == (0, [[0, 4]])
    assert messages[0] == "HOTELS_DB is not a setting: the nearest is HOTELS_DATABASE"
    assert "commands could not be registered" in messages[1]
    assert 'hotels_up{part="gateway"} 1.0' in metrics
    assert "process_resident_memory_bytes" in metrics or sys.platform != "linux"


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.fixture
async def _databases(_a_text_file):
    for name in ("current.db", "newer.db", "damaged.db"):
        await (store := Store(name)).open()
        await store.close()
    for name, script in {
        "older.db": (CHECKOUT / "tests/released/schema-1.sql").read_text("utf-8"),
        "newer.db": "UPDATE schema_version SET version = 99",
    }.items():
        with closing(sqlite3.connect(name)) as database:
            database.executescript(script)
    with Path("damaged.db").open("rb+") as file:  # noqa: ASYNC230
        file.seek(3 * 4096)
        file.write(bytes(4096))


@pytest.mark.usefixtures("_databases")
@pytest.mark.parametrize(
    ("settings", "status", "finding"),
    [
        ({}, 0, "hotels.db holds no games yet"),
        ({"HOTELS_DATABASE": "current.db"}, 0, "is up to date"),
        ({"HOTELS_DATABASE": "older.db"}, 0, "the next start will upgrade it"),
        ({"HOTELS_DATABASE": "newer.db"}, 1, "from a newer release"),
        ({"HOTELS_DATABASE": "damaged.db"}, 1, "cannot use damaged.db"),
        ({"HOTELS_DATABASE": "notes.txt"}, 1, "not a database"),
        ({"HOTELS_DATABASE": "nowhere/hotels.db"}, 1, "no folder nowhere"),
        ({"HOTELS_DATABSE": "current.db"}, 1, "the nearest is HOTELS_DATABASE"),
        ({"HOTELS_LOG_FORMAT": "xml"}, 1, "must be text or json"),
        ({"DISCORD_TOKEN": "bad-token"}, 1, "Discord rejected DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": ""}, 1, "DISCORD_TOKEN is not set"),
    ],
)
async def test_the_doctor_reports_and_changes_nothing(discord, settings, status, finding):
    before = files()
    result = await discord.doctor(**{"DISCORD_TOKEN": "good-token"} | settings)
    [line] = [line for line in result.stdout.splitlines() if finding in line]
    assert (result.exit_code, line.startswith("PROBLEM"), files()) == (status, status, before)
    assert "-token" not in result.output
    assert status or "oauth2/authorize?client_id=7" in result.stdout
    assert not discord.shards


async def test_the_doctor_sees_what_in_the_application_would_stop_the_bot(discord):
    discord.application |= {
        "interactions_endpoint_url": "http://127.0.0.1/",
        "approximate_guild_count": 2_501,
    }
    report = (await discord.doctor(DISCORD_TOKEN="good-token")).stdout
    assert re.findall(r"PROBLEM (\w+)", report) == ["discord", "shards"]


@pytest.mark.parametrize("has_privacy", [False, True])
@pytest.mark.parametrize("has_terms", [False, True])
async def test_the_doctor_notes_each_link_that_the_portal_lacks(discord, has_privacy, has_terms):
    discord.application |= {"privacy_policy_url": "http://127.0.0.1/privacy"} if has_privacy else {}
    discord.application |= {"terms_of_service_url": "http://127.0.0.1/terms"} if has_terms else {}
    result = await discord.doctor(DISCORD_TOKEN="good-token")
    notes = " ".join(re.findall(r"note +portal: +(.*)", result.stdout))
    assert ("Privacy Policy URL" in notes, "Terms of Service URL" in notes) == (
        not has_privacy,
        not has_terms,
    )
    assert result.exit_code == 0


@pytest.mark.parametrize(
    ("flags", "servers", "notes"),
    [(0, 3, ["at most 100 servers"]), (0, 100, ["no more servers"]), (VERIFIED_BOT, 100, [])],
)
async def test_the_doctor_tells_an_unverified_bot_of_its_limit(discord, monkeypatch, flags, servers, notes):
    monkeypatch.setitem(USER, "public_flags", flags)
    discord.application["approximate_guild_count"] = servers
    result = await discord.doctor(DISCORD_TOKEN="good-token")
    assert re.findall(r"note +servers:.*(at most 100 servers|no more servers)", result.stdout) == notes
    assert result.exit_code == 0


async def test_the_doctor_examines_postgresql_without_setting_it_up(discord, postgres):  # noqa: F811
    url = postgres.new_database()
    for _ in range(2):
        result = await discord.doctor(DISCORD_TOKEN="good-token", HOTELS_DATABASE=url)
        assert (result.exit_code, "holds no games yet" in result.stdout) == (0, True)
    refused = await discord.doctor(DISCORD_TOKEN="good-token", HOTELS_DATABASE=url.replace("@", "x@"))
    assert "password authentication failed" in refused.stdout
    assert "s3cret" not in result.output + refused.output


@pytest.mark.parametrize("driver", ["sqlite", "postgres"])
async def test_a_second_run_is_refused_in_one_line_but_not_after_a_kill(discord, driver, request):
    database = "hotels.db" if driver == "sqlite" else request.getfixturevalue("postgres").new_database()
    settings = {"DISCORD_TOKEN": "good-token", "HOTELS_DATABASE": database}

    @asynccontextmanager
    async def running_until_killed():
        discord.identified.clear()
        process = await discord.run(**settings)
        try:
            await asyncio.wait_for(discord.identified.wait(), 60)
            yield
        finally:
            process.kill()
            await process.communicate()

    async with running_until_killed():
        second = await discord.run(**settings)
        [line] = (await asyncio.wait_for(second.communicate(), 60))[1].decode().splitlines()
        assert (second.returncode, "already using this database" in line, len(discord.shards)) == (1, True, 1)
    async with running_until_killed():
        assert len(discord.shards) == 2
