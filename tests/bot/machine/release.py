"""The same machine against the release e6471e9: `python -m tests.bot.machine.release --steps 20000`.

HOTELS_RELEASE names a checkout of it. Nothing here leads the machine towards any fault.
"""

# ruff: noqa: E402
import os
import sys

# The release's bot, engine, render and data are used, with these tests.
sys.dont_write_bytecode = True
sys.path.insert(0, os.environ["HOTELS_RELEASE"])

from itertools import count
from random import Random
from unittest.mock import patch

from bot.tables.hall import Hall
from bot.tables.shards import Shards
from bot.tables.table import Change, Computer, Pace, Person, Seat, Table
from bot.tables.timing import Clock
from bot.ui.pictures import Picture
from bot.ui.screens import ChannelScreen

from bot.store import Store
from bot.ui import clicks
from bot.ui.commands import HotelsCommands
from data.catalogue import languages
from engine.dice import RandomDice
from engine.record import encode_event, replay
from tests.bot.machine.chat import CHANNELS, GUILD, Interaction
from tests.bot.machine.people import Seen
from tests.bot.machine.report import main


class HallDriver:
    def __init__(self, chat, clock, seed, done, stack):
        self._chat, self._clock = chat, clock
        self._dice, self._table_ids = RandomDice(Random(seed)), count(2**62)
        self._store, self._is_open, self._tables = Store(":memory:"), False, []
        for name, stand_in in {
            "bot.ui.pictures._off_the_loop": _not_drawn,
            "bot.ui.finale.draw_replay": lambda *_, **__: b"",
            "bot.tables.lobby.secrets.randbits": lambda _: next(self._table_ids),
            "bot.ui.reply.PATIENCE_SECONDS": 3_600,
        }.items():
            stack.enter_context(patch(name, stand_in))

    def now(self):
        return self._clock.wall

    def tables(self):
        return [
            Seen(
                table.channel_id,
                table.posted.message_id if table.posted else None,
                table.game,
                {colour: person.id for colour, person in table.people.items()},
                table.deadline,
            )
            for table in self._tables
        ]

    async def start(self):
        if not self._is_open:
            await self._store.open()
            self._is_open = True
        clock = Clock(self.now, self._clock.sleep)
        self._hall = Hall(self._store, Shards(), clock, self._dice, ChannelScreen(self._chat))
        self.commands = HotelsCommands(self._hall)
        await self._hall.prepare()
        await self._hall.resume()

    async def stop(self):
        await self._hall.close()

    async def close(self):
        await self.stop()
        await self._store.close()

    async def click(self, interaction):
        await clicks.handle(self._hall, interaction)

    async def slash(self, command, interaction, options):
        await command.callback(self.commands, interaction, **options)

    async def channel_changed(self, channel):
        await self._hall.try_again_on(GUILD)

    async def set_up(self, channel_id, people, pace, game, record):
        seats = tuple(
            Seat(c, Person(people[c].id, people[c].display_name) if c in people else Computer("normal"))
            for c in game.seats
        )
        table_id, host = next(self._table_ids), next(iter(people.values()))
        language = languages()[table_id % len(languages())]
        table = Table(table_id, GUILD, channel_id, host.id, seats, Pace(pace), language=language, game=game)
        await self._hall.open(Change(table, record), ChannelScreen(self._chat))

    async def check(self, thoroughly):
        self._tables = [table for c in CHANNELS if (table := await self._store.open_table_in(c))]
        for table in self._tables:
            can_act = table.posted and self._chat.messages[table.posted.message_id].controls
            assert table.deadline or can_act or table.failed_shows, "nobody can act, and no deadline is set"
            if thoroughly and table.game:
                *_, game = replay(map(encode_event, await self._store.events(table.id)))
                assert game == table.game, "the record does not replay to the stored game"


async def _not_drawn(threads, draw):
    return Picture("board.jpg", b"", "A picture")


if __name__ == "__main__":
    # The release's settings panel reads it.
    Interaction.guild = None
    sys.exit(main(HallDriver, set()))
