"""`hotels stats`, `games`, `stop` and `bar`, beside a running bot."""

import asyncio
import json
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import aiohttp
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.display.model import Failing, Failure
from bot.host.monitor import Monitor
from bot.store import Store
from bot.table.model import Cancelled
from tests.alone import board_in
from tests.club import private, text
from tests.tables import NOON, stored


@pytest.fixture(autouse=True)
def _keep_the_tests_logging(monkeypatch):
    monkeypatch.setattr("bot.cli.host_commands.set_up_logging", lambda *_: None)


@pytest.fixture(params=["sqlite", "postgresql"])
async def store(request, monkeypatch):
    location = (
        "hotels.db" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
    )
    monkeypatch.setenv("HOTELS_DATABASE", location)
    store = Store(location)
    await store.open()
    yield store
    await store.close()


async def hotels(command):
    return await asyncio.to_thread(CliRunner().invoke, app, command.split(), catch_exceptions=False)


async def order(club, command):
    """On the simulator's clock. The bot then looks for orders, as its process does every few seconds."""
    with club.env.time_context():
        result = await hotels(command)
        await club.bot.service.host_orders.follow()
    assert result.exit_code == 0
    return result.output


async def test_each_person_counts_once_a_day_and_once_a_week(store):
    sunday, monday, tuesday = (date(2026, 3, day) for day in (1, 2, 3))
    for user_id, day in ((1, sunday), (1, monday), (1, monday), (2, monday), (1, tuesday), (1, monday)):
        await store.usage.played(user_id, day)
    figures = await store.usage.figures(tuesday)
    assert list(figures.people_by_day.values()) == [1, 2, 1, 0, 0, 0, 0]
    assert list(figures.people_by_week.values()) == [2, 1, 0, 0]


async def test_games_and_newcomers_are_counted_and_nobody_is_named(club):
    await club.begin("red", "blue")
    await club.press(club.ann, "Roll", 1)
    await club.leave(club.ben)
    club.channel = club.guild.create_text_channel("more-games")
    await club.begin("red", computers=1)
    await order(club, f"stop {(await club.table()).id}")
    await club.slash(club.cat, "daily")
    await club.bot.service.forget(club.ann.id)

    figures = json.loads(await order(club, "stats --json"))
    assert figures["games"]["channel"] == {"begun": 2, "finished": 1, "abandoned": 1}
    assert figures["games"]["daily"] == {"begun": 1, "finished": 0, "abandoned": 0}
    assert (figures["servers"], figures["newcomers"], figures["came_back"]) == (1, 3, 1)
    assert sum(figures["people_by_day"].values()) == 1
    assert "Newcomers: 3. Began a second game: 1 (33%)" in (await hotels("stats")).output
    with closing(sqlite3.connect("hotels.db")) as database:
        assert (club.ann.id,) not in database.execute("SELECT user_id FROM players").fetchall()


async def test_metrics_have_the_same_counts(store):
    await store.usage.add_servers([5, 6, 7])
    await store.erasure.mark_servers([7], NOON)
    async with (
        Monitor(store, lambda: True).listening("127.0.0.1", 0) as port,
        aiohttp.ClientSession() as client,
    ):
        lines = (await (await client.get(f"http://127.0.0.1:{port}/metrics")).text()).splitlines()
    assert {"hotels_servers 2.0", 'hotels_games{kind="daily",stage="begun"} 0.0'} <= set(lines)


async def test_games_that_cannot_be_shown_come_first_and_then_the_stillest(store):
    refused = stored(3, channel_id=3)
    failing = Failing(None, Failure.FORBIDDEN, 9)
    await store.add(refused._replace(displays=(type(refused.home)(refused.home.address, "en", failing),)))
    await store.add(stored(1, channel_id=1))
    await store.add(stored(2, channel_id=2, active_at=NOON.replace(year=2025)))
    listed = json.loads((await hotels("games --json")).output)
    assert [game["game"] for game in listed] == [3, 2, 1]
    header, first, count = (await hotels("games --most 1")).output.splitlines()
    assert first.endswith("cannot be shown: the bot lacks a permission there") and count == "Open games: 3"
    assert header.index("Cause") == first.index("cannot")

    assert (await hotels("stop 3")).exit_code == 0
    assert (await store.table(3)).phase == Cancelled()
    assert "game 3 has already ended" in (await hotels("stop 3")).output
    assert "there is no game 4" in (await hotels("stop 4")).output
    assert "barred already" not in (await hotels("bar server 2")).output
    assert "barred already" in (await hotels("bar Server 2")).output


async def test_a_stopped_game_is_shown_as_such_and_is_not_rated(club):
    await club.begin("red", "blue")
    table = await club.table()
    assert "waits for red" in (await hotels("games")).output
    await order(club, f"stop {table.id}")
    await club.restart()
    await club.env.advance_time(1)
    assert "Whoever runs this bot stopped it" in text(club.posts[-1])
    result = (await club.bot.store.table(table.id)).phase.result
    assert (result.winner, result.rated, await club.table()) == (None, [], None)


async def test_a_barred_account_can_only_get_help_and_be_forgotten_which_lifts_nothing(club):
    await club.slash(club.ann, "start")
    await order(club, f"bar account {club.ben.id}")
    assert "barred your account" in private(await club.press(club.ben, "Blue"))
    assert "Commands" in private(await club.slash(club.ben, "help"))
    question = board_in(await club.slash(club.ben, "forget-me"))
    await club.ben.click(question, custom_id="hotels:0:forget_me")
    await club.restart()
    assert "barred your account" in private(await club.slash(club.ben, "daily"))
    with closing(sqlite3.connect("hotels.db")) as database:
        assert str(club.ben.id) not in "".join(database.iterdump())

    await order(club, f"unbar account {club.ben.id}")
    await club.press(club.ben, "Blue")
    assert (await club.table()).colour_of(club.ben.id) == "blue"
    assert (await hotels(f"unbar account {club.ben.id}")).exit_code == 1


async def test_a_barred_server_bars_nobody_elsewhere(club):
    await order(club, f"bar server {club.guild.id}")
    assert "barred this server" in private(await club.slash(club.ann, "start"))
    assert "Step 1 of" in private(await club.ann.user.slash("hotels learn"))


@pytest.mark.parametrize("command", ["stats", "games", "stop 1", "bar account 1"])
async def test_no_database_is_made_or_upgraded(command):
    result = await hotels(command)
    assert result.exit_code == 1 and "no such file" in result.output and not Path("hotels.db").exists()
    with closing(sqlite3.connect("hotels.db")) as database:
        database.executescript((Path(__file__).parents[2] / "released/schema-3.sql").read_text("utf-8"))
    before = Path("hotels.db").read_bytes()
    assert "another release" in (await hotels(command)).output
    assert Path("hotels.db").read_bytes() == before
