"""Pointing someone who has made their move to another game that waits for them."""

from bot.service.service import Service
from bot.store import StoreError
from bot.table import commands
from bot.table.model import Table
from bot.ui.reply import Reply
from bot.views.pages.games import next_game

MOVES = commands.MakeMove | commands.DeclineClaims | commands.SetMaxBid


async def offer(service: Service, request: commands.Request, after: Table, reply: Reply) -> None:
    user_id = reply.person.id
    # Someone at a live table is staying for their next turn.
    if not isinstance(request, MOVES) or after.terms.is_watched or after.terms.is_private:
        return
    if _waits_for(after, user_id):
        return
    try:
        mine = await service.tables.tables_of(user_id)
    except StoreError:
        # Their move is made, and an apology would put that in doubt.
        return
    if waiting := [each for each in mine if each.table.id != after.id and _waits_for(each.table, user_id)]:
        await reply.privately(next_game(waiting, user_id, reply.say))


def _waits_for(table: Table, user_id: int) -> bool:
    """A private game has no message to link to."""
    return table.colour_of(user_id) in table.awaited and not table.terms.is_private
