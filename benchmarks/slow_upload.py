"""How soon a click is acknowledged while its picture is stuck: `python -m benchmarks.slow_upload`."""

import asyncio
import tempfile
from pathlib import Path
from statistics import median

from tests.rig.faults import Fault
from tests.rig.stage import Rig, open_rig
from tests.rig.waiting import until

CLICKS = 10


async def seconds_to_acknowledge(rig: Rig) -> float:
    party = await rig.game()
    upload = rig.discord.inject(Fault(party.channel, uploads_only=True, times=float("inf")))
    click = await party.next_click()
    answered_at = await until(lambda: click.answered_at, "an acknowledgement")
    await upload.struck()
    upload.release()
    return answered_at - click.made_at


async def run(folder: Path) -> None:
    async with open_rig(folder) as rig:
        await rig.bot.start()
        rig.discord.latency_seconds = 0.05
        seconds = [await seconds_to_acknowledge(rig) for _ in range(CLICKS)]
    print(
        f"{CLICKS} clicks: acknowledged after a median {median(seconds):.2f} s, at most {max(seconds):.2f} s"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(run(Path(scratch)))
