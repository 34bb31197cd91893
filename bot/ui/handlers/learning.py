"""`/hotels learn`, and the ways into it and out of it."""

from bot.service.service import Service
from bot.ui.reply import Reply
from bot.ui.sending.sender import answer
from bot.views.controls import GuidedMove
from bot.views.pages import learn


async def begin(reply: Reply) -> None:
    await reply.privately(learn.first_screen(reply.person.name, reply.say))


async def move(chosen: GuidedMove, reply: Reply) -> None:
    await reply.update(learn.screen_after(chosen, reply.person.name, reply.say))


async def play_for_real(service: Service, reply: Reply) -> None:
    await service.private_games.open_first_game(reply.person, reply.say.language, answer(reply))
