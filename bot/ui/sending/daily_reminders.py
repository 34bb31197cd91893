"""Sending the daily game's reminders. Shard 0's process does, since direct messages belong to it."""

import logging

import discord

from bot.display.model import Failure
from bot.service.service import Service
from bot.store import StoreError
from bot.ui.sending.errors import REQUEST_ERRORS, failure_of
from bot.ui.sending.payloads import payload_of
from bot.ui.sending.requests import as_the_bot
from bot.views.pages.daily import reminder
from data.catalogue import catalogue

log = logging.getLogger(__name__)

# The games come first when many reminders are due.
SECONDS_APART = 0.2
SECONDS_TO_RETRY = 600


async def keep_reminding(client: discord.Client, service: Service) -> None:
    reminders, clock = service.daily_reminders, service.clock
    while True:
        try:
            await clock.sleep_until(await reminders.next_look())
            for user_id in await reminders.due():
                await _remind(client, service, user_id)
                await clock.sleep(SECONDS_APART)
        except StoreError:
            log.exception("The daily reminders could not be read, and will be tried again")
            await clock.sleep(SECONDS_TO_RETRY)


async def _remind(client: discord.Client, service: Service, user_id: int) -> None:
    if not (inbox := await service.daily_reminders.take(user_id)):
        return
    payload = await payload_of(reminder(catalogue(inbox.language)))
    try:
        await as_the_bot(client.get_partial_messageable(inbox.chat.channel_id).send(**payload.as_post()))
    except REQUEST_ERRORS as error:
        log.warning("A daily reminder could not be sent: %r", error)
        if failure_of(error) in (Failure.FORBIDDEN, Failure.CHANNEL_GONE):
            await service.daily_reminders.choose(user_id, None)
