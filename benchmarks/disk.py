"""A finished game's disk on SQLite, and the store's CPU for a move: `python -m benchmarks.disk`."""

import asyncio
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from bot.display.model import Current, Display, Posted
from bot.league.outcome import outcome_of
from bot.store import Store
from bot.store.stored import Stored
from bot.table.facts import Fact, TimedOut
from bot.table.model import Over
from bot.table.seats import Who
from bot.table.timers import Pace
from tests.rig.positions import positions_in
from tests.rig.stage import NAMES, table_for
from tests.rig.stand_in import nth_guild_id
from tests.rig.world import User, snowflake

GAMES = 24
# The table's own facts are not compressed. This gives a game some twenty of them.
MOVES_TO_A_FACT = 15


async def play(store: Store, number: int) -> tuple[int, float]:
    """Store a game move by move, with new people in a new server. Gives its moves and the store's CPU."""
    opening, *positions = positions_in(f"disk/{number}", 2 + number % 3)
    people = {colour: User(snowflake(), NAMES[colour]) for colour in opening.game.seats}
    first = table_for(opening, nth_guild_id(number), snowflake(), people, Pace.LIVE)
    posted = Posted(snowflake(), 1, earlier=tuple(snowflake() for _ in range(4)))
    displays = (Display(first.place, first.options.language, Current(), posted),)
    await store.add(Stored(first, displays), opening.events)
    told, seconds, seat = len(opening.events), 0.0, first.seats[0]
    for version, position in enumerate(positions):
        table = replace(first, phase=table_for(position, 0, 0, people, Pace.LIVE).phase, version=version)
        happened: list[Fact] = list(position.events[told:])
        if not version % MOVES_TO_A_FACT:
            happened.append(TimedOut(Who(seat.occupant, seat.colour)))
        told, outcome = len(position.events), None
        if isinstance(table.phase, Over):
            outcome = outcome_of(table.phase.result, await store.changes(table.id), datetime.now(UTC))
        began = time.process_time()
        await store.load(table.id)
        await store.save(Stored(table, displays), happened, outcome=outcome)
        seconds += time.process_time() - began
    return len(positions), seconds


async def run(file: Path) -> None:
    store = Store(str(file))
    await store.open()
    await store.close()
    empty = size_of(file)
    await store.open()
    moves, seconds = map(sum, zip(*[await play(store, number) for number in range(GAMES)], strict=True))
    await store.close()
    print(f"{GAMES} games of 2 to 4 players, with {moves / GAMES:.0f} moves each")
    print(f"Disk for a finished game   {(size_of(file) - empty) / GAMES / 1e3:.1f} kB, indexes and all")
    print(f"CPU to load and save       {seconds / moves * 1e3:.2f} ms")


def size_of(file: Path) -> int:
    return file.stat().st_size


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="hotels-disk-") as folder:
        asyncio.run(run(Path(folder, "hotels.db")))
