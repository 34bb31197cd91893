"""The end of a game: its results card, its replay and its record."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.tables.hall import Hall
from bot.tables.table import Refused, Table
from bot.ui.controls import Row, button
from bot.ui.ids import custom_id
from bot.ui.message import Message, layout
from bot.ui.names import Names
from bot.ui.pictures import Picture, board_picture, finale_picture
from bot.ui.reply import Reply
from data.catalogue import Catalogue
from engine.events import Event
from engine.game import Game
from engine.record import encode_event, replay
from render.art.palette import GOLD
from render.replay.drawing import TooLarge, draw_replay

MEDALS = ("🥇", "🥈", "🥉", "🏁")
LARGEST_REPLAY = 8_000_000
MOST_REPLAYS_WAITING = 6

# Its own threads, so that boards never queue behind a replay.
_studio = ThreadPoolExecutor(2, "replay")
_waiting_for_a_replay: set[int] = set()


async def message(table: Table, events: Sequence[Event], say: Catalogue, last_words: str = "") -> Message:
    assert table.game
    names = Names(table, say)
    panel: list[ui.Item[Any]] = [ui.TextDisplay(last_words), ui.Separator()] if last_words else []
    buttons = Row(
        button(say("do-rematch"), custom_id(table.id, "rematch"), ButtonStyle.success),
        button(say("do-replay"), custom_id(table.id, "replay")),
        button(say("do-export"), custom_id(table.id, "export")),
    )
    panel += [ui.TextDisplay(_ranking(table.game, names, say)), buttons]
    picture = await finale_picture(events, names, say) or await board_picture(table, names, say)
    gallery = [picture.gallery()] if picture else []
    return Message(
        layout(*gallery, ui.Container(*panel, accent_colour=discord.Colour.from_rgb(*GOLD))), picture
    )


async def finished(hall: Hall, table_id: int) -> Table:
    table = await hall.store.table(table_id)
    if not table or not table.game or not table.closed:
        raise Refused("game-gone")
    return table


async def reopen(hall: Hall, table_id: int, reply: Reply) -> None:
    table = await finished(hall, table_id)
    await reply.privately(await message(table, await hall.store.events(table_id), reply.say))


async def send_record(hall: Hall, table_id: int, reply: Reply) -> None:
    await finished(hall, table_id)
    record = "".join(f"{encode_event(event)}\n" for event in await hall.store.events(table_id)).encode()
    if len(record) > reply.interaction.filesize_limit:
        raise Refused("too-large")
    file = Picture("hotels-game.jsonl", record, "")
    view = layout(ui.TextDisplay(reply.say("export-ready")), ui.File(f"attachment://{file.name}"))
    await reply.privately(Message(view, file))


async def send_replay(hall: Hall, table_id: int, reply: Reply) -> None:
    user_id, say = reply.interaction.user.id, reply.say
    if user_id in _waiting_for_a_replay:
        raise Refused("replay-coming")
    if len(_waiting_for_a_replay) >= MOST_REPLAYS_WAITING:
        raise Refused("replays-busy")
    _waiting_for_a_replay.add(user_id)
    try:
        names = Names(await finished(hall, table_id), say).plain
        await reply.acknowledge(thinking=True)
        events, limit = (
            await hall.store.events(table_id),
            min(LARGEST_REPLAY, reply.interaction.filesize_limit),
        )

        def draw() -> bytes:
            lines = [encode_event(event) for event in events]
            return draw_replay(lambda: replay(lines), names=names, language=say.language, size_limit=limit)

        try:
            film = Picture(
                "replay.gif",
                await asyncio.get_running_loop().run_in_executor(_studio, draw),
                say("alt-replay"),
            )
        except TooLarge as error:
            raise Refused("too-large") from error
        await reply.privately(Message(layout(film.gallery()), film))
    finally:
        _waiting_for_a_replay.discard(user_id)


def _ranking(game: Game, names: Names, say: Catalogue) -> str:
    ending = game.ending
    assert ending
    key = "result-at-limit" if ending.at_limit else "result-early" if ending.early else "result"
    lines = [names.phrase(key, player=ending.ranking[0])]
    for medal, colour in zip(MEDALS, ending.ranking, strict=False):
        is_in = game.is_playing(colour)
        standing = say("result-worth", worth=game.net_worth(colour)) if is_in else say("result-out")
        lines.append(f"{medal} {names(colour)} · {standing}")
    return "\n".join(lines)
