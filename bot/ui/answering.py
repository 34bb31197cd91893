"""Seeing that every interaction is answered within Discord's three seconds, whatever its handler does."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.service import metrics
from bot.service.service import Service
from bot.store import StoreError, StoreUnsure, Unreadable
from bot.store.writes import unsure_once_written
from bot.table.refusal import Refused
from bot.ui.reply import Reply, Stage
from bot.ui.sending.channels import channels_of
from bot.ui.sending.errors import REQUEST_ERRORS, is_upload_refused
from bot.views.pages.questions import explained

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.0


@asynccontextmanager
async def answering(service: Service, interaction: discord.Interaction) -> AsyncIterator[Reply]:
    reply, outcome = Reply(interaction), "done"
    patience = asyncio.create_task(_acknowledge_if_slow(reply))
    try:
        with metrics.ANSWER_SECONDS.time():
            try:
                reply.speak(await service.readers.choice_of(reply.person.id, reply.discord_language))
                if interaction.guild_id:
                    await service.names.seen(interaction.guild_id, reply.person)
                with unsure_once_written():
                    yield reply
                await reply.finish()
            except Refused as refusal:
                outcome = "limited" if refusal.why == "slow-down" else "refused"
                await reply.privately(explained(refusal, reply.say))
            except REQUEST_ERRORS as error:
                if not is_upload_refused(error):
                    raise
                outcome = "refused"
                await reply.privately(reply.say("upload-refused"))
            except Exception as error:
                outcome = "error"
                await reply.privately(reply.say(_apology(error)))
                if not isinstance(error, StoreError | Unreadable):
                    raise
                log.exception("The database failed a request")
    except REQUEST_ERRORS as error:
        outcome = "unanswered"
        log.warning("An interaction could not be answered: %r", error)
    finally:
        patience.cancel()
        metrics.CLICKS.labels(outcome).inc()
    if interaction.channel_id and reply.stage is Stage.ANSWERED:
        # Where the bot cannot post by itself, the channel's table is shown through such tokens.
        channels_of(interaction.client).keep(interaction.channel_id, reply.token)
    if interaction.channel_id and not reply.has_tried_to_show and outcome in ("done", "refused"):
        with suppress(StoreError):
            await service.tables.revive(interaction.channel_id)


async def turn_away(service: Service, interaction: discord.Interaction, refusal: Refused) -> None:
    metrics.CLICKS.labels("limited").inc()
    reply = Reply(interaction, service.readers.last_choice_of(interaction.user.id))
    with suppress(*REQUEST_ERRORS):
        await reply.privately(explained(refusal, reply.say))


async def _acknowledge_if_slow(reply: Reply) -> None:
    await asyncio.sleep(PATIENCE_SECONDS)
    with suppress(*REQUEST_ERRORS):
        await reply.acknowledge()


def _apology(error: Exception) -> str:
    match error:
        case Unreadable():
            return "refused-unreadable"
        case StoreUnsure():
            return "error-unsure"
        case StoreError():
            return "error-not-stored"
        case _:
            return "error-unexpected"
