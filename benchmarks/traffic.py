"""Clicks at a set rate over many tables, and what came of them."""

import asyncio
import re
import time
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from benchmarks.gauges import cpu_used, machine_cpu_used, megabytes_used
from tests.rig.party import Party
from tests.rig.stage import Rig
from tests.rig.world import Interaction

ANSWER_SECONDS = 3
# A player who has seen nothing for this long presses again.
GIVE_UP_SECONDS = 20
MEMORY_SAMPLES = 10
TOO_BUSY = re.compile("busy")
FAILED = re.compile("went wrong|database")
LOGGED_ERROR = re.compile(r"\b(?:ERROR|CRITICAL)\b|\"level\": ?\"(?:error|critical)")


@dataclass
class Spell:
    """A stretch of traffic at one rate."""

    rate: float
    seconds: float
    clicks: list[Interaction]
    boards: int
    requests: int
    # Error answers from the stand-in, and errors in the bot's log.
    errors: Counter[str]
    bot_cpu: float
    rig_cpu: float
    # Every process, so a database server too.
    machine_cpu: float
    megabytes: list[float]
    drain_seconds: float

    def waits(self, first_seconds: float = float("inf")) -> list[float]:
        """From click to board, shortest first."""
        clicks = (c for c in self.clicks if c.made_at < self.clicks[0].made_at + first_seconds)
        return sorted(c.board_at - c.made_at for c in clicks if c.board_at and not c.private)

    def told(self, pattern: re.Pattern[str]) -> int:
        return sum(bool(pattern.search(" ".join(click.private))) for click in self.clicks)

    @property
    def late(self) -> int:
        return sum(not c.answered_at or c.answered_at - c.made_at > ANSWER_SECONDS for c in self.clicks)

    @property
    def error_count(self) -> int:
        return self.errors.total() + self.told(FAILED) + sum(not click.is_settled for click in self.clicks)

    @property
    def is_carried(self) -> bool:
        is_clean = not (self.late or self.error_count or self.told(TOO_BUSY))
        # Each table has one click in flight, so a bot that falls behind is also offered fewer.
        kept_up = len(self.clicks) > 0.85 * self.rate * self.seconds
        return is_clean and kept_up and percentile(self.waits(), 99) <= ANSWER_SECONDS


def percentile(ordered: Sequence[float], rank: int) -> float:
    return ordered[len(ordered) * rank // 100] if ordered else float("nan")


def megabytes_of(rig: Rig) -> float:
    """In all the bot's processes."""
    return sum(megabytes_used(bot.pid) for bot in rig.bots)


class Traffic:
    def __init__(self, rig: Rig, parties: Sequence[Party]) -> None:
        self._rig = rig
        self._queue = deque(parties)
        self._latest: dict[Party, Interaction] = {}
        self._generator = Random("traffic")

    async def run(self, rate: float, seconds: float) -> Spell:
        """Clicks arrive at random, whether or not the bot keeps up, at each table in turn."""
        discord, bots = self._rig.discord, self._rig.bots
        boards, requests, errors = discord.api.boards, discord.requests.total(), discord.errors.copy()
        logged, bot_cpu, rig_cpu = [len(bot.log) for bot in bots], self._bot_cpu(), time.process_time()
        machine_cpu = machine_cpu_used()
        began, due, clicks = time.monotonic(), 0.0, []
        megabytes: list[float] = []
        while (due := due + self._generator.expovariate(rate)) < seconds:
            await asyncio.sleep(began + due - time.monotonic())
            if click := self._click():
                clicks.append(click)
            if due > seconds * len(megabytes) / MEMORY_SAMPLES:
                megabytes.append(megabytes_of(self._rig))
        ended = time.monotonic()
        while not all(map(_is_over, self._latest.values())):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        log = "".join(bot.log[start:] for bot, start in zip(bots, logged, strict=True))
        return Spell(
            rate=rate,
            seconds=seconds,
            clicks=clicks,
            boards=discord.api.boards - boards,
            requests=discord.requests.total() - requests,
            errors=discord.errors - errors + Counter(logged=len(LOGGED_ERROR.findall(log))),
            bot_cpu=self._bot_cpu() - bot_cpu,
            machine_cpu=machine_cpu_used() - machine_cpu,
            rig_cpu=time.process_time() - rig_cpu,
            megabytes=[*megabytes, megabytes_of(self._rig)],
            drain_seconds=time.monotonic() - ended,
        )

    def _bot_cpu(self) -> float:
        return sum(cpu_used(bot.pid) for bot in self._rig.bots)

    def _click(self) -> Interaction | None:
        for _ in range(len(self._queue)):
            self._queue.rotate()
            party = self._queue[0]
            if (party not in self._latest or _is_over(self._latest[party])) and (choice := party.choose()):
                click = self._latest[party] = party.press(*choice)
                return click
        return None


def _is_over(click: Interaction) -> bool:
    has_waited = time.monotonic() - click.made_at
    is_seen_to_fail = not click.answered_at and has_waited > ANSWER_SECONDS and click.board_at
    return bool(click.is_settled or is_seen_to_fail or has_waited > GIVE_UP_SECONDS)
