import asyncio
from functools import partial
from threading import Event

import pytest

from bot.ui.sending import drawing
from bot.ui.sending.drawing import drawn, drawn_replay
from bot.views.message import Picture
from render import drawings
from render.drawings import Drawing

PATIENCE_SECONDS = 20


@pytest.fixture
def released():
    yield (event := Event())
    event.set()


def quick(description, is_slow=False):
    return Picture("any.jpg", partial(Drawing, b"picture", description), is_slow)


def held_until(released, is_slow=False):
    def draw():
        released.wait(PATIENCE_SECONDS)
        return Drawing(b"picture", "held")

    return Picture("any.jpg", partial(draw), is_slow)


async def test_a_board_waits_for_no_card_and_no_replay(released):
    card = held_until(released, is_slow=True)
    others = [asyncio.create_task(work) for _ in range(5) for work in (drawn(card), drawn_replay(card.draw))]
    await asyncio.sleep(0)
    assert (await drawn(quick("board"))).description == "board"
    assert not any(task.done() for task in others)
    released.set()
    assert {other.description for other in await asyncio.gather(*others)} == {"held"}


async def test_a_picture_that_fails_says_why_and_spares_the_next(caplog):
    failing = Picture("any.jpg", partial(drawings.empty_board, "xx"))
    failed, after = await asyncio.gather(drawn(failing), drawn(quick("next")))
    assert (failed, after.description) == (None, "next")
    assert "there is no language 'xx'" in caplog.text


async def test_a_cancelled_picture_is_not_given_to_the_next_caller():
    cancelled = asyncio.create_task(drawn(quick("unwanted")))
    await asyncio.sleep(0)
    cancelled.cancel()
    assert (await drawn(quick("wanted"))).description == "wanted"


@pytest.mark.parametrize("is_slow", [False, True])
async def test_a_stuck_picture_is_given_up_and_spares_the_next(released, monkeypatch, is_slow):
    with monkeypatch.context() as impatient:
        impatient.setitem(drawing.STUCK_AFTER_SECONDS, "card" if is_slow else "board", 0.1)
        assert await drawn(held_until(released, is_slow)) is None
    async with asyncio.timeout(PATIENCE_SECONDS / 2):
        assert (await drawn(quick("next", is_slow))).description == "next"


async def test_a_stuck_replay_is_given_up_and_spares_the_next(released, monkeypatch):
    with monkeypatch.context() as impatient:
        impatient.setitem(drawing.STUCK_AFTER_SECONDS, "replay", 0.1)
        with pytest.raises(TimeoutError):
            await drawn_replay(held_until(released).draw)
    async with asyncio.timeout(PATIENCE_SECONDS / 2):
        assert await drawn_replay(partial(bytes, b"next")) == b"next"
