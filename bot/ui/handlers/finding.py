"""Which game a slash command is about."""

from contextlib import suppress
from datetime import timedelta

from bot.service.service import Service
from bot.store import Unreadable
from bot.table.model import Table
from bot.table.refusal import Refused
from bot.ui.handlers.league import NEWEST
from bot.ui.reply import Reply

# For this long after a click in a private game, that is the game which its player has before them.
STILL_IN_MIND = timedelta(minutes=15)
GAMES_SEARCHED = 10


async def game_meant(service: Service, reply: Reply, may_moderate: bool = False) -> Table | None:
    """The channel's game, unless they are not in it and are busy with a private one."""
    found = await service.tables.in_channel(reply.chat.channel_id)
    here = found.table if found else None
    if here and (may_moderate or here.has_player(reply.person.id)):
        return here
    own = (table for table, _ in await service.tables.tables_of(reply.person.id))
    private = max((t for t in own if t.terms.is_private), key=lambda t: t.active_at, default=None)
    return private if private and (not here or _is_in_mind(service, private)) else here


async def require_game(service: Service, reply: Reply, may_moderate: bool = False) -> Table:
    if not (table := await game_meant(service, reply, may_moderate)):
        raise Refused("no-game")
    return table


async def game_or_last(service: Service, reply: Reply) -> Table:
    """A game that has ended counts too, unless one that is under way has been played since."""
    chat, current = reply.chat, await game_meant(service, reply)
    if current and not current.terms.is_private:
        return current
    candidates = [current]
    last = await service.store.last_finished_by(reply.person.id, chat.channel_id)
    if last and (last.place == chat or _is_in_mind(service, last)):
        candidates.append(last)
    if not any(table and table.terms.is_private and _is_in_mind(service, table) for table in candidates):
        for game in await service.store.league.finished(chat.guild_id, NEWEST, GAMES_SEARCHED):
            with suppress(Unreadable):
                if (table := await service.store.table(game.table_id)) and table.place == chat:
                    return table
    if not (latest := max(filter(None, candidates), key=lambda table: table.active_at, default=None)):
        raise Refused("no-game")
    return latest


def _is_in_mind(service: Service, table: Table) -> bool:
    return table.active_at > service.clock.now() - STILL_IN_MIND
