"""The CPU of a review's steps and a puzzle's answers, in ordinary clicks: `python -m benchmarks.coaching`.

Linux only. The real process plays against the stand-in for Discord, with real pictures and the real store.
The kinds of click take turns, and each is charged all that the bot's processes use until the next.
"""

import argparse
import asyncio
import tempfile
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean, stdev

from benchmarks.gauges import cpu_used
from benchmarks.reviewing import finished_games, open_review
from tests.rig.controls import controls_of
from tests.rig.party import Party, settled
from tests.rig.positions import mid_game
from tests.rig.stage import Rig, open_rig
from tests.rig.world import Interaction, Message

TABLES, REVIEWS = 12, 3
# A click is stored as shown after its answer has gone.
SECONDS_TO_FINISH = 0.05
ORDINARY = "an ordinary click"


class Meter:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._generator = Random("coaching")
        self.costs: defaultdict[str, list[float]] = defaultdict(list)

    async def charge(self, name: str, click: Interaction) -> None:
        before = cpu_used(self._rig.bot.pid)
        await settled(click)
        await asyncio.sleep(SECONDS_TO_FINISH)
        self.costs[name].append(cpu_used(self._rig.bot.pid) - before)

    async def press(self, name: str, party: Party, page: Message, verb: str, last: str | None = None) -> bool:
        """Any control of that kind, if the page has one."""
        found = [c for c in controls_of(page) if c.words[0] == verb and last in (None, c.words[-1])]
        if found:
            chosen = self._generator.choice(found)
            await self.charge(name, self._rig.discord.click(party.host, page, chosen.custom_id, chosen.value))
        return bool(found)

    async def walk_on(self, party: Party, page: Message) -> None:
        if not await self.press("a step in a review", party, page, "walk", "on"):
            await self.press("a jump in a review", party, page, "walk")
        elif await self.press("try again from here", party, page, "retry"):
            await self.press("another choice", party, page, "retry_with")
            await self.press("a jump in a review", party, page, "walk")
            await self.press("a jump in a review", party, page, "walk", "jump")


def page_of(click: Interaction) -> Message:
    assert click.original and click.original.pictures, f"No page came: {click.private}"
    return click.original


async def measure(folder: Path, rounds: int) -> dict[str, list[float]]:
    async with open_rig(folder) as rig:
        tables = [await rig.seat(mid_game(f"live/{n}", (3, 4, 2, 4)[n % 4])) for n in range(TABLES)]
        games = await finished_games(rig, REVIEWS)
        await rig.bot.start()
        await settled(*(party.command("board") for party in tables))
        reviews = [(game.party, page_of(await open_review(rig, game))) for game in games]
        solver, meter = games[0].party, Meter(rig)
        await settled(asked := solver.command("puzzle"))
        for number in range(rounds):
            if choice := (party := tables[number % TABLES]).choose():
                await meter.charge(ORDINARY, party.press(*choice))
            await meter.walk_on(*reviews[number % REVIEWS])
            assert await meter.press("an answer to a puzzle", solver, page_of(asked), "answer_puzzle")
            assert await meter.press("the next puzzle", solver, page_of(asked), "next_puzzle")
            # No faster than the bot lets one person press one button.
            await asyncio.sleep(0.7)
        return meter.costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="clicks of each main kind")
    with tempfile.TemporaryDirectory(prefix="hotels-coaching-") as folder:
        costs = asyncio.run(measure(Path(folder), parser.parse_args().rounds))
    for name, seconds in costs.items():
        error = stdev(seconds) / len(seconds) ** 0.5 if len(seconds) > 1 else float("nan")
        ratio = mean(seconds) / mean(costs[ORDINARY])
        cost = f"{mean(seconds) * 1e3:6.1f} ± {error * 1e3:.1f} ms"
        print(f"{name:<24}{len(seconds):>5} clicks {cost} {ratio:6.2f}×")


if __name__ == "__main__":
    main()
