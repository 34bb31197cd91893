"""The stand-in, the bot's processes, the players and a view of the store, set up and torn down together."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from secrets import randbits
from typing import TypeVar

from bot.display.model import Behind, Display
from bot.store import Store, StoreError
from bot.store.stored import Stored
from bot.table.model import Attendance, Options, Over, Playing, Table
from bot.table.places import ServerChannel
from bot.table.result import Cause, result_of
from bot.table.seats import Computer, Person, Seat
from bot.table.timers import Pace
from engine.events import Acted
from engine.game import Colour
from tests.rig.audit import audit_channel, audit_moves
from tests.rig.ledger import Ledger
from tests.rig.party import Party, settled
from tests.rig.positions import Position, find_position, only_a_roll
from tests.rig.process import BotProcess
from tests.rig.stand_in import StandIn
from tests.rig.waiting import PATIENCE_SECONDS, eventually
from tests.rig.world import Channel, User, snowflake

T = TypeVar("T")

NAMES = dict(zip(Colour, ("Ann", "Ben", "Cat", "Dev"), strict=True))


class Rig:
    def __init__(self, discord: StandIn, database: str, bots: list[BotProcess]) -> None:
        self.discord = discord
        self.database = database
        self.store = Store(database)
        self.bots = bots
        self.bot = bots[0]
        self._numbers = count()

    def gather(self, colours: Collection[Colour], channel: Channel | None = None) -> Party:
        """People in a channel, with no game yet."""
        number = next(self._numbers)
        people = {colour: User(snowflake(), f"{NAMES[colour]} {number}") for colour in colours}
        return Party(self.discord, channel or self.discord.new_channel(), people, str(number))

    async def seat(
        self,
        position: Position,
        channel: Channel | None = None,
        computers: Collection[Colour] = (),
        pace: Pace = Pace.RELAXED,
        adjust: Callable[[Table], Table] = lambda table: table,
    ) -> Party:
        """Store a game under way. The bot hears of it at the first command."""
        party = self.gather([colour for colour in position.game.seats if colour not in computers], channel)
        table = adjust(table_for(position, party.channel.guild.id, party.channel.id, party.people, pace))
        assert await _when_the_store_answers(
            lambda: self.store.add(
                Stored(table, (Display(table.place, table.options.language, Behind(None), page_since=1),)),
                position.events,
            )
        )
        party.ledgers[table.id] = Ledger(sum(isinstance(event, Acted) for event in position.events))
        return party

    async def shown(self, party: Party) -> Party:
        await settled(party.command("board"))
        await self.audit(party)
        return party

    async def game(self, position: Position | None = None, channel: Channel | None = None) -> Party:
        """Three people at a game that is on the screen."""
        position = position or find_position(only_a_roll, str(next(self._numbers)))
        return await self.shown(await self.seat(position, channel))

    async def stored(self, party: Party) -> Stored:
        """The latest table that they have played at."""
        stored = await self.store.load(list(party.ledgers)[-1])
        assert stored
        return stored

    async def table(self, party: Party) -> Table:
        return (await self.stored(party)).table

    async def audit(self, party: Party) -> None:
        """Wait until the channel, the store and the ledger agree."""

        async def check() -> None:
            await audit_channel(self.store, party.channel)
            await audit_moves(self.store, party)

        await _when_the_store_answers(check)

    async def verify(self, party: Party) -> None:
        """All is in order with no help from anyone, and still is after more play."""
        await self.audit(party)
        await party.play(2)
        await self.audit(party)


async def _when_the_store_answers(work: Callable[[], Awaitable[T]]) -> T:
    async def attempt() -> T:
        try:
            return await work()
        except StoreError as error:
            raise AssertionError(f"The store does not answer: {error}") from error

    return await eventually(attempt)


def table_for(
    position: Position, guild_id: int, channel_id: int, people: dict[Colour, User], pace: Pace
) -> Table:
    occupants = {colour: Person(user.id, user.name) for colour, user in people.items()}
    seats = tuple(Seat(colour, occupants.get(colour, Computer("normal"))) for colour in position.game.seats)
    now, game = datetime.now(UTC), position.game
    phase = (
        Over(game, result_of(game, seats, people, Cause.LAST_STANDING))
        if game.ending
        else Playing(game, dict.fromkeys(people, Attendance(has_moved=True, acted_at=1)))
    )
    return Table(randbits(63), ServerChannel(guild_id, channel_id), Options(pace), seats, phase, now, now)


@asynccontextmanager
async def open_rig(
    folder: Path,
    database: str | None = None,
    shard_count: int = 1,
    first_answer_seconds: float = PATIENCE_SECONDS,
) -> AsyncIterator[Rig]:
    """No bot is started yet. Unless asked, the three seconds are not enforced: a busy machine misses them."""
    database = database or str(folder / "hotels.db")
    async with AsyncExitStack() as stack:
        discord = StandIn(first_answer_seconds)
        await discord.start()
        stack.push_async_callback(discord.close)
        bots = [BotProcess(discord, folder, database, shard, shard_count) for shard in range(shard_count)]
        rig = Rig(discord, database, bots)
        await rig.store.open()
        stack.push_async_callback(rig.store.close)
        for bot in bots:
            stack.push_async_callback(bot.kill)
        yield rig
