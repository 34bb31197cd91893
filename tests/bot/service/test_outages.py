from datetime import timedelta

from bot.service.clock import Clock
from bot.service.downtime import Downtime
from bot.store import Store
from bot.store.shards import Shards
from bot.store.uptime import Outage
from tests.tables import NOON, lobby

HOUR = timedelta(hours=1)


async def test_an_old_outage_is_not_owed_to_a_new_table_after_the_clock_steps_back():
    store = Store(":memory:")
    await store.open()
    await store.uptime.came_up(Shards(), NOON, [Outage(0, NOON - HOUR, NOON)], NOON - 9 * HOUR)
    clock = Clock(lambda: NOON - 2 * HOUR, lambda: 0.0, None)
    downtime = Downtime(store, Shards(), clock)
    await downtime.load()
    await store.close()
    assert downtime.lost_by(lobby(changed_at=clock.now()), clock.now()) == timedelta()
