"""The real process under load, with real pictures and the real store: `python -m benchmarks.load`.

Linux only. The stand-in for Discord speaks no TLS, so the bot's CPU leaves that out.
The CPU and memory are those of every process of the bot together, with the ones that draw.
"""

import argparse
import asyncio
import os
import shutil
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks import filling
from benchmarks.gauges import bare_encodes_during, disk_sync_seconds
from benchmarks.reviewing import Readers
from benchmarks.traffic import ANSWER_SECONDS, TOO_BUSY, Spell, Traffic, megabytes_of, percentile
from bot.host.copying import move
from bot.table.model import Table
from bot.table.timers import Pace
from data.catalogue import DEFAULT_LANGUAGE, languages
from engine.game import Colour
from tests import postgres
from tests.rig.party import Party
from tests.rig.positions import mid_game
from tests.rig.stage import Rig, open_rig

STARTS = 9
# discord.py waits two seconds for more servers before it is ready and the clocks start.
SECONDS_UNTIL_READY = 3
ONE_WITH_A_COMPUTER_IN = 6
RAMP_FACTOR, MOST_RAMP_STEPS = 1.1, 20
OVERLOAD_FACTOR = 1.5
SPELLS_WITH_REVIEWS = 3
SHOWN_AT_ONCE = 25


class Club(NamedTuple):
    """A started bot, with every table on the screen."""

    rig: Rig
    parties: list[Party]
    traffic: Traffic
    resting_megabytes: float


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--tables", type=int, default=500, help="live tables, each in a server of its own")
    add("--languages", type=int, default=1, help="how many the tables speak between them, English first")
    add("--rate", type=float, default=50, help="clicks a second")
    add("--seconds", type=float, default=300, help="of steady load")
    add("--latency", type=float, default=0.05, help="seconds that Discord takes over each request")
    add("--stored", type=int, default=10_000, help="finished games in the database")
    add("--more-stored", type=int, default=100_000, help="games in the larger database; 0 skips it")
    add("--idle", type=int, default=10_000, help="how many of those are open and idle")
    add("--compare-seconds", type=float, default=45, help="of load on the larger database")
    add("--step-seconds", type=float, default=8, help="of each step of the ramp; 0 skips it")
    add("--review-seconds", type=float, default=0, help="of load while reviews are made without pause")
    add("--folder", type=Path, help="where the databases go, if not with other temporary files")
    add("--postgres", action="store_true", help="use a PostgreSQL that is made for the run, on this machine")
    add("--processes", type=int, default=1, help="of the bot, each with one shard; several need --postgres")
    options = parser.parse_args()
    if options.processes < 1 or (options.processes > 1 and not options.postgres):
        parser.error("--processes must be 1, or more with --postgres")
    if not 1 <= options.languages <= len(languages()):
        parser.error(f"--languages must be from 1 to {len(languages())}")
    return options


def row(name: str, figures: str) -> None:
    print(f"{name:<22}{figures}", flush=True)


def describe(spell: Spell) -> str:
    waits = spell.waits()
    return (
        f"{len(spell.clicks) / spell.seconds:.0f} clicks/s; click to board median"
        f" {percentile(waits, 50) * 1e3:.0f} ms, 99th {percentile(waits, 99) * 1e3:.0f} ms;"
        f" {spell.late} late, {spell.told(TOO_BUSY)} told too busy, {spell.error_count} errors"
        + (f" {dict(spell.errors)}" if spell.errors else "")
    )


def in_language(language: str, table: Table) -> Table:
    return replace(table, options=replace(table.options, language=language))


@asynccontextmanager
async def opened(folder: Path, database: str, options: argparse.Namespace) -> AsyncIterator[Club]:
    shards = options.processes
    async with open_rig(folder, database, shards, first_answer_seconds=ANSWER_SECONDS) as rig:
        parties, spoken = [], sorted(languages(), key=lambda each: each != DEFAULT_LANGUAGE)
        for number in range(options.tables):
            computers = [] if number % ONE_WITH_A_COMPUTER_IN else [Colour.YELLOW]
            position = mid_game(f"live/{number}", (3, 4, 2, 4)[number % 4])
            # A computer is never left to play alone.
            computers = [] if position.game.out else computers
            channel = rig.discord.new_channel(shard=number % shards, shard_count=shards)
            # Each language gets tables of every size.
            speaking = partial(in_language, spoken[number // 4 % options.languages])
            parties.append(await rig.seat(position, channel, computers, Pace.LIVE, speaking))
        began = time.monotonic()
        await asyncio.gather(*(bot.start() for bot in rig.bots))
        row("start-up", f"{rig.discord.gateway.sessions[0].began_at - began:.2f} s to the gateway")
        await asyncio.sleep(SECONDS_UNTIL_READY)
        resting = megabytes_of(rig)
        print("The bot's processes:", *(bot.pid for bot in rig.bots), file=sys.stderr)
        # Each is audited, or one that was turned away would be missing from the whole run.
        for first in range(0, len(parties), SHOWN_AT_ONCE):
            await asyncio.gather(*map(rig.shown, parties[first : first + SHOWN_AT_ONCE]))
        rig.discord.latency_seconds = options.latency
        yield Club(rig, parties, Traffic(rig, parties), resting)


async def steady(club: Club, options: argparse.Namespace) -> Spell:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        # Its frames are drawn before the clicks begin.
        await asyncio.wrap_future(pool.submit(bare_encodes_during, 0))
        encoding = asyncio.wrap_future(pool.submit(bare_encodes_during, options.seconds))
        spell = await club.traffic.run(options.rate, options.seconds)
        encodes = await encoding
    clicks, encode = len(spell.clicks), mean(encodes)
    # Turning a click away costs next to nothing, and must not flatter the mean.
    cost = spell.bot_cpu / max(clicks - spell.told(TOO_BUSY), 1)
    row(
        "steady",
        f"{options.tables} tables, {options.seconds:.0f} s, {options.latency * 1e3:.0f} ms a request",
    )
    row("", describe(spell))
    refused = sum(bool(click.private) for click in spell.clicks)
    row("", f"{clicks:,} clicks, {refused} refused; {spell.boards:,} boards; {spell.requests:,} requests")
    row(
        "bare encode",
        f"mean {encode * 1e3:.1f} ms, from {min(encodes) * 1e3:.1f} to {max(encodes) * 1e3:.1f}",
    )
    row("CPU a click", f"{cost * 1e3:.1f} ms, the clock's moves included; ÷ encode {cost / encode:.2f}")
    cpu = {"bot": spell.bot_cpu, "rig": spell.rig_cpu, "whole machine": spell.machine_cpu}
    row("cores in use", ", ".join(f"{name} {seconds / spell.seconds:.2f}" for name, seconds in cpu.items()))
    row(
        "memory",
        f"{club.resting_megabytes:.0f} MB at rest, then {', '.join(f'{m:.0f}' for m in spell.megabytes)}",
    )
    return spell


async def with_reviews(club: Club, options: argparse.Namespace) -> None:
    """In turns with the usual load, because a machine's speed drifts."""
    readers, seconds = await Readers.seated(club.rig), options.review_seconds / SPELLS_WITH_REVIEWS
    usual: list[float] = []
    reviewing: list[float] = []
    for _ in range(SPELLS_WITH_REVIEWS):
        spell = await club.traffic.run(options.rate, seconds)
        row("no reviews", describe(spell))
        usual += spell.waits()
        spell, _ = await asyncio.gather(club.traffic.run(options.rate, seconds), readers.read_for(seconds))
        row("with reviews", f"{describe(spell)}; {max(spell.megabytes):.0f} MB at most")
        reviewing += spell.waits()
    row("", f"{len(readers.waits)} reviews, each waited for a median of {median(readers.waits):.1f} s")
    row("", f"{len(readers.refusals)} more were asked for and did not come {set(readers.refusals) or ''}")
    for name, rank in (("median", 50), ("99th percentile", 99)):
        against(name, percentile(sorted(reviewing), rank) * 1e3, percentile(sorted(usual), rank) * 1e3, "ms")


async def ramp(club: Club, options: argparse.Namespace, carried: float) -> None:
    rate = options.rate
    for _ in range(MOST_RAMP_STEPS):
        rate *= RAMP_FACTOR
        spell = await club.traffic.run(rate, options.step_seconds)
        row(f"ramp at {rate:.0f}/s", f"{describe(spell)}; {spell.boards:,} boards")
        if not spell.is_carried:
            break
        carried = rate
    row("most carried", f"{carried:.0f} clicks/s" if carried else "not even the steady rate")
    spell = await club.traffic.run(rate * OVERLOAD_FACTOR, 2 * options.step_seconds)
    row(f"overload at {spell.rate:.0f}/s", describe(spell))
    row("", f"{max(spell.megabytes):.0f} MB at most; caught up {spell.drain_seconds:.1f} s after it ended")
    row(
        f"then at {options.rate:.0f}/s",
        describe(await club.traffic.run(options.rate, 2 * options.step_seconds)),
    )


async def audit(club: Club) -> bool:
    # A few at a time: a table's audit has to see it stand still.
    places = asyncio.Semaphore(25)

    async def audit_one(party: Party) -> None:
        async with places:
            await club.rig.audit(party)

    outcomes = await asyncio.gather(*map(audit_one, club.parties), return_exceptions=True)
    errors = [error for error in outcomes if error]
    row("audit", f"{len(errors)} of {len(outcomes)} tables lost or doubled a move, or show a wrong board")
    for error in errors[:3]:
        row("", f"{error!r:.300}")
    return not errors


def against(name: str, more: float, fewer: float, unit: str) -> None:
    row(f"  {name}", f"{more:.0f} {unit} against {fewer:.0f}: {more / fewer:.2f}×")


def compare(small: Club, small_spell: Spell, large: Club, large_spell: Spell) -> None:
    """Against the same first seconds of the steady run, which began from the same positions."""
    row("", describe(large_spell))
    for name, rank in (("median", 50), ("99th percentile", 99)):
        waits = large_spell.waits(), small_spell.waits(large_spell.seconds)
        against(name, percentile(waits[0], rank) * 1e3, percentile(waits[1], rank) * 1e3, "ms")
    against("memory at rest", large.resting_megabytes, small.resting_megabytes, "MB")


async def start_seconds(folder: Path, database: str) -> float:
    async with open_rig(folder, database) as rig:
        began = time.monotonic()
        await rig.bot.start()
        return rig.discord.gateway.sessions[0].began_at - began


async def compare_starts(folder: Path, small: str, large: str) -> None:
    """In turns, because a machine's speed drifts by more than the difference."""
    pairs = [(await start_seconds(folder, large), await start_seconds(folder, small)) for _ in range(STARTS)]
    more, fewer = map(median, zip(*pairs, strict=True))
    against("start-up", more * 1e3, fewer * 1e3, "ms")


async def fill(database: Path, finished: int, idle: int, servers: int) -> None:
    began = time.monotonic()
    for games, is_open in ((finished, False), (idle, True)):
        if games > 0:
            sample = await filling.store_sample(database, is_open)
            filling.copy_games(database, sample, max(games - len(sample), 0), servers)
    # Or the kernel would still be writing it out while the bot waits for its own syncs.
    with database.open("rb") as file:
        os.fsync(file.fileno())
        size = os.fstat(file.fileno()).st_size
    contents = f"{finished:,} finished and {idle:,} idle games"
    row("database", f"{contents}, {size / 1e9:.2f} GB, made in {time.monotonic() - began:.0f} s")


async def placed(file: Path, server: postgres.Server | None) -> str:
    """Where the bot finds the games in this file."""
    if not server:
        return str(file)
    await move(file, url := str(await asyncio.to_thread(server.new_database)))
    return url


async def run(options: argparse.Namespace, folder: Path, server: postgres.Server | None) -> bool:
    row("disk sync", f"median {disk_sync_seconds(folder) * 1e3:.1f} ms; a click waits for two")
    await fill(file := folder / "hotels.db", max(options.stored, 1), 0, options.tables)
    database = await placed(file, server)
    async with opened(folder, database, options) as small:
        spell = await steady(small, options)
        if options.review_seconds:
            await with_reviews(small, options)
        if options.step_seconds:
            await ramp(small, options, options.rate if spell.is_carried else 0)
        is_sound = await audit(small)
    if options.more_stored:
        idle = min(options.idle, options.more_stored)
        await fill(file := folder / "larger.db", options.more_stored - idle, idle, options.tables)
        larger = await placed(file, server)
        async with opened(folder, larger, options) as large:
            seconds = min(options.compare_seconds, options.seconds)
            compare(small, spell, large, await large.traffic.run(options.rate, seconds))
        await compare_starts(folder, database, larger)
    return is_sound


def main() -> None:
    options, began = read_options(), time.monotonic()
    with (
        tempfile.TemporaryDirectory(prefix="hotels-load-", dir=options.folder) as folder,
        ExitStack() as stack,
    ):
        needed = (options.stored + options.more_stored) * filling.BYTES_A_GAME
        needed += min(options.idle, options.more_stored) * filling.BYTES_AN_OPEN_GAME
        if shutil.disk_usage(folder).free < needed:
            sys.exit(f"{needed / 1e9:.1f} GB of disk is needed: use --folder or a smaller --more-stored")
        # The tests' server does not wait for the disk, and a real one does.
        postgres.SETTINGS["fsync"] = "on"
        server = stack.enter_context(postgres.running_postgres()) if options.postgres else None
        is_sound = asyncio.run(run(options, Path(folder), server))
    row("in all", f"{time.monotonic() - began:.0f} s")
    sys.exit(0 if is_sound else 1)


if __name__ == "__main__":
    main()
