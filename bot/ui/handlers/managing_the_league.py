"""What a server's managers can do with its league: void a result, and export it all."""

import codecs
from collections.abc import AsyncIterator
from itertools import count

from bot.service.past import NEWEST
from bot.service.service import Service
from bot.table.refusal import Refused
from bot.ui.permissions import require_right_to_speak
from bot.ui.reply import Reply
from bot.views import night_controls as controls
from bot.views.message import worded
from bot.views.pages import league, spreadsheets
from bot.views.pages.spreadsheets import as_csv

GAMES_AT_A_TIME, PEOPLE_AT_A_TIME = 50, 500
LARGEST_EXPORT = 8_000_000

_exporting: set[int] = set()


async def answer(service: Service, control: controls.ForManagers, reply: Reply) -> None:
    guild_id, say = reply.place.guild_id, reply.say
    if not reply.is_manager:
        raise Refused("not-a-league-manager")
    match control:
        case controls.AskToVoid(number):
            if not await service.seasons.voidable(guild_id, [number]):
                raise Refused("cannot-void")
            [(game, table)] = await service.past.history(guild_id, number, 1)
            await reply.update(league.void_question(game, table, say))
        case controls.ConfirmVoid(number):
            require_right_to_speak(reply.interaction)
            await reply.update(say("void-under-way"))
            later = await service.seasons.void(guild_id, number)
            await reply.update(say("void-done"))
            await reply.post(
                worded(say("void-told", manager=f"<@{reply.person.id}>", number=number, count=later))
            )
        case controls.ExportResults():
            await _export("results", _results(service, guild_id), reply)
        case controls.ExportStandings(month):
            await _export(f"standings-{month or 'all-time'}", _standings(service, guild_id, month), reply)


async def _export(name: str, parts: AsyncIterator[bytes], reply: Reply) -> None:
    if (guild_id := reply.place.guild_id) in _exporting:
        raise Refused("export-coming")
    _exporting.add(guild_id)
    try:
        await reply.acknowledge(thinking=True)
        # Without the mark, Excel takes the file for another encoding.
        content, is_whole = bytearray(codecs.BOM_UTF8), True
        async for part in parts:
            if not (
                is_whole := len(content) + len(part) <= min(LARGEST_EXPORT, reply.interaction.filesize_limit)
            ):
                break
            content += part
        await reply.privately(spreadsheets.spreadsheet_message(name, bytes(content), is_whole, reply.say))
    finally:
        _exporting.discard(guild_id)


async def _results(service: Service, guild_id: int) -> AsyncIterator[bytes]:
    yield as_csv([spreadsheets.RESULTS])
    up_to = NEWEST
    while games := await service.past.history(guild_id, up_to, GAMES_AT_A_TIME):
        yield as_csv(row for game in games for row in spreadsheets.result_rows(*game))
        up_to = games[-1][0].number - 1


async def _standings(service: Service, guild_id: int, month: int) -> AsyncIterator[bytes]:
    yield as_csv([spreadsheets.STANDINGS])
    for skipped in count(step=PEOPLE_AT_A_TIME):
        if not (leaders := await service.past.leaders(guild_id, month or None, skipped, PEOPLE_AT_A_TIME)):
            return
        yield as_csv(map(spreadsheets.standing_row, leaders))
