"""`/healthz` and `/metrics`."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client.exposition import choose_encoder

from bot.host.oversight import figures
from bot.service import metrics
from bot.store import Store, StoreError
from bot.store.usage import Figures
from bot.ui.sending.requests import can_send

DATABASE_TIMEOUT_SECONDS = 2.0


class CannotListen(Exception):
    """One line for the host."""


class Monitor:
    def __init__(self, store: Store, is_connected: Callable[[], bool]) -> None:
        self._store = store
        self._is_connected = is_connected

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[int]:
        app = web.Application()
        app.add_routes([web.get("/healthz", self._health), web.get("/metrics", self._metrics)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise CannotListen(
                    f"cannot listen on {host}, HOTELS_METRICS_PORT {port}: {error.strerror}"
                ) from error
            yield runner.addresses[0][1]
        finally:
            await runner.cleanup()

    async def _health(self, request: web.Request) -> web.Response:
        try:
            await asyncio.wait_for(self._store.ping(), DATABASE_TIMEOUT_SECONDS)
            parts = {"gateway": self._is_connected(), "database": True}
        except (StoreError, TimeoutError):
            parts = {"gateway": self._is_connected(), "database": False}
        parts["sending"] = can_send()
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    async def _metrics(self, request: web.Request) -> web.Response:
        try:
            tables: float = await asyncio.wait_for(self._store.count_open_tables(), DATABASE_TIMEOUT_SECONDS)
            _report(await asyncio.wait_for(figures(self._store), DATABASE_TIMEOUT_SECONDS))
        except (StoreError, TimeoutError):
            tables = math.nan
        metrics.OPEN_TABLES.set(tables)
        metrics.UP.labels("database").set(not math.isnan(tables))
        metrics.UP.labels("gateway").set(self._is_connected())
        metrics.UP.labels("sending").set(can_send())
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(metrics.REGISTRY), headers={"Content-Type": content_type})


def _report(counted: Figures) -> None:
    metrics.SERVERS.set(counted.servers)
    days = zip(("today", "yesterday"), counted.people_by_day.values(), strict=False)
    weeks = zip(("this_week", "last_week"), counted.people_by_week.values(), strict=False)
    for period, people in (*days, *weeks):
        metrics.PEOPLE.labels(period).set(people)
    for kind, stages in counted.games.items():
        for stage, games in stages.items():
            metrics.GAMES.labels(kind, stage).set(games)
    metrics.NEWCOMERS.labels("first").set(counted.newcomers)
    metrics.NEWCOMERS.labels("second").set(counted.came_back)
