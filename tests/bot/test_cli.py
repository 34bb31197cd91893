import json
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

import engine
import render
from bot import Settings
from bot.cli import app
from engine import simulation


def hotels(command):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False)


@pytest.fixture
def record():
    hotels("simulate --games 1 --records games")
    return Path("games/game-00001.jsonl")


def test_simulate_prints_one_json_object_that_matches_its_records():
    result = hotels("simulate --games 6 --seats normal,random,normal --seed 3 --records games --json")
    winners = [
        json.loads(path.read_text().splitlines()[-1])["ranking"][0] for path in Path("games").iterdir()
    ]
    wins = [winners.count(colour) for colour in ("red", "yellow", "blue")]
    assert json.loads(result.stdout) == {"games": 6, "unfinished": 0, "wins": wins}
    assert "100%" in result.stderr


def test_a_game_that_goes_on_too_long_is_unfinished(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_TURNS", 3)
    assert json.loads(hotels("simulate --games 2 --json").stdout) == {
        "games": 2,
        "unfinished": 2,
        "wins": [0, 0, 0],
    }


@pytest.mark.parametrize(("name", "kind"), [("a.png", "PNG"), ("a.JPG", "JPEG"), ("a.webp", "WEBP")])
def test_render_writes_the_format_that_the_name_asks_for(record, name, kind):
    hotels(f"render {record} -o {name}")
    assert Image.open(BytesIO(Path(name).read_bytes())).format == kind


def test_render_draws_the_last_position_or_the_turn_asked_for(record):
    games = list(engine.replay(record.read_text().splitlines()))
    fifth = [game for game in games[1:] if game.last_drive.turn == 5][-1]
    for option, game in (("", games[-1]), ("--turn 0", games[0]), ("--turn 5", fifth)):
        hotels(f"render {record} -o board.jpg {option}")
        assert Path("board.jpg").read_bytes() == render.draw_board(game)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate --seats normal,clever", "no computer player is called 'clever'"),
        ("simulate --seats normal", "two to four players"),
        ("simulate --records damaged.jsonl", "cannot write records"),
        ("render missing.jsonl -o a.png", "missing.jsonl: No such file"),
        ("render damaged.jsonl -o a.png", "damaged.jsonl: line 10: this is not a line of JSON"),
        ("render games/game-00001.jsonl -o a.bmp", "must end in"),
        ("render games/game-00001.jsonl -o nowhere/a.png", "nowhere/a.png: No such file"),
        ("render games/game-00001.jsonl -o a.png --turn 9999", "there is no turn 9999"),
    ],
)
def test_bad_input_gets_a_line_that_names_the_cause(record, command, cause):
    Path("damaged.jsonl").write_text("\n".join([*record.read_text().splitlines()[:9], "{oops"]))
    result = hotels(command)
    assert result.exit_code == 1
    assert cause in result.stderr.splitlines()[-1]
    assert not Path("a.png").exists()


def test_with_no_token_make_run_says_so_and_opens_the_demo(monkeypatch):
    opened = []
    monkeypatch.setattr("bot.demo.run_demo", lambda open_browser: opened.append(open_browser))
    assert "DISCORD_TOKEN is not set" in hotels("run --or-demo").stdout
    assert opened == [True]


def test_settings_come_from_a_dot_env_as_windows_saves_it():
    Path(".env").write_bytes(
        b'\xef\xbb\xbfDISCORD_TOKEN = "Bot abc "\r\nHOTELS_DATABASE=games.db\r\nOTHER=1\r\n'
    )
    assert (Settings().token, Settings().database) == ("abc", "games.db")
