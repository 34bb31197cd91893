"""Requests that overlap, which the simulated Discord cannot send."""

import asyncio
from datetime import UTC, datetime

import pytest

from bot.store import Store
from bot.tables import lobby, playing
from bot.tables.hall import Hall
from bot.tables.table import Person, Refused
from bot.tables.timing import Clock
from engine.actions import Roll
from tests.club import LoadedDice
from tests.positions import BLUE, RED


class SlowScreen:
    async def show(self, table, chapters):
        await asyncio.sleep(0.01)
        return table.version + 1


SCREEN = SlowScreen()


@pytest.fixture
async def hall(tmp_path):
    store = Store(str(tmp_path / "hotels.db"))
    await store.open()
    hall = Hall(store, Clock(lambda: datetime.now(UTC), asyncio.sleep), LoadedDice(), SCREEN)
    yield hall
    await hall.close()
    await store.close()


async def at_once(hall, *steps):
    table = await hall.in_channel(2)
    results = await asyncio.gather(*(hall.change(table.id, s, SCREEN) for s in steps), return_exceptions=True)
    return [result.why if isinstance(result, Refused) else result for result in results]


def join(user_id, colour):
    return lambda table: lobby.join(table, Person(user_id, "Someone"), colour)


async def test_two_starts_at_once_open_one_table(hall):
    assert await asyncio.gather(hall.open(1, 2, 3, SCREEN), hall.open(1, 2, 4, SCREEN)) == [True, False]


async def test_overlapping_clicks_are_taken_in_order_and_each_counts_once(hall):
    await hall.open(1, 2, 3, SCREEN)
    assert await at_once(hall, join(3, RED), join(4, RED), join(5, BLUE)) == [None, "colour-taken", None]
    hall.dice.next.extend([6, 1, 3])

    def roll(table):
        return playing.make_move(table, Roll(RED), "1", hall.dice)

    assert await at_once(hall, lambda t: lobby.begin(t, 3, hall.dice), roll, roll) == [
        None,
        None,
        "already-rolled",
    ]
