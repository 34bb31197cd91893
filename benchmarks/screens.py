"""Every message of a seeded game, from the real service and views: `python -m benchmarks.screens` prints one.

People choose as `normal` does. Nothing is drawn, and no time passes.
"""

import argparse
import asyncio
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.display.progress import Report
from bot.service.clock import Clock
from bot.service.scenes import Scene, TableScene
from bot.service.service import Service
from bot.store import Store
from bot.store.shards import Shards
from bot.table import commands
from bot.table.model import Lobby, Options, Playing, Table
from bot.table.places import ServerChannel
from bot.table.rules.moves import request_for
from bot.table.seats import Person
from bot.table.timers import Pace
from bot.views.message import (
    Button,
    ChannelPicker,
    Item,
    Link,
    Message,
    PersonPicker,
    Row,
    Select,
    Text,
    items_in,
)
from bot.views.table.live import history_message, live_message
from data.catalogue import languages
from engine.dice import RandomDice
from engine.game import Colour
from engine.players import next_move

NO_SERVERS: Any = None
NAMES = {"en": ("Annabel", "Benjamin", "Cat", "Devendra"), "zh-TW": ("小安", "阿本", "凱婷", "陳大文")}


class Screen(NamedTuple):
    table: Table
    live: Message
    # What the message before it shrank to, if this is a new one.
    shrunk: Message | None


class _Recorder:
    def __init__(self, emojis: Mapping[str, str]) -> None:
        self.screens: list[Screen] = []
        self._emojis = emojis

    async def __call__(self, scene: Scene, may_have_strays: bool) -> Report:
        assert isinstance(scene, TableScene)
        scene, posted = replace(scene, emojis=self._emojis), scene.display.posted
        shrunk = history_message(scene) if posted and not scene.keeps_its_message else None
        self.screens.append(Screen(scene.table, live_message(scene), shrunk))
        return Report(message_id=posted.message_id if posted and not shrunk else len(self.screens))


def names_in(language: str) -> Sequence[str]:
    return NAMES.get(language, NAMES["en"])


async def play(
    people: Sequence[Person],
    language: str,
    seed: int,
    emojis: Mapping[str, str],
    pace: Pace = Pace.LIVE,
    rules: str = "",
) -> list[Screen]:
    """Computers take the other seats of four."""
    now, generator = datetime(2026, 1, 1, tzinfo=UTC), Random(seed)
    store, recorder = Store(":memory:"), _Recorder(emojis)
    clock = Clock(lambda: now, lambda: now.timestamp(), asyncio.sleep)
    tables = Service(store, Shards(), clock, RandomDice(Random(f"dice {seed}")), recorder, NO_SERVERS).tables
    seats = dict(zip(Colour, people, strict=False))
    host = seats[Colour.RED]
    await store.open(now)
    try:
        lobby = Table(1, ServerChannel(1, 1), Options(pace, language=language), (), Lobby(host), now, now)
        await tables.open(lobby, commands.Ask(host, commands.Join(Colour.RED)), None)
        for colour in list(Colour)[1:]:
            request = commands.Join(colour) if colour in seats else commands.AddComputer(colour)
            await tables.ask(1, commands.Ask(seats.get(colour, host), request))
        if rules:
            await tables.ask(1, commands.Ask(host, commands.SetRule("preset", rules)))
        await tables.ask(1, commands.Ask(host, commands.Begin()))
        while isinstance(phase := (table := (await tables.load(1)).table).phase, Playing) and table.deadline:
            move = next_move(phase.game, dict.fromkeys(table.present, "normal"), generator)
            if not table.people:
                await tables.ask(1, commands.Ask(host, commands.Finish()))
            elif (phase.computer_pause and not table.awaited) or not move:
                now = max(now, table.deadline)
                await tables.wake(1)
            else:
                await tables.ask(1, commands.Ask(seats[move.player], request_for(phase.game, move)))
    finally:
        await store.close()
    return recorder.screens


def lines_of(items: Iterable[Item]) -> Iterator[str]:
    for item in items_in(items):
        match item:
            case Text(content):
                yield content
            case Row():
                yield " ".join(f"[{label}]" for label in map(label_of, item.children))


def label_of(control: Button | Link | Select | PersonPicker | ChannelPicker) -> str:
    match control:
        case Button(label) | Link(label):
            return label
        case Select(_, placeholder, [first, *_]):
            return f"{placeholder} {first.label} / {first.description}"
        case _:
            return control.placeholder or ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, choices=range(1, len(Colour) + 1), default=1)
    parser.add_argument("--language", choices=languages(), default="en")
    parser.add_argument("--pace", type=Pace, choices=(Pace.LIVE, Pace.RELAXED, Pace.POST), default=Pace.LIVE)
    parser.add_argument("--rules", choices=("family", "quick"), default="")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    people = [Person(number, name) for number, name in enumerate(names_in(asked.language), 1)]
    for screen in asyncio.run(
        play(people[: asked.people], asked.language, asked.seed, {}, asked.pace, asked.rules)
    ):
        for message in filter(None, (screen.shrunk, screen.live)):
            print(*lines_of(message.items), sep="\n", end="\n\n")


if __name__ == "__main__":
    main()
