"""What servers and people have chosen, and what each person has been told."""

from collections.abc import Collection
from datetime import datetime

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.store.clauses import placeholders
from bot.store.database import Part, as_json, moment
from bot.table.places import DirectMessage
from bot.table.schedule import Schedule
from bot.table.time_zones import DEFAULT_ZONE
from bot.table.timers import Pace
from data.catalogue import language_for, languages
from engine.house_rules import CLASSIC, PRESETS, HouseRules


class ServerSettings(Struct, frozen=True):
    preset: str = "classic"
    pace: Pace = Pace.LIVE
    # None is the language of whoever starts the game.
    language: str | None = None
    # With none, games are allowed everywhere.
    channels: tuple[int, ...] = ()
    threads: bool = False
    # The server's own set, which stands in for the preset.
    rules: HouseRules | None = None
    # As in a lobby: someone has chosen rules under which people make their own claims.
    claims_by_hand: bool = False
    time_zone: str = DEFAULT_ZONE
    # Whether a podium is posted when a season ends.
    podium: bool = True

    @property
    def house_rules(self) -> HouseRules:
        return self.rules or PRESETS.get(self.preset, CLASSIC)


class Inbox(Struct, frozen=True):
    """A person's chat with the bot, and the language to use in it."""

    chat: DirectMessage
    language: str


class DailyReminder(Struct, frozen=True):
    inbox: Inbox
    # It comes at this time of day.
    since: datetime


class PersonalSettings(Struct, frozen=True, omit_defaults=True):
    pings: bool = True
    schedule: Schedule = Schedule()
    # Set if they play all their slower games from their direct messages.
    plays_from: Inbox | None = None
    # When their words in a direct message were last answered.
    pointed_at: datetime | None = None
    daily_reminder: DailyReminder | None = None
    # Their own choice, and what their Discord was in when they last played.
    language: str | None = None
    discord_language: str | None = None

    @property
    def chosen_language(self) -> str | None:
        """A language's folder may have gone since."""
        return self.language if self.language in languages() else None

    @property
    def reads(self) -> str | None:
        return self.chosen_language or (self.discord_language and language_for(self.discord_language))

    def hears(self, now: datetime) -> bool:
        return self.pings and not self.schedule.quiet_until(now)


class Preferences(Part):
    async def of_server(self, guild_id: int) -> ServerSettings:
        rows = await self._database.rows("SELECT settings FROM servers WHERE guild_id = ?", guild_id)
        return msgspec.json.decode(rows[0][0], type=ServerSettings) if rows else ServerSettings()

    async def change_server(self, guild_id: int, **changes: object) -> ServerSettings:
        async with self._database.transaction() as session:
            [(stored,)] = await session.rows(
                "INSERT INTO servers (guild_id) VALUES (?)"
                " ON CONFLICT (guild_id) DO UPDATE SET left_at = NULL RETURNING settings",
                guild_id,
            )
            settings = replace(msgspec.json.decode(stored, type=ServerSettings), **changes)
            encoded = as_json(settings)
            await session.rows("UPDATE servers SET settings = ? WHERE guild_id = ?", encoded, guild_id)
        return settings

    async def of_person(self, user_id: int) -> PersonalSettings:
        rows = await self._database.rows("SELECT settings FROM people WHERE user_id = ?", user_id)
        return msgspec.json.decode(rows[0][0] if rows else "{}", type=PersonalSettings)

    async def change_person(self, user_id: int, **changes: object) -> None:
        async with self._database.transaction() as session:
            [(stored,)] = await session.rows(
                "INSERT INTO people (user_id, settings) VALUES (?, '{}')"
                " ON CONFLICT (user_id) DO UPDATE SET settings = people.settings RETURNING settings",
                user_id,
            )
            settings = replace(msgspec.json.decode(stored, type=PersonalSettings), **changes)
            encoded = "{}" if settings == PersonalSettings() else as_json(settings)
            await session.rows("UPDATE people SET settings = ? WHERE user_id = ?", encoded, user_id)
            # An empty row would still say who has used the bot.
            await session.rows("DELETE FROM people WHERE user_id = ? AND settings = '{}'", user_id)

    async def of_people(self, user_ids: Collection[int]) -> dict[int, PersonalSettings]:
        """Of those who have chosen anything."""
        if not user_ids:
            return {}
        sql = f"SELECT user_id, settings FROM people WHERE user_id IN ({placeholders(user_ids)})"
        rows = await self._database.rows(sql, *user_ids)
        return {user_id: msgspec.json.decode(stored, type=PersonalSettings) for user_id, stored in rows}

    async def unpinged(self, user_ids: Collection[int], now: datetime) -> set[int]:
        """Those who have turned pings off, or whose night it is."""
        return {user_id for user_id, its in (await self.of_people(user_ids)).items() if not its.hears(now)}

    async def remind_at(self, user_id: int, due: datetime | None) -> None:
        sql = "UPDATE people SET remind_at = ? WHERE user_id = ?"
        await self._database.rows(sql, due and due.timestamp(), user_id)

    async def first_reminder(self) -> datetime | None:
        [(due,)] = await self._database.rows("SELECT min(remind_at) FROM people WHERE remind_at IS NOT NULL")
        return moment(due) if due else None

    async def to_remind(self, now: datetime, most: int) -> list[int]:
        sql = "SELECT user_id FROM people WHERE remind_at <= ? ORDER BY remind_at LIMIT ?"
        return [user_id for (user_id,) in await self._database.rows(sql, now.timestamp(), most)]

    async def teach(self, user_id: int, topic: str) -> bool:
        """Whether this is the first time."""
        sql = "INSERT INTO lessons (user_id, topic) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING topic"
        return bool(await self._database.rows(sql, user_id, topic))
