"""`/hotels daily`: today's game, the one left unfinished, or the result."""

from bot.service.service import Service
from bot.table.commands import Switch
from bot.table.model import Table
from bot.table.refusal import Refused
from bot.ui.handlers import direct_messages, starting
from bot.ui.reply import Reply
from bot.ui.sending.sender import answer
from bot.views.pages import daily


async def play(service: Service, reply: Reply) -> None:
    table = await service.dailies.play(reply.person, reply.chat.guild_id, reply.say.language, answer(reply))
    await send_result_if_over(service, table, reply)


async def send_result_if_over(service: Service, table: Table, reply: Reply) -> None:
    if table.terms.daily and table.is_closed:
        result = await service.dailies.result(reply.person, reply.chat.guild_id, table.id, table.terms.daily)
        await reply.privately(daily.result_page(table.id, result, reply.person.id, reply.say))


async def share(service: Service, table_id: int, reply: Reply) -> None:
    card = await service.dailies.card(reply.person, table_id)
    await starting.require_right_to_post(service, reply)
    if not await service.dailies.set_shared(table_id, True):
        raise Refused("daily-was-shared")
    message_id = None
    try:
        message_id = await reply.post(daily.shared(card, reply.person.id, reply.say))
    finally:
        if not message_id:
            await service.dailies.set_shared(table_id, False)


async def set_reminder(service: Service, switch: Switch, reply: Reply) -> None:
    inbox = await direct_messages.greet(reply.say("daily-reminder-hello"), reply) if switch == "on" else None
    await service.daily_reminders.choose(reply.person.id, inbox)
