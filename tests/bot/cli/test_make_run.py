"""The real Makefile, in a folder whose `pip` and `hotels` only note how they were called."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[3]

pytestmark = pytest.mark.skipif(sys.platform == "win32" or not shutil.which("make"), reason="needs make")


@pytest.fixture(autouse=True)
def folder():
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(CHECKOUT / name, name)
    Path(".venv/bin").mkdir(parents=True)
    noting = 'for last; do :; done; echo "$last" >>calls'
    for name, script in {"pip": noting, "hotels": noting, "python": f'exec "{sys.executable}" "$@"'}.items():
        Path(".venv/bin", name).write_text(f"#!/bin/sh\n{script}\n")
        Path(".venv/bin", name).chmod(0o755)


def make_run(**environment):
    """The last word of each call: what pip installed, and then how the bot was started."""
    Path("calls").write_text("")
    bare = {"PATH": os.environ["PATH"], "PYTHONPATH": str(CHECKOUT)}
    subprocess.run(["make", "run"], env=bare | environment, check=True, capture_output=True)
    return Path("calls").read_text().split()


@pytest.mark.parametrize(
    ("environment", "dot_env"),
    [
        ({"DISCORD_TOKEN": "abc"}, b"DISCORD_TOKEN=\n"),
        ({}, 'export discord_token = "abc"\r\n'.encode("utf-16")),
        # The bot then says what is wrong, and opens no demo.
        ({}, b"DISCORD_TOKEN=abc\nHOTELS_SHARD_COUNT=many\n"),
    ],
    ids=["environment", "file", "bad setting"],
)
def test_a_host_installs_only_the_bot(environment, dot_env):
    Path(".env").write_bytes(dot_env)
    assert make_run(**environment) == [".", "--or-demo"]


def test_with_no_token_the_demo_is_installed_once():
    shutil.copy(CHECKOUT / ".env.example", ".env")
    assert make_run() == [".", ".[demo]", "--or-demo"]
    assert make_run() == ["--or-demo"]
