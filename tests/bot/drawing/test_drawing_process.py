import asyncio
import os
import sys
import time
from functools import partial

import pytest
from msgspec.structs import replace

from bot.ui.sending import drawing_process
from bot.ui.sending.drawing_process import DrawingFailed, DrawingProcess, WorkerGone
from engine.game import Colour
from engine.record import encode_event
from engine.review import review
from render import drawings
from render.drawings import Drawing
from render.subjects.moments import moments_in
from tests.rig.positions import positions_in

NAMES = {Colour.RED: "Ann", Colour.BLUE: "小明"}


@pytest.fixture
async def process():
    yield (process := DrawingProcess())
    await process.aclose()


def quick(description):
    return partial(Drawing, b"picture", description)


def dies_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return Drawing(b"picture", "second try")


def blocks_until_it_exists(marker):
    gives_up_at = time.monotonic() + 20
    while not marker.exists() and time.monotonic() < gives_up_at:
        time.sleep(0.01)
    return marker.exists()


async def test_pictures_are_those_of_this_process_go_to_whoever_asked_and_need_no_numpy(process):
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
    assert await asyncio.gather(*map(process.draw, calls)) == [call() for call in calls]
    assert not await process.draw(partial(eval, "'numpy' in __import__('sys').modules"))


async def test_a_picture_that_fails_says_why_and_spares_the_next(process):
    failing, after = process.draw(partial(drawings.empty_board, "xx")), process.draw(quick("next"))
    failure, drawing = await asyncio.gather(failing, after, return_exceptions=True)
    assert isinstance(failure, DrawingFailed)
    assert "there is no language 'xx'" in str(failure)
    assert drawing.description == "next"


async def test_a_cancelled_picture_is_not_given_to_the_next_caller(process):
    await process.draw(quick("started"))
    cancelled = asyncio.create_task(process.draw(quick("unwanted")))
    await asyncio.sleep(0)
    cancelled.cancel()
    assert (await process.draw(quick("wanted"))).description == "wanted"


async def test_a_worker_that_dies_costs_no_picture(process, tmp_path):
    both = await asyncio.gather(*map(process.draw, (partial(dies_once, tmp_path / "died"), quick("queued"))))
    assert [drawing.description for drawing in both] == ["second try", "queued"]


async def test_a_picture_that_kills_every_worker_is_given_up(process):
    with pytest.raises(WorkerGone):
        await process.draw(partial(os._exit, 1))
    assert (await process.draw(quick("next"))).description == "next"


async def test_a_stuck_worker_is_replaced(process, monkeypatch):
    with monkeypatch.context() as impatient:
        impatient.setattr(drawing_process, "STUCK_AFTER_SECONDS", 0.1)
        with pytest.raises(TimeoutError):
            await process.draw(partial(time.sleep, 1_000))
    assert (await process.draw(quick("next"))).description == "next"


async def test_the_worker_imports_nothing_from_the_working_folder(process, tmp_path, monkeypatch):
    (tmp_path / "render.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [folder for folder in sys.path if folder])
    assert (await process.draw(quick("drawn"))).description == "drawn"


@pytest.mark.skipif(sys.platform == "win32", reason="It has no uvloop.")
async def test_the_next_picture_is_drawn_while_the_bot_is_too_busy_to_read_a_board(process, tmp_path):
    await process.draw(quick("started"))
    calls = partial(bytes, 300_000), (marker := tmp_path / "drawn").touch
    both = asyncio.gather(*map(process.draw, calls))
    await asyncio.sleep(0)
    await asyncio.sleep(0)
    was_drawn = blocks_until_it_exists(marker)
    assert await both == [bytes(300_000), None]
    assert was_drawn


async def test_a_replay_is_that_of_this_process(process):
    _, events = list(positions_in("drawn elsewhere", 2))[6]
    call = partial(drawings.replay, list(map(encode_event, events)), False, NAMES, "en", 8_000_000)
    content = await process.draw(call)
    assert content.startswith(b"GIF")
    assert content == call()
