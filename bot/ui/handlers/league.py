"""Looking up a server's league."""

from contextlib import suppress

from bot.league.seasons import month_of
from bot.service.service import Service
from bot.store import Unreadable
from bot.table.model import Table
from bot.table.seats import Person
from bot.ui.permissions import require_right_to_speak
from bot.ui.reply import Reply
from bot.views.controls import PostLeaderboard, Span
from bot.views.message import Message
from bot.views.pages import league
from bot.views.pages.leaderboard import LINES, Sheet, private_page, public_page
from data.catalogue import Catalogue

NEWEST = 2**62


async def leaderboard(
    service: Service, guild_id: int, user_id: int | None, say: Catalogue, span: Span = "all", page: int = 1
) -> Message:
    """With no reader, it is the page as it is posted for all to see."""
    boards, this_month = service.store.league.boards, month_of(service.clock.now() - service.clock.lead)
    skipped, month = (page - 1) * LINES, this_month if span == "month" else None
    # One more than a page holds tells whether there is another.
    seasons = await boards.seasons(guild_id, this_month, skipped, LINES + 1) if span == "champions" else []
    leaders = [] if span == "champions" else await boards.leaders(guild_id, month, skipped, LINES + 1)
    if skipped and not (seasons or leaders):
        return await leaderboard(service, guild_id, user_id, say, span)
    own = await boards.leader(guild_id, month, user_id) if user_id and span != "champions" else None
    people = [each.person for each in (*leaders, *filter(None, [own]))]
    people += (person for season in seasons for person in season.champions)
    shared = await boards.shared_names(guild_id, people)
    lead = None if skipped else await boards.forgotten_lead(guild_id, month)
    sheet = Sheet(span, page, this_month, leaders, seasons, own, shared, lead)
    return private_page(sheet, say) if user_id else public_page(sheet, say)


async def post_leaderboard(service: Service, asked: PostLeaderboard, reply: Reply) -> None:
    require_right_to_speak(reply.interaction)
    await reply.post(
        await leaderboard(service, reply.place.guild_id, None, reply.say, asked.span, asked.page)
    )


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
