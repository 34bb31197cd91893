"""Discord's errors, by name."""

from http import HTTPStatus

import aiohttp
import discord

from bot.display.model import Failure

# A time-out is an OSError.
REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

CHANNEL_GONE, MESSAGE_GONE, THREAD_ARCHIVED = 10003, 10008, 50083
NO_ACCESS, MISSING_PERMISSIONS, INVALID_MESSAGE = 50001, 50013, 50035
TOO_MANY_EDITS, TOO_MANY_CHATS, ALREADY_ANSWERED = 30046, 40003, 40060
DIRECT_MESSAGES_CLOSED = (50007, 50278)
# An interaction's token may still post where the bot is told one of these.
BOT_SHUT_OUT = (NO_ACCESS, MISSING_PERMISSIONS, *DIRECT_MESSAGES_CLOSED)
# Posting, unlike editing, wakes an archived thread.
PAST_EDITING = (MESSAGE_GONE, TOO_MANY_EDITS, THREAD_ARCHIVED)
# Unknown, invalid, and out of follow-ups.
TOKEN_SPENT = (10015, 50027, 40094)
# By AutoMod: a message, a title, a channel's name and a harmful link.
BLOCKED = (200000, 200001, 20031, 240000)
# Too large, judged explicit, or uploads are limited in this server.
UPLOAD_REFUSALS = (40005, 20009, 400001)


def code_of(error: BaseException | None) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def status_of(error: Exception) -> int | None:
    return error.status if isinstance(error, discord.HTTPException) else None


def is_upload_refused(error: Exception) -> bool:
    return code_of(error) in UPLOAD_REFUSALS or status_of(error) == HTTPStatus.REQUEST_ENTITY_TOO_LARGE


def failure_of(error: Exception) -> Failure:
    if code_of(error) == TOO_MANY_CHATS:
        return Failure.TOO_MANY_CHATS
    status = status_of(error)
    if not status or status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.TOO_MANY_REQUESTS:
        return Failure.OUTAGE
    return Failure.CHANNEL_GONE if code_of(error) == CHANNEL_GONE else Failure.FORBIDDEN
