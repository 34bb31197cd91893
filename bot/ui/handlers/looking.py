"""Looking at a table more closely: the More panel and the title deeds."""

from bot.service.service import Service
from bot.table.pending import playing
from bot.table.refusal import Refused
from bot.ui.reply import Reply
from bot.ui.sending.drawing import drawn
from bot.views.message import Attachment, Image, Message
from bot.views.pages.more import more_panel
from bot.views.pictures import deed_picture
from engine.board import standard_board
from engine.game import Game, Hotel
from render.description import describe_deed


async def more(service: Service, table_id: int, reply: Reply) -> Message:
    stored, user_id = await service.tables.load(table_id), reply.person.id
    table = service.tables.by_readers_clock(stored.table)
    plays_from = await service.choices.plays_from(stored, user_id)
    return more_panel(table, playing(table), user_id, plays_from, service.clock.wall(), reply.say)


async def send_deed(game: Game | None, key: str, reply: Reply) -> None:
    board = game.board if game else standard_board()
    if key not in board.deeds_by_key:
        raise Refused("stale")
    deed, held = board.deed(key), game.hotel(key) if game else Hotel(key)
    picture = deed_picture(deed, held, reply.say)
    if drawing := await drawn(picture):
        file = Attachment(picture.name, drawing.content)
        await reply.privately(Message([Image(file.name, drawing.description)], attachment=file))
    else:
        await reply.privately(describe_deed(deed, held.stage, reply.say))
