"""What the host sees and orders from the command line. All of it is safe beside a running bot."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple, NoReturn

from bot.display.model import Failing, Failure
from bot.host.client import system_clock
from bot.service.downtime import Downtime
from bot.service.host_orders import HostOrders
from bot.service.retry_budget import RetryBudget
from bot.service.runner import Surroundings
from bot.service.scenes import Scene
from bot.service.tables import Tables
from bot.store import Store, StoreError, Unreadable
from bot.store.shards import Shards
from bot.store.store import is_url, unusable
from bot.store.usage import Figures
from bot.table.commands import StopForHost
from bot.table.model import Lobby, Playing, Table
from bot.table.refusal import Refused
from engine.dice import RandomDice

SECONDS_BETWEEN_LOOKS = 5
# The bot may store a move between this process's reading and storing.
TRIES = 3
LONG_AGO = datetime.min.replace(tzinfo=UTC)
CANNOT_BE_SHOWN = {
    Failure.OUTAGE: "Discord does not answer",
    Failure.FORBIDDEN: "the bot lacks a permission there",
    Failure.TOO_MANY_CHATS: "Discord limits the bot's direct messages",
    Failure.CHANNEL_GONE: "its channel is gone",
}
CANNOT_BE_STOPPED = {
    "game-gone": "there is no game {}: `hotels games` lists them",
    "game-over": "game {} has already ended",
    "unreadable": "game {} cannot be read, so it has been closed with no result",
}


class CannotStop(Exception):
    """One line for the host."""


class Stalled(NamedTuple):
    game: int
    # 0 outside a server.
    server: int
    kind: str
    last_played: datetime | None
    is_shown: bool
    cause: str


@asynccontextmanager
async def visiting(location: str, read_only: bool = False) -> AsyncIterator[Store]:
    if not is_url(location) and not await asyncio.to_thread(Path(location).is_file):
        raise unusable(location, StoreError("there is no such file"))
    store = Store(location)
    try:
        await store.visit(read_only)
        yield store
    finally:
        await store.close()


async def figures(store: Store) -> Figures:
    return await store.usage.figures(system_clock().now().astimezone(UTC).date())


async def stalled_games(store: Store) -> list[Stalled]:
    """Every open one: those that cannot be shown, and then those that have stood still longest."""
    games = []
    for table_id, guild_id in await store.open_table_ids():
        try:
            stored = await store.load(table_id)
        except Unreadable:
            games.append(Stalled(table_id, guild_id, "", None, False, "cannot be read: it is damaged"))
            continue
        if stored and not (table := stored.table).is_closed:
            failure = state.how if isinstance(state := stored.home.state, Failing) else None
            cause = f"cannot be shown: {CANNOT_BE_SHOWN[failure]}" if failure else _waits_for(table)
            games.append(Stalled(table_id, guild_id, table.terms.kind, table.active_at, not failure, cause))
    return sorted(games, key=lambda game: (game.is_shown, game.last_played or LONG_AGO))


async def stop_game(store: Store, table_id: int) -> None:
    """This process serves no shard, so it stores the ending and the game's own process shows it."""
    shards, clock = Shards(ids=()), system_clock()
    surroundings = Surroundings(store, shards, clock, Downtime(store, shards, clock), RetryBudget(), _no_send)
    tables = Tables(surroundings, RandomDice(SystemRandom()), lambda _: None)
    for tries_left in reversed(range(TRIES)):
        try:
            await tables.ask(table_id, StopForHost())
            break
        except Refused as refusal:
            raise CannotStop(CANNOT_BE_STOPPED[refusal.why].format(table_id)) from refusal
        except StoreError:
            if not tries_left:
                raise
    await store.host_orders.announce()


async def keep_following(orders: HostOrders) -> NoReturn:
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        # An order stays stored, so the next look finds it.
        with suppress(StoreError):
            await asyncio.shield(orders.follow())


def _waits_for(table: Table) -> str:
    match table.phase:
        case Lobby():
            return "a lobby that has not begun"
        case Playing(paused_by=paused_by) if paused_by:
            return "paused by a player"
        case Playing() if not table.present:
            return "everyone is away" if table.people else "only computers are left"
        case Playing():
            return f"waits for {', '.join(table.awaited) or 'a computer'}"
        case _:
            return "shelved: it gave up its channel"


async def _no_send(scene: Scene, may_have_strays: bool) -> NoReturn:
    raise AssertionError("only a table's own process shows it")
