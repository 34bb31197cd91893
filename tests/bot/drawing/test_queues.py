import asyncio
import os
import time
from functools import partial

from bot.ui.sending.drawing import drawing_in_processes, drawn, drawn_replay
from bot.views.message import Picture
from render.drawings import Drawing
from tests.rig.process import children_of


def stamped_with_its_turn():
    return Drawing(b"picture", str(time.monotonic_ns()))


def picture(is_slow=False):
    return Picture("any.jpg", partial(stamped_with_its_turn), is_slow=is_slow)


async def test_a_board_waits_behind_one_slow_card_at_most():
    async with drawing_in_processes():
        await drawn(picture())
        *cards, board = await asyncio.gather(
            *(drawn(picture(is_slow)) for is_slow in (True, True, True, False))
        )
    assert [int(card.description) < int(board.description) for card in cards] == [True, False, False]


async def test_pictures_share_one_process_and_a_replay_has_its_own_that_ends_with_it():
    before = set(children_of(os.getpid()))
    async with drawing_in_processes():
        await asyncio.gather(drawn(picture()), drawn(picture(is_slow=True)))
        [shared] = set(children_of(os.getpid())) - before
        assert await drawn_replay(os.getpid) not in (shared, os.getpid())
        assert set(children_of(os.getpid())) - before == {shared}
    assert set(children_of(os.getpid())) == before
