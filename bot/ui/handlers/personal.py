"""Reading and changing a person's own choices."""

from typing import assert_never

from bot.service.service import Service
from bot.ui.handlers import direct_messages
from bot.ui.reply import Reply
from bot.views import controls
from bot.views.message import Message
from bot.views.pages.personal import personal_page


async def page(service: Service, reply: Reply) -> Message:
    return personal_page(await service.choices.of_person(reply.person.id), reply.say)


async def change(service: Service, choice: controls.PersonalChoice, reply: Reply) -> None:
    user_id = reply.person.id
    match choice:
        case controls.SetPings(switch):
            await service.choices.change_person(user_id, pings=switch == "on")
        case controls.SetDirectMessages(switch):
            hello = reply.say("direct-messages-hello-all-games")
            inbox = await direct_messages.greet(hello, reply) if switch == "on" else None
            await service.choices.play_all_games_from(inbox, user_id)
        case _:
            assert_never(choice)
    await reply.update(await page(service, reply))
