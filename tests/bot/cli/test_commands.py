import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

import engine
import render
from bot import Settings
from bot.cli import app, arena
from engine import simulation


def hotels(command):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False)


@pytest.fixture
def record():
    hotels("simulate --games 1 --records games")
    return Path("games/game-00001.jsonl")


def test_simulate_prints_one_json_object_that_matches_its_records():
    result = hotels("simulate --games 6 --seats normal,random,normal --seed 3 --records games --json")
    records = [list(map(json.loads, path.read_text().splitlines())) for path in Path("games").iterdir()]
    winners = [events[-1]["ranking"][0] for events in records]
    wins = [winners.count(colour) for colour in ("red", "yellow", "blue")]
    turns = sorted(sum(event["type"] == "moved" for event in events) for events in records)
    kinds = [Counter(event["type"] for event in events) for events in records]
    seat = ["red", "yellow", "blue"].index
    places = [(seat(events[-1]["ranking"][0]) - seat(events[0]["first"])) % 3 for events in records]
    assert json.loads(result.stdout) == {
        "median_stays": sorted(count["nights_rolled"] for count in kinds)[2],
        "games_with_auction": sum("auction_opened" in count for count in kinds),
        "wins_by_place": [places.count(place) for place in range(3)],
        "games": 6,
        "unfinished": 0,
        "wins": wins,
        "intervals": [list(arena.wilson_interval(won, 6)) for won in wins],
        "turns": {"median": turns[2], "percentile_90": turns[5], "longest": turns[5]},
    }
    assert "100%" in result.stderr


def test_simulate_records_the_draft_first_bankruptcy_and_sharp_eyes():
    result = hotels("simulate --games 1 --draft --first-bankruptcy-ends --sharp-eyes --records games")
    started = json.loads(Path("games/game-00001.jsonl").read_text().splitlines()[0])
    assert started["format"] == 4
    assert started["rules"] == {"draft": True, "first_bankruptcy_ends": True, "sharp_eyes": True}
    assert "Stays: median" in result.stdout
    assert "Wins by place in the order" in result.stdout


def test_simulate_gives_the_same_games_whatever_the_number_of_jobs(monkeypatch):
    # Small batches, so that there are more than are queued at once.
    monkeypatch.setattr(arena, "BATCH", 2)
    command = "simulate --games 21 --seats easy,normal --jobs {0} --records {0}"
    alone, shared = hotels(command.format(1)), hotels(command.format(2))
    assert alone.stdout == shared.stdout
    assert "95% interval" in alone.stdout
    assert "21 played, 0 unfinished\nTurns: median" in alone.stdout
    records = [{path.name: path.read_bytes() for path in Path(folder).iterdir()} for folder in "12"]
    assert records[0] == records[1]
    assert len(records[0]) == 21


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))]
)
def test_a_win_rate_has_wilsons_interval(wins, games, interval):
    assert arena.wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def test_lengths_are_those_of_finished_games():
    outcomes = Counter([arena.Outcome(0, turns) for turns in range(1, 21)] + [arena.Outcome(None, 2_000)])
    assert arena.tally(outcomes, 2).turns == (10, 18, 20)


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_ends_a_simulation_with_one_line_and_no_worker_left():
    command = "simulate --games 1000000 --jobs 2 --records games --json"
    # A test run in the background inherits a SIGINT that is ignored.
    script = "import bot.cli, signal; signal.signal(signal.SIGINT, signal.default_int_handler); bot.cli.app()"
    with subprocess.Popen(
        [sys.executable, "-c", script, *command.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as run:
        try:
            while run.poll() is None and not Path("games/game-00025.jsonl").exists():
                time.sleep(0.02)
            os.killpg(run.pid, signal.SIGINT)
            # The pipes close only when the workers have gone too.
            stdout, stderr = run.communicate(timeout=60)
        finally:
            run.kill()
    assert (run.returncode, stdout) == (130, "")
    assert stderr.splitlines()[-1] == "hotels: interrupted"
    assert "Traceback" not in stderr


def test_a_game_that_goes_on_too_long_is_unfinished(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_TURNS", 3)
    result = json.loads(hotels("simulate --games 2 --json").stdout)
    assert (result["games"], result["unfinished"], result["wins"], result["turns"]) == (2, 2, [0, 0, 0], None)


@pytest.mark.parametrize(
    ("name", "option", "kind", "is_animated"),
    [
        ("a.png", "", "PNG", False),
        ("a.JPG", "", "JPEG", False),
        ("a.webp", "--still", "WEBP", False),
        ("a.webp", "--turn 3", "WEBP", False),
        ("a.webp", "", "WEBP", True),
        ("a.gif", "", "GIF", True),
    ],
)
def test_render_writes_the_format_that_the_name_asks_for(name, option, kind, is_animated):
    hotels("simulate --games 1 --round-limit 2 --records games")
    hotels(f"render games/game-00001.jsonl -o {name} {option}")
    image = Image.open(BytesIO(Path(name).read_bytes()))
    assert (image.format, getattr(image, "is_animated", False)) == (kind, is_animated)


def test_render_takes_a_language(record):
    hotels(f"render {record} -o board.jpg --language zh-tw")
    *_, last = engine.replay(record.read_text().splitlines())
    assert (
        Path("board.jpg").read_bytes() == render.draw_board(last, language="zh-TW") != render.draw_board(last)
    )


def test_a_record_cut_between_two_actions_is_drawn_with_a_warning(record):
    lines = record.read_text().splitlines()
    cut = [number for number, line in enumerate(lines) if '"acted"' in line][5]
    Path("cut.jsonl").write_text("\n".join(lines[:cut]))
    result = hotels("render cut.jsonl -o a.png")
    assert (result.exit_code, Path("a.png").exists()) == (0, True)
    assert f"line {cut}: the record stops before the game's end" in result.stderr


def test_simulate_takes_a_preset_and_single_house_rules():
    hotels("simulate --games 1 --preset Quick --round-limit 3 --half-price-buyout --records games")
    started = json.loads(Path("games/game-00001.jsonl").read_text().splitlines()[0])
    assert started["rules"] == {
        "half_price_buyout": True,
        "starting_cash": 24_000,
        "round_limit": 3,
        "draft": True,
    }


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
        ("simulate --sharp-eyes --automatic-claims", "cannot be played with automatic claims"),
        ("simulate --sharp-eyes --preset family", "cannot be played with automatic claims"),
        ("simulate --records damaged.jsonl", "cannot write records"),
        ("simulate --jobs 2 --records damaged.jsonl/games", "damaged.jsonl/games: Not a directory"),
        ("simulate --preset slow", "there is no preset 'slow'"),
        ("simulate --starting-cash 12345", "a multiple of 50"),
        ("render games/game-00001.jsonl -o a.png --language ko", "there is no 'ko'"),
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
    monkeypatch.setattr("bot.demo.run_demo", lambda open_browser, *_: opened.append(open_browser))
    assert "DISCORD_TOKEN is not set" in hotels("run --or-demo").stdout
    assert opened == [True]


def test_settings_come_from_a_dot_env_as_windows_saves_it():
    Path(".env").write_bytes(
        b'\xef\xbb\xbfDISCORD_TOKEN = "Bot abc "\r\nHOTELS_DATABASE=games.db\r\nOTHER=1\r\n'
    )
    assert (Settings().token, Settings().database) == ("abc", "games.db")
