import asyncio

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.host.monitor import CannotListen, Monitor
from bot.store import Store
from tests.tables import stored


async def ask(port):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as client:
        health, metrics = await client.get("/healthz"), await client.get("/metrics")
        families = text_string_to_metric_families(await metrics.text())
        samples = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
        return health.status, await health.json(), samples


async def test_health_and_metrics_follow_the_database_down_and_up(postgres):
    store = Store(postgres.new_database())
    await store.open()
    await store.add(stored())
    async with Monitor(store, lambda: True).listening("127.0.0.1", 0) as port:
        await asyncio.to_thread(postgres.stop)
        status, parts, samples = await ask(port)
        await asyncio.to_thread(postgres.start)
        assert (status, parts) == (503, {"gateway": True, "database": False, "sending": True})
        assert (samples["hotels_up", "gateway"], samples["hotels_up", "database"]) == (1, 0)
        status, _, samples = await ask(port)
        assert (status, samples["hotels_up", "database"], samples["hotels_open_tables",]) == (200, 1, 1)
    await store.close()


async def test_a_port_that_is_taken_is_named():
    monitor = Monitor(Store("hotels.db"), lambda: True)
    async with monitor.listening("127.0.0.1", 0) as port:
        with pytest.raises(CannotListen, match=f"HOTELS_METRICS_PORT {port}"):
            await monitor.listening("127.0.0.1", port).__aenter__()
