"""The two messages that nobody asks for: the hello in a new server, and the answer to words."""

import logging

import discord

from bot.service.service import Service
from bot.ui.permissions import IN_A_CHANNEL
from bot.ui.sending.errors import REQUEST_ERRORS
from bot.ui.sending.payloads import payload_of
from bot.ui.sending.requests import as_the_bot
from bot.views.pages.learn import invitation
from data.catalogue import catalogue, language_for

log = logging.getLogger(__name__)


async def say_hello(service: Service, guild: discord.Guild) -> None:
    if not await service.greetings.take_hello(guild.id) or service.host_orders.is_barred(None, guild.id):
        return
    for channel in filter(None, (guild.system_channel, *guild.text_channels)):
        if _is_playable(channel):
            await _invite(channel, "hello", language_for(guild.preferred_locale.value))
            return


async def answer_words(service: Service, message: discord.Message, language: str) -> None:
    author = message.author
    if author.bot or message.is_system() or service.host_orders.is_barred(author.id, None):
        return
    if await service.greetings.take_pointer(author.id):
        # Discord tells a person's language only with a click or a command.
        reads = (await service.choices.of_person(author.id)).reads
        await _invite(message.channel, "learn-pointer", reads or language)


def _is_playable(channel: discord.TextChannel) -> bool:
    """A channel that members cannot write in is for rules or news."""
    own = channel.permissions_for(channel.guild.me)
    everyones = channel.permissions_for(channel.guild.default_role)
    return all(getattr(own, name) for name in IN_A_CHANNEL) and everyones.send_messages


async def _invite(channel: discord.abc.Messageable, key: str, language: str) -> None:
    say = catalogue(language)
    payload = await payload_of(invitation(say(key), say))
    try:
        await as_the_bot(channel.send(**payload.as_post()))
    except REQUEST_ERRORS as error:
        log.info("A greeting could not be posted: %r", error)
