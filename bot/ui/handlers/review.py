"""Answering Review."""

from bot.service.private_games import Position
from bot.service.service import Service
from bot.table.refusal import Refused
from bot.ui.reply import Reply
from bot.ui.sending.sender import answer
from bot.views.pages.review import review_page


async def send_review(service: Service, table_id: int, reply: Reply) -> None:
    await reply.acknowledge(thinking=True)
    await reply.privately(review_page(await service.reviews.of(table_id, reply.person.id), 0, reply.say))


async def turn_to(service: Service, table_id: int, page: int, reply: Reply) -> None:
    await reply.update(review_page(await service.reviews.of(table_id, reply.person.id), page, reply.say))


async def try_again(service: Service, table_id: int, page: int, reply: Reply) -> None:
    table, _, own = await service.reviews.of(table_id, reply.person.id)
    if not own or not 1 <= page <= len(own.choices):
        raise Refused("stale")
    choice = own.choices[page - 1]
    position = Position(choice.game, own.record_before(choice), choice.player, table.computers)
    await service.private_games.open(reply.person, position, reply.say.language, answer(reply))
