import asyncio
import os
import time
from functools import partial

from bot.ui.sending.drawing import drawn, drawn_replay
from bot.views.message import Picture
from render import drawings
from render.drawings import Drawing
from tests.rig.process import is_alive

PATIENCE_SECONDS = 20


def described_by(call):
    return Drawing(b"picture", str(call()))


def picture(call, is_slow=False):
    return Picture("any.jpg", partial(described_by, call), is_slow=is_slow)


def waits_for(marker):
    gives_up_at = time.monotonic() + PATIENCE_SECONDS
    while not marker.exists() and time.monotonic() < gives_up_at:
        time.sleep(0.01)
    return marker.exists()


def begins_and_waits(began, released):
    began.touch()
    return waits_for(released)


async def test_a_board_waits_behind_one_slow_card_at_most(tmp_path):
    began, released = tmp_path / "began", tmp_path / "released"
    calls = partial(begins_and_waits, began, released), time.monotonic_ns, time.monotonic_ns
    cards = asyncio.gather(*(drawn(picture(call, is_slow=True)) for call in calls))
    assert await asyncio.to_thread(waits_for, began)
    board = asyncio.create_task(drawn(picture(time.monotonic_ns)))
    await asyncio.sleep(0)
    released.touch()
    _, *later = await cards
    drawn_at = int((await board).description)
    assert [drawn_at < int(card.description) for card in later] == [True, True]


async def test_a_board_waits_for_no_replay(tmp_path):
    released = tmp_path / "released"
    replays = asyncio.gather(*(drawn_replay(partial(waits_for, released)) for _ in range(2)))
    await asyncio.sleep(0)
    assert await drawn(picture(released.touch))
    assert await replays == [True, True]


async def test_pictures_share_one_process_and_a_replay_has_its_own_that_ends_with_it():
    board, card = await asyncio.gather(drawn(picture(os.getpid)), drawn(picture(os.getpid, is_slow=True)))
    replays = await drawn_replay(os.getpid)
    assert board == card
    assert len({int(board.description), replays, os.getpid()}) == 3
    assert not is_alive(replays)


async def test_a_picture_that_fails_says_why_and_spares_the_next(caplog):
    failing = Picture("any.jpg", partial(drawings.empty_board, "xx"))
    failed, after = await asyncio.gather(drawn(failing), drawn(picture(partial(str, "next"))))
    assert (failed, after.description) == (None, "next")
    assert "there is no language 'xx'" in caplog.text


async def test_a_cancelled_picture_is_not_given_to_the_next_caller():
    cancelled = asyncio.create_task(drawn(picture(partial(str, "unwanted"))))
    await asyncio.sleep(0)
    cancelled.cancel()
    assert (await drawn(picture(partial(str, "wanted")))).description == "wanted"
