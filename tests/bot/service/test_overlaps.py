"""Requests that overlap, which the simulated Discord cannot send."""

import asyncio
from datetime import timedelta

import pytest

from bot.display.progress import Report
from bot.service.clock import Clock
from bot.service.scheduler import MOST_IN_A_SECOND
from bot.service.service import Service
from bot.store import Store
from bot.store.shards import Shards
from bot.table.commands import Ask, Begin, Join, MakeMove, ShowBoard
from bot.table.refusal import Refused
from engine.actions import Roll
from engine.events import Acted
from tests.club import LoadedDice
from tests.positions import BLUE, RED
from tests.tables import ANN, BEN, CAT, NOON, lobby, stored

ROLL = Ask(ANN, MakeMove("1", "roll"))


async def send_slowly(scene, may_have_strays):
    await asyncio.sleep(0.01)
    return Report(message_id=scene.table.version + 1)


class HandClock(Clock):
    """Stands still until it is moved."""

    def __init__(self):
        self.time = NOON
        super().__init__(lambda: self.time, lambda: self.time.timestamp(), lambda _: asyncio.sleep(0.002))


@pytest.fixture
def clock():
    return HandClock()


@pytest.fixture
async def store(tmp_path):
    store = Store(str(tmp_path / "hotels.db"))
    await store.open()
    yield store
    await store.close()


@pytest.fixture
async def service(store, clock):
    dice = LoadedDice()
    dice.next.extend([6, 1, 3])
    service = Service(store, Shards(), clock, dice, send_slowly, servers=None)
    yield service
    await service.close()


async def until(condition):
    async with asyncio.timeout(30):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


async def at_once(service, *asks):
    async def refusal_of(ask):
        try:
            await service.tables.ask(1, ask, None)
        except Refused as refusal:
            return refusal.why

    return await asyncio.gather(*map(refusal_of, asks))


def open_lobby(service, table_id=1):
    return service.tables.open(lobby(table_id), Ask(ANN, ShowBoard()), None)


async def test_two_starts_at_once_open_one_table(service):
    assert await asyncio.gather(open_lobby(service, 1), open_lobby(service, 2)) == [True, False]


async def test_overlapping_clicks_are_taken_in_order_and_each_counts_once(service):
    await open_lobby(service)
    joins = Ask(ANN, Join(RED)), Ask(BEN, Join(RED)), Ask(CAT, Join(BLUE))
    assert await at_once(service, *joins) == [None, "colour-taken", None]
    assert await at_once(service, Ask(ANN, Begin()), ROLL, ROLL) == [None, None, "already-rolled"]


@pytest.mark.parametrize("head_start", [0, 0.001, 0.003, 0.05])
async def test_a_click_and_a_deadline_together_make_exactly_one_move(service, store, clock, head_start):
    await open_lobby(service)
    await at_once(service, Ask(ANN, Join(RED)), Ask(CAT, Join(BLUE)), Ask(ANN, Begin()))
    await service.resume()
    clock.time += timedelta(seconds=60)
    await asyncio.sleep(head_start)
    [refusal] = await at_once(service, ROLL)
    await service.close()
    made = [event for change in await store.changes(1) for event in change.events if type(event) is Acted]
    assert made == [Acted(Roll(RED))]
    timeouts = (await store.table(1)).phase.attendance_of(RED).timeouts
    assert (refusal, timeouts) in [(None, 0), ("already-rolled", 1)]


async def test_overdue_tables_are_woken_a_few_in_each_second(service, store, clock):
    for number in range(1, 41):
        await store.add(stored(number, 1, number, deadline=clock.time - timedelta(days=1)))

    async def shown():
        return sum([(await store.load(number)).home.is_current for number in range(1, 41)])

    await service.resume()
    for expected in (MOST_IN_A_SECOND, 2 * MOST_IN_A_SECOND, 40):

        async def have_been_shown(expected=expected):
            return await shown() >= expected

        await until(have_been_shown)
        await asyncio.sleep(0.1)
        assert await shown() == expected
        clock.time += timedelta(seconds=1)
