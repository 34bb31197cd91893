"""What servers and people choose for themselves."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.service import direct_messages
from bot.service.clock import Clock
from bot.service.direct_messages import Choice
from bot.service.tables import Tables
from bot.store import Store
from bot.store.preferences import Inbox, ServerSettings
from bot.store.stored import Stored
from bot.table.commands import HolidayChanged
from bot.table.model import Playing, Table
from bot.table.refusal import Refused
from bot.table.schedule import Night


class Choices:
    def __init__(self, store: Store, clock: Clock, tables: Tables) -> None:
        self._preferences = preferences = store.preferences
        self._clock = clock
        self._tables = tables
        self.change_server = preferences.change_server
        self.of_person, self.change_person = preferences.of_person, preferences.change_person

    async def of_server(self, guild_id: int, has_channel: Callable[[int], bool]) -> ServerSettings:
        """Less any allowed channel that has since been deleted."""
        settings = await self._preferences.of_server(guild_id)
        existing = tuple(filter(has_channel, settings.channels))
        return (
            settings
            if existing == settings.channels
            else await self.change_server(guild_id, channels=existing)
        )

    async def set_night(self, user_id: int, night: Night | None) -> None:
        schedule = (await self.of_person(user_id)).schedule
        await self.change_person(user_id, schedule=schedule.with_night(night))

    async def set_holiday(self, user_id: int, days: int | None) -> None:
        """With no days, they are back."""
        old, now = (await self.of_person(user_id)).schedule, self._clock.now()
        await self.change_person(
            user_id, schedule=old.on_holiday(days, now) if days else old.back_from_holiday(now)
        )
        for table, _ in await self._tables.tables_of(user_id):
            if isinstance(table.phase, Playing) and table.terms.is_by_post:
                with suppress(Refused):
                    await self._tables.ask(table.id, HolidayChanged())

    async def plays_from(self, stored: Stored[Table], user_id: int) -> Choice:
        if not direct_messages.has_one(stored, user_id):
            return "channel"
        return "all-games" if (await self._preferences.of_person(user_id)).plays_from else "this-game"

    async def play_from(self, inbox: Inbox | None, table_id: int, user_id: int, in_all_games: bool) -> None:
        """With no inbox, they play from the channel."""
        await self._preferences.change_person(user_id, plays_from=None)
        await self._tables.change_displays(table_id, partial(self._playing_from, inbox, user_id))
        if in_all_games:
            await self.play_all_games_from(inbox, user_id)

    async def play_all_games_from(self, inbox: Inbox | None, user_id: int) -> None:
        """With no inbox, each game goes back to its channel."""
        await self._preferences.change_person(user_id, plays_from=inbox)
        change = partial(self._playing_from, inbox, user_id)
        for stored in await self._tables.tables_of(user_id):
            if inbox or direct_messages.has_one(stored, user_id):
                with suppress(Refused):
                    await self._tables.change_displays(stored.table.id, change)

    def _playing_from(self, inbox: Inbox | None, user_id: int, stored: Stored[Table]) -> Stored[Table]:
        if not inbox:
            return direct_messages.closing(stored, user_id)
        direct_messages.require_choice(stored.table, user_id)
        return direct_messages.opening(stored, user_id, inbox, self._clock.now())
