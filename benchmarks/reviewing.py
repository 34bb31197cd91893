"""People who open one review after another, for the load benchmark."""

import asyncio
import time
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from bot.service.reviews import MOST_KEPT
from bot.views.controls import OnTable
from bot.views.ids import custom_id
from tests.rig.party import Party, settled
from tests.rig.positions import positions_in
from tests.rig.stage import Rig
from tests.rig.world import Interaction, Message

# While one's review is made, the other's waits.
READERS = 2
DIFFERENT_GAMES = 6


class Finished(NamedTuple):
    party: Party
    table_id: int


async def finished_games(rig: Rig, count: int) -> list[Finished]:
    ends = [list(positions_in(f"reviewed/{n}", 2 + n % 3))[-1] for n in range(min(count, DIFFERENT_GAMES))]
    parties = [await rig.seat(ends[number % len(ends)]) for number in range(count)]
    return [Finished(party, *party.ledgers) for party in parties]


async def open_review(rig: Rig, game: Finished) -> Interaction:
    party, table_id = game
    party.channel.add(finale := Message(party.channel.id))
    await settled(click := rig.discord.click(party.host, finale, custom_id(table_id, OnTable.OPEN_REVIEW)))
    return click


class Readers:
    def __init__(self, rig: Rig, games: Sequence[Finished]) -> None:
        self._rig = rig
        self._games = cycle(games)
        # How long each review was waited for, in seconds.
        self.waits: list[float] = []
        self.refusals: list[str] = []

    @classmethod
    async def seated(cls, rig: Rig) -> "Readers":
        # With more games than the bot keeps, each review is made afresh.
        return cls(rig, await finished_games(rig, MOST_KEPT + 2 * READERS))

    async def read_for(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        await asyncio.gather(*(self._read(until) for _ in range(READERS)))

    async def _read(self, until: float) -> None:
        while time.monotonic() < until:
            click = await open_review(self._rig, next(self._games))
            if any(message.pictures for message in click.private_messages):
                self.waits.append(time.monotonic() - click.made_at)
            else:
                self.refusals += click.private
