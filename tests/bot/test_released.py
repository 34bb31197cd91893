"""What a release stored or posted keeps working. The files in tests/released/ never change."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import engine
from bot import Settings
from tests.club import private, text
from tests.positions import BLUE, GREEN, RED, YELLOW

RELEASED = Path(__file__).parents[1] / "released"
BUTTONS, BUTTONS_2 = (json.loads((RELEASED / f"buttons-{n}.json").read_text("utf-8")) for n in (1, 2))
# The ids that the simulator gave when the databases were made.
GUILD, CHANNEL, BEN, CAT = (str(1456074443980800000 + n) for n in (3, 6, 8, 9))


async def start_on(club, schema, then=""):
    dump = (RELEASED / f"schema-{schema}.sql").read_text("utf-8")
    for was, now in ((GUILD, club.guild), (CHANNEL, club.channel), (BEN, club.ben), (CAT, club.cat)):
        dump = dump.replace(was, str(now.id))
    with closing(sqlite3.connect("released.db")) as database:
        database.executescript(dump + then)
    club.settings = Settings(database="released.db")
    await club.restart()


@pytest.fixture
async def upgraded(club):
    """The bot, started on a released database that holds an auction and a vote to stop."""
    club.record_is_whole = False
    await start_on(club, 1)
    await club.slash(club.ben, "board")
    return club


@pytest.mark.parametrize(
    ("label", "result"),
    [
        ("Bid $2,000", "leads with **$2,000**"),
        ("Pass", "Waiting for 🟢 **Green Bot** to bid"),
        ("Agree to stop", "No winner"),
    ],
)
async def test_a_released_database_and_its_buttons_still_play(upgraded, label, result):
    await upgraded.late_click(upgraded.ben, BUTTONS[label])
    assert result in text(upgraded.live)


def test_a_released_record_still_replays():
    *_, game = engine.replay((RELEASED / "record-1.jsonl").read_text("utf-8").splitlines())
    assert game.ending.ranking == (BLUE, GREEN, YELLOW, RED)
    assert [player.cash for player in game.players] == [5_000, 3_950, 2_150]


async def test_a_game_stored_with_no_pace_gets_no_clock_but_is_listed_and_can_be_abandoned(upgraded):
    await upgraded.env.advance_time(29 * 86_400)
    assert "your move" in private(await upgraded.slash(upgraded.ben, "games"))
    await upgraded.env.advance_time(86_400)
    assert await upgraded.table() is None


async def test_a_game_that_ended_before_there_was_a_league_counts_in_it_once(club):
    ended = """UPDATE tables SET closed = TRUE, deadline = NULL,
        state = json_set(state, '$.closed', json('true'),
        '$.game.ending', json('{"ranking": ["blue", "red", "green"], "early": false}'));"""
    await start_on(club, 1, ended)
    await club.restart()
    assert "Won **1** of **1** game" in private(await club.slash(club.ben, "stats"))
    assert "🏆 🔵 **Ben**" in private(await club.slash(club.ben, "history"))


async def test_the_second_schema_opens_whole(club):
    """It holds a finished game, a server's settings, and a game with an undo and a seat on offer."""
    await start_on(club, 2)
    await club.slash(club.ben, "board")
    assert "Round 1/9" in text(club.live)
    assert (await club.bot.store.preferences.of_server(club.guild.id)).preset == "family"
    assert "🥈 **Ben** · 927" in private(await club.slash(club.ben, "leaderboard"))
    assert "record" in private(await club.late_click(club.ben, BUTTONS_2["Export"]))
    await club.late_click(club.ben, BUTTONS_2["Undo"])
    assert "Your next roll" in private(await club.late_click(club.ben, BUTTONS_2["Odds"]))
    await club.late_click(club.ben, BUTTONS_2["Buy Boomerang · $500"])
    await club.late_click(club.cat, BUTTONS_2["Take the seat"])
    table = await club.table()
    assert (table.game.hotel("boomerang").owner, table.colour_of(club.cat.id)) == (BLUE, RED)
    assert list(engine.replay(await club.record()))[-1] == table.game


def test_a_released_record_with_house_rules_still_replays():
    *_, game = engine.replay((RELEASED / "record-2.jsonl").read_text("utf-8").splitlines())
    assert (game.ending.ranking, game.ending.at_limit) == ((YELLOW, BLUE, RED), True)
    assert [player.cash for player in game.players] == [1_100, 17_000, 7_200]
