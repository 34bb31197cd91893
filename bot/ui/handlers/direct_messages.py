"""Choosing to play from one's direct messages."""

import discord

from bot.display.model import Failure
from bot.service.direct_messages import Choice, require_choice
from bot.service.service import Service
from bot.store.preferences import Inbox
from bot.table.model import Table
from bot.table.places import DirectMessage
from bot.table.refusal import Refused
from bot.ui.reply import Reply
from bot.ui.sending.errors import REQUEST_ERRORS, failure_of
from bot.ui.sending.requests import as_the_bot
from bot.views.table.direct_messages import channel_of

REFUSALS = {Failure.OUTAGE: "direct-messages-unanswered", Failure.TOO_MANY_CHATS: "direct-messages-limited"}


async def choose(service: Service, table: Table, choice: Choice, reply: Reply) -> None:
    user_id = reply.person.id
    require_choice(table, user_id)
    inbox = None
    if choice != "channel":
        inbox = await greet(reply.say(f"direct-messages-hello-{choice}", channel=channel_of(table)), reply)
    await service.choices.play_from(inbox, table.id, user_id, in_all_games=choice == "all-games")


async def greet(words: str, reply: Reply) -> Inbox:
    """Discord says only in answer to a message whether it lets the bot write to someone."""
    try:
        chat = await as_the_bot(reply.interaction.client.create_dm(discord.Object(reply.person.id)))
        await as_the_bot(chat.send(words))
    except REQUEST_ERRORS as error:
        raise Refused(REFUSALS.get(failure_of(error), "direct-messages-closed")) from error
    return Inbox(DirectMessage(chat.id), reply.say.language)
