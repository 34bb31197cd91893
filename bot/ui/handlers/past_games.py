"""What can be had of a game's past: its log, its finale, its replay and its record."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import discord
from discord import ui

from bot.service.service import Service
from bot.table.model import Over, Table
from bot.table.refusal import Refused
from bot.ui.delivery.reply import Reply
from bot.ui.views.message import Attachment, Item, Message
from bot.ui.views.names import Names
from bot.ui.views.pages.log import log_page
from bot.ui.views.table.finale import finale
from data.catalogue import Catalogue
from engine.record import replay
from render.replay.drawing import TooLarge, draw_replay

LARGEST_REPLAY = 8_000_000
MOST_REPLAYS_WAITING = 6

# Its own threads, so that boards never queue behind a replay.
_replay_threads = ThreadPoolExecutor(2, "replay")
_waiting_for_a_replay: set[int] = set()


async def finished(service: Service, table_id: int) -> tuple[Table, Over]:
    table = await service.store.table(table_id)
    if not table or not isinstance(table.phase, Over):
        raise Refused("game-gone")
    return table, table.phase


async def log(service: Service, table_id: int, page: int | None, say: Catalogue) -> Message:
    table = await service.store.table(table_id)
    if not table or not table.game:
        raise Refused("not-begun" if table else "game-gone")
    return log_page(table, await service.store.changes(table_id), page, say)


async def send_finale(service: Service, table_id: int, reply: Reply) -> None:
    table, over = await finished(service, table_id)
    await reply.privately(finale(table, over, await service.store.changes(table_id), reply.say))


async def send_record(service: Service, table_id: int, reply: Reply) -> None:
    await finished(service, table_id)
    record = "".join(f"{line}\n" for line in await service.store.record(table_id)).encode()
    if len(record) > reply.interaction.filesize_limit:
        raise Refused("too-large")
    file = Attachment("hotels-game.jsonl", record)
    items: list[Item] = [ui.TextDisplay(reply.say("export-ready")), ui.File(f"attachment://{file.name}")]
    await reply.privately(Message(items, attachment=file))


async def send_replay(service: Service, table_id: int, reply: Reply) -> None:
    user_id = reply.person.id
    if user_id in _waiting_for_a_replay:
        raise Refused("replay-coming")
    if len(_waiting_for_a_replay) >= MOST_REPLAYS_WAITING:
        raise Refused("replays-busy")
    _waiting_for_a_replay.add(user_id)
    try:
        table, over = await finished(service, table_id)
        await reply.acknowledge(thinking=True)
        file = Attachment(
            "replay.gif", await _replay(table, over, await service.store.record(table_id), reply)
        )
        shown = discord.MediaGalleryItem(f"attachment://{file.name}", description=reply.say("alt-replay"))
        await reply.privately(Message([ui.MediaGallery(shown)], attachment=file))
    finally:
        _waiting_for_a_replay.discard(user_id)


async def _replay(table: Table, over: Over, record: list[str], reply: Reply) -> bytes:
    def draw() -> bytes:
        return draw_replay(
            lambda: replay(record),
            names=Names(table.seats, reply.say).plain,
            language=reply.say.language,
            size_limit=min(LARGEST_REPLAY, reply.interaction.filesize_limit),
            has_winner=over.result.winner is not None,
        )

    try:
        return await asyncio.get_running_loop().run_in_executor(_replay_threads, draw)
    except TooLarge as error:
        raise Refused("too-large") from error
