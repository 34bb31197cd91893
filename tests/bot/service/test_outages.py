from datetime import timedelta

from bot.service.clock import Clock
from bot.service.downtime import Downtime
from bot.service.service import Service
from bot.store import Store
from bot.store.shards import Shards
from bot.store.uptime import Outage
from bot.table.seats import Seat
from engine.game import Colour
from tests.tables import ANN, BEN, NOON, lobby, stored

HOUR = timedelta(hours=1)


async def test_an_old_outage_is_not_owed_to_a_new_table_after_the_clock_steps_back():
    store = Store(":memory:")
    await store.open()
    await store.uptime.seen(Shards(), NOON, [Outage(0, NOON - HOUR, NOON)], NOON - 9 * HOUR)
    clock = Clock(lambda: NOON - 2 * HOUR, lambda: 0.0, None)
    downtime = Downtime(store, Shards(), clock)
    await downtime.load()
    await store.close()
    assert downtime.lost_since(lobby().place.guild_id, clock.now(), clock.now()) == timedelta()


async def test_forgetting_someone_leaves_another_shards_table_its_claim_to_lost_time():
    store = Store(":memory:")
    await store.open()
    await store.add(stored(seats=(Seat(Colour.RED, ANN), Seat(Colour.BLUE, BEN))), [])
    clock = Clock(lambda: NOON + HOUR, lambda: 0.0, None)
    await Service(store, Shards((1,), 2), clock, None, None, None).forget(BEN.id)
    table = await store.table(1)
    await store.close()
    assert (table.user_ids, table.changed_at) == ({ANN.id}, NOON)
