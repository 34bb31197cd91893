import os
import sys
import time
from contextlib import closing
from functools import partial

import pytest
from msgspec.structs import replace

from bot.service import worker_process
from bot.service.worker_process import CallFailed, WorkerGone, WorkerProcess
from engine.game import Colour
from engine.record import encode_event
from engine.review import review
from render import drawings
from render.drawings import Drawing
from render.subjects.moments import moments_in
from tests.rig.positions import positions_in

NAMES = {Colour.RED: "Ann", Colour.BLUE: "小明"}


@pytest.fixture
def process():
    yield (process := WorkerProcess())
    process.close()


def quick(description):
    return partial(Drawing, b"picture", description)


def dies_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return Drawing(b"picture", "second try")


def test_pictures_are_those_of_this_process(process):
    positions = list(positions_in("drawn elsewhere", 4))
    game, events = positions[-1]
    corrected = replace(game, board=replace(game.board, salary=1_000))
    calls = [
        partial(drawings.empty_board, "en"),
        partial(drawings.deed, game.board.deeds[0], game.hotels[0], "en"),
        partial(drawings.finale, events, True, NAMES, "en"),
        partial(drawings.chances, review(events).history, NAMES, "en"),
        partial(drawings.replay, list(map(encode_event, events)), True, NAMES, "en", 1_000),
        partial(drawings.trophy, ["Ann", "Ben"], 4, 2, "en"),
        partial(drawings.board, corrected, names=NAMES, language="en"),
        *(partial(drawings.board, g, names=NAMES, language="en", news=e[-3:]) for g, e in positions[::40]),
        *(partial(drawings.moment, moment, NAMES, "zh-TW") for moment in moments_in(game, events)[:3]),
    ]
    assert calls[-1].func is drawings.moment
    assert list(map(process.call, calls)) == [call() for call in calls]
    assert not process.call(partial(eval, "'discord' in __import__('sys').modules"))


def test_a_picture_that_fails_says_why_and_spares_the_next(process):
    with pytest.raises(CallFailed, match="there is no language 'xx'"):
        process.call(partial(drawings.empty_board, "xx"))
    assert process.call(quick("next")).description == "next"


def test_a_worker_that_dies_costs_no_picture(process, tmp_path):
    both = map(process.call, (partial(dies_once, tmp_path / "died"), quick("queued")))
    assert [drawing.description for drawing in both] == ["second try", "queued"]


def test_a_picture_that_kills_every_worker_is_given_up(process):
    with pytest.raises(WorkerGone):
        process.call(partial(os._exit, 1))
    assert process.call(quick("next")).description == "next"


def test_a_stuck_worker_is_replaced(process, monkeypatch):
    with monkeypatch.context() as impatient:
        impatient.setattr(worker_process, "STUCK_AFTER_SECONDS", 0.1)
        with pytest.raises(WorkerGone):
            process.call(partial(time.sleep, 1_000))
    assert process.call(quick("next")).description == "next"


def test_the_worker_imports_nothing_from_the_working_folder(process, tmp_path, monkeypatch):
    (tmp_path / "render.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [folder for folder in sys.path if folder])
    assert process.call(quick("drawn")).description == "drawn"


def test_a_replay_is_that_of_this_process(process):
    _, events = list(positions_in("drawn elsewhere", 2))[6]
    call = partial(drawings.replay, list(map(encode_event, events)), False, NAMES, "en", 8_000_000)
    content = process.call(call)
    assert content.startswith(b"GIF")
    assert content == call()


def test_a_process_that_draws_holds_neither_the_bot_nor_the_model():
    with closing(WorkerProcess()) as process:
        process.call(drawings.emojis)
        loaded = process.call(partial(eval, "set(__import__('sys').modules)", {}))
    assert "render.drawings" in loaded and not loaded & {"numpy", "bot", "discord"}
