"""Sending one reminder of the daily game."""

import logging

import discord

from bot.display.model import Failure
from bot.store.preferences import Inbox
from bot.ui.sending.errors import REQUEST_ERRORS, failure_of
from bot.ui.sending.payloads import payload_of
from bot.ui.sending.requests import as_the_bot
from bot.views.pages.daily import reminder
from data.catalogue import catalogue

log = logging.getLogger(__name__)


async def send_reminder(client: discord.Client, inbox: Inbox) -> bool:
    """Whether later ones may still reach that chat."""
    payload = await payload_of(reminder(catalogue(inbox.language)))
    try:
        await as_the_bot(client.get_partial_messageable(inbox.chat.channel_id).send(**payload.as_post()))
    except REQUEST_ERRORS as error:
        log.warning("A daily reminder could not be sent: %r", error)
        return failure_of(error) not in (Failure.FORBIDDEN, Failure.CHANNEL_GONE)
    return True
