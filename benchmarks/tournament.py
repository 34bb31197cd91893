"""How long a full tournament's tables take to open: `python -m benchmarks.tournament`."""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from tests.rig.night import Night
from tests.rig.stage import open_rig

PEOPLE, TABLES = 64, 16
LATENCY_SECONDS = 0.1
TARGET_SECONDS = 60


async def measure(folder: Path) -> bool:
    """Whether the target is met."""
    async with open_rig(folder) as rig:
        await rig.bot.start()
        rig.discord.latency_seconds = LATENCY_SECONDS
        night = Night(rig.discord, PEOPLE)
        await night.sign_up("live")
        began = time.monotonic()
        await night.start()
        await night.tables(1, TABLES)
        seconds, limited = time.monotonic() - began, rig.discord.errors["429"]
    print(f"{TABLES} tables open after {seconds:.1f} s (target: {TARGET_SECONDS}), with {limited} × 429")
    return seconds <= TARGET_SECONDS and not limited


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="hotels-tournament-") as folder:
        sys.exit(0 if asyncio.run(measure(Path(folder))) else 1)


if __name__ == "__main__":
    main()
