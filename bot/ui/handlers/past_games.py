"""What can be had of a game's past: its log, its finale, its replay and its record."""

from functools import partial

from bot.service.past import NEWEST, Span
from bot.service.service import Service
from bot.table.model import Over, Table
from bot.table.refusal import Refused
from bot.table.seats import Person
from bot.ui.reply import Reply
from bot.ui.sending.drawing import drawn_replay
from bot.views.message import Message
from bot.views.names import Names
from bot.views.pages import league
from bot.views.pages.career import career_page
from bot.views.pages.files import record_message, replay_message
from bot.views.pages.leaderboard import private_page
from bot.views.pages.log import log_page
from bot.views.table.finale import finale
from data.catalogue import Catalogue
from render import drawings

LARGEST_REPLAY = 8_000_000
MOST_REPLAYS_WAITING = 6

_waiting_for_a_replay: set[int] = set()


async def log(service: Service, table_id: int, page: int | None, say: Catalogue) -> Message:
    return log_page(await service.past.begun(table_id), await service.past.changes(table_id), page, say)


async def history(service: Service, reply: Reply, up_to: int = NEWEST) -> Message:
    """A server's games, or outside one the reader's own."""
    if not reply.chat.guild_id:
        own = await service.past.own_history(reply.person.id, up_to, league.GAMES_A_PAGE)
        return league.history(own, up_to, reply.say, is_own=True)
    games = await service.past.history(reply.place.guild_id, up_to, league.GAMES_A_PAGE)
    if not reply.is_manager:
        return league.history(games, up_to, reply.say)
    voidable = await service.seasons.voidable(reply.place.guild_id, [game.number for game, _ in games])
    return league.managers_history(games, up_to, voidable, reply.say)


async def leaderboard(service: Service, reply: Reply, span: Span = "all", page: int = 1) -> Message:
    sheet = await service.past.leaderboard(reply.place.guild_id, reply.person.id, span, page)
    return private_page(sheet, reply.say, reply.is_manager)


async def stats(service: Service, person: Person, reply: Reply) -> str:
    if guild_id := reply.chat.guild_id:
        await service.names.seen(guild_id, person)
        return league.stats(await service.past.standing(guild_id, person.id), person.name, reply.say)
    if person.id != reply.person.id:
        raise Refused("only-your-own-stats")
    career, attempts = await service.past.career(person.id), await service.past.daily_attempts(person.id)
    return career_page(career, attempts, person.name, reply.say)


async def send_finale(service: Service, table_id: int, reply: Reply) -> None:
    table, over = await service.past.finished(table_id)
    await reply.privately(finale(table, over, await service.past.changes(table_id), reply.say))


async def send_record(service: Service, table_id: int, reply: Reply) -> None:
    await service.past.finished(table_id)
    message = record_message(await service.past.record(table_id), reply.say)
    if message.attachment and len(message.attachment.content) > reply.interaction.filesize_limit:
        raise Refused("too-large")
    await reply.privately(message)


async def send_replay(service: Service, table_id: int, reply: Reply) -> None:
    user_id = reply.person.id
    if user_id in _waiting_for_a_replay:
        raise Refused("replay-coming")
    if len(_waiting_for_a_replay) >= MOST_REPLAYS_WAITING:
        raise Refused("replays-busy")
    _waiting_for_a_replay.add(user_id)
    try:
        table, over = await service.past.finished(table_id)
        await reply.acknowledge(thinking=True)
        replay_file = await _replay(table, over, await service.past.record(table_id), reply)
        await reply.privately(replay_message(replay_file, reply.say))
    finally:
        _waiting_for_a_replay.discard(user_id)


async def _replay(table: Table, over: Over, record: list[str], reply: Reply) -> bytes:
    names, has_winner = Names(table.seats, reply.say).plain, over.result.winner is not None
    size_limit = min(LARGEST_REPLAY, reply.interaction.filesize_limit)
    draw = partial(drawings.replay, record, has_winner, names, reply.say.language, size_limit)
    if not (animation := await drawn_replay(draw)):
        raise Refused("too-large")
    return animation
