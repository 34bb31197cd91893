"""Progress, and the limits that refuse a record before any work on it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine import record as records
from engine.record import LARGEST_RECORD, LONGEST_LINE

RECORD = "games/game-00001.jsonl"
READERS = ["review {}", "render {} -o a.png", "render {} -o a.gif"]


def hotels(command, **environment):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False, env=environment)


@pytest.fixture(autouse=True)
def record():
    hotels("simulate --games 1 --round-limit 2 --records games")
    return Path(RECORD).read_bytes()


@pytest.mark.parametrize(
    ("command", "stages"),
    [
        (f"review {RECORD} --json", ["Reading", "Reviewing"]),
        (f"render {RECORD} -o a.gif", ["Reading", "Drawing"]),
        ("simulate --games 4 --jobs 1 --round-limit 2 --json", ["Playing"]),
    ],
)
def test_long_work_writes_plain_lines_of_progress_to_a_log(monkeypatch, command, stages):
    quick = hotels(command)
    monkeypatch.setattr("bot.cli.progress.SECONDS_BETWEEN_LINES", 0)
    slow = hotels(command)
    assert slow.stdout == quick.stdout
    assert not re.search("[\r\x1b]", slow.stderr)
    for stage in stages:
        shares = [int(share) for share in re.findall(rf"^{stage}: (\d+)%$", slow.stderr, re.MULTILINE)]
        assert len(set(shares)) > 2
        assert 90 <= max(shares) <= 100
        # An animation goes through the game more than once.
        assert stage == "Drawing" or shares == sorted(shares)


@pytest.mark.parametrize("command", READERS[:2])
def test_quick_work_writes_nothing_to_a_log(monkeypatch, command):
    monkeypatch.setattr("bot.cli.progress.monotonic", lambda: 0)
    assert hotels(command.format(RECORD)).stderr == ""


def test_a_terminal_gets_a_bar_and_the_output_does_not():
    result = hotels(f"review {RECORD}", FORCE_COLOR="1", TERM="xterm")
    assert re.search("Reviewing .*━", result.stderr)
    assert result.stdout == hotels(f"review {RECORD}").stdout


@pytest.mark.parametrize("command", READERS)
@pytest.mark.parametrize(
    ("filling", "times", "lines_accepted", "cause"),
    [
        (b"\n", 2 * LARGEST_RECORD, lambda room: room, "the record passes the limit of 10 MB"),
        (b" " * 999 + b"\n", 10_000, lambda room: room // 1000, "the record passes the limit of 10 MB"),
        (b" ", LONGEST_LINE + 1, lambda room: 0, "this line is longer than the 100 kB"),
    ],
    ids=["blank", "spaces", "long"],
)
def test_a_record_past_a_limit_is_refused_before_any_of_it_is_played(
    monkeypatch, record, command, filling, times, lines_accepted, cause
):
    Path("big.jsonl").write_bytes(record + filling * times)
    monkeypatch.setattr(records, "new_game", lambda *_: pytest.fail("The record was played."))
    result = hotels(command.format("big.jsonl"))
    line = record.count(b"\n") + lines_accepted(LARGEST_RECORD - len(record)) + 1
    assert result.exit_code == 1
    assert f"big.jsonl: line {line}: {cause}" in result.stderr


def test_a_record_at_both_limits_is_read(record):
    whole, rest = divmod(LARGEST_RECORD - len(record), LONGEST_LINE)
    Path("big.jsonl").write_bytes(record + (b" " * (LONGEST_LINE - 1) + b"\n") * whole + b" " * rest)
    result = hotels("review big.jsonl")
    assert (result.exit_code, result.stdout) == (0, hotels(f"review {RECORD}").stdout)


def test_the_longest_simulated_game_is_far_within_the_limits():
    played = hotels(
        "simulate --games 1 --seats normal,normal,normal,normal --starting-cash 1000000 --records ."
    )
    assert "1 unfinished" in played.stdout
    assert Path("game-00001.jsonl").stat().st_size < LARGEST_RECORD / 5
    assert hotels("render game-00001.jsonl -o a.jpg").exit_code == 0


def test_output_to_a_file_is_utf_8_under_a_windows_code_page():
    command = f"review {RECORD} --language zh-TW"
    run = subprocess.run(
        [sys.executable, "-c", "import bot.cli; bot.cli.app()", *command.split()],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        encoding="utf-8",
    )
    assert (run.returncode, run.stdout) == (0, hotels(command).stdout)
