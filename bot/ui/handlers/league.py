"""Looking up a server's league."""

from contextlib import suppress

from bot.service.service import Service
from bot.store import Unreadable
from bot.table.model import Table
from bot.table.seats import Person
from bot.ui.views.message import Message
from bot.ui.views.pages import league
from data.catalogue import Catalogue

NEWEST = 2**62


async def leaderboard(service: Service, guild_id: int, user_id: int, say: Catalogue) -> str:
    leaders = await service.store.league.leaders(guild_id, league.LEADERS)
    own = leaders.get(user_id) or await service.store.league.standing(guild_id, user_id)
    return league.leaderboard(leaders, user_id, own, say)


async def stats(service: Service, guild_id: int, person: Person, say: Catalogue) -> str:
    await service.names.seen(guild_id, person)
    return league.stats(await service.store.league.standing(guild_id, person.id), person.name, say)


async def history(service: Service, guild_id: int, say: Catalogue, up_to: int = NEWEST) -> Message:
    found = await service.store.league.finished(guild_id, min(up_to, NEWEST), league.GAMES_A_PAGE)
    return league.history([(game, await _table(service, game.table_id)) for game in found], up_to, say)


async def _table(service: Service, table_id: int) -> Table | None:
    with suppress(Unreadable):
        return await service.store.table(table_id)
    return None
