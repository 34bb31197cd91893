"""Small tables for tests that need no Discord."""

from datetime import UTC, datetime

from msgspec.structs import replace

from bot.display.model import Behind, Display
from bot.store.stored import Stored
from bot.table.model import Lobby, Options, Table
from bot.table.places import ServerChannel
from bot.table.seats import Person

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
ANN, BEN, CAT, DEV = (Person(number, name) for number, name in enumerate(("Ann", "Ben", "Cat", "Dev"), 11))


def lobby(table_id=1, guild_id=2, channel_id=3, **fields):
    """Ann has opened it."""
    return replace(
        Table(table_id, ServerChannel(guild_id, channel_id), Options(), (), Lobby(ANN), NOON, NOON), **fields
    )


def stored(*arguments, **fields):
    return unshown(lobby(*arguments, **fields))


def unshown(table):
    return Stored(table, (Display(table.place, table.options.language, Behind(table.deadline)),))
