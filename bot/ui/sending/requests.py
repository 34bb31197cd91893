"""Requests to Discord that can fail, but never hang.

discord.py sleeps through rate limits and tries again, for minutes. The trace hooks here only watch how far a
request has got, so that `in_time` knows why it is late and when it is safe to cancel.
"""

import asyncio
import time
from collections.abc import Awaitable, Coroutine
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import Enum, auto
from http import HTTPStatus
from typing import Any, TypeVar

import aiohttp
import discord

from bot.ui.sending.errors import TOO_MANY_CHATS, TOO_MANY_EDITS

T = TypeVar("T")

# discord.py would wait five minutes.
REQUEST_SECONDS = 10.0
# Nobody waits for discord.py to sleep longer than this.
LONGEST_SLEEP_SECONDS = 30.0
UNANSWERED_UNTIL_UNHEALTHY, UNHEALTHY_SECONDS = 5, 60


class HeldBack(TimeoutError):
    """The time went on waiting for a rate limit."""


class _Stage(Enum):
    QUEUED = auto()
    # discord.py's sleep after a 429 holds others back. Cancelling it can stop all later requests for good.
    RATE_LIMITED = auto()
    SENT = auto()
    # If it emptied its bucket, discord.py sleeps before it hands over the answer, and then lets others go.
    ANSWERED = auto()


@dataclass
class _Progress:
    stage: _Stage = _Stage.QUEUED
    will_soon_succeed: bool = False
    # A 429 that is not worth waiting for.
    hopeless: asyncio.Future[Exception] = field(default_factory=asyncio.Future)
    limit_over: asyncio.Future[None] = field(default_factory=asyncio.Future)


@dataclass
class _Sending:
    """Discord limits the token and the address, so this is one for the whole process."""

    limited_until: float = 0
    unanswered_in_a_row: int = 0
    last_unanswered_at: float = 0


_progress: ContextVar[_Progress | None] = ContextVar("progress", default=None)
_sending = _Sending()
# The event loop holds tasks only weakly.
_running: set[asyncio.Task[Any]] = set()


def can_send() -> bool:
    now = time.monotonic()
    is_unanswered = (
        _sending.unanswered_in_a_row >= UNANSWERED_UNTIL_UNHEALTHY
        and now < _sending.last_unanswered_at + UNHEALTHY_SECONDS
    )
    return now >= _sending.limited_until and not is_unanswered


async def in_time(request: Awaitable[T], seconds: float = REQUEST_SECONDS) -> T:
    progress = _Progress()

    async def watched() -> T:
        _progress.set(progress)
        return await request

    task = asyncio.create_task(watched())
    _running.add(task)
    task.add_done_callback(_finished)
    try:
        ends: list[asyncio.Future[Any]] = [task, progress.hopeless]
        await asyncio.wait(ends, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        if not task.done() and progress.will_soon_succeed:
            await asyncio.wait([task], timeout=LONGEST_SLEEP_SECONDS)
        if task.done():
            return task.result()
        if progress.hopeless.done():
            raise progress.hopeless.result()
        if progress.stage in (_Stage.QUEUED, _Stage.RATE_LIMITED):
            raise HeldBack
        _note_unanswered()
        raise TimeoutError
    finally:
        if progress.stage is _Stage.RATE_LIMITED:
            progress.limit_over.add_done_callback(lambda _: task.cancel())
        elif progress.stage is not _Stage.ANSWERED:
            task.cancel()


async def as_the_bot(request: Coroutine[Any, Any, T]) -> T:
    """As `in_time`, but a request that would only queue behind a long global limit fails at once."""
    if (wait := _sending.limited_until - time.monotonic()) > 0:
        request.close()
        raise discord.RateLimited(wait)
    return await in_time(request)


def tracing() -> aiohttp.TraceConfig:
    """For the client's `http_trace`."""
    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(_on_start)
    trace.on_request_end.append(_on_answer)
    trace.on_request_exception.append(_on_error)
    return trace


def _finished(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    if not task.cancelled():
        # Otherwise asyncio logs the error of one that was given up.
        task.exception()


def _note_unanswered() -> None:
    _sending.unanswered_in_a_row += 1
    _sending.last_unanswered_at = time.monotonic()


async def _on_start(*_: object) -> None:
    if progress := _progress.get():
        was, progress.stage, progress.will_soon_succeed = progress.stage, _Stage.SENT, False
        if was is _Stage.RATE_LIMITED:
            over, progress.limit_over = progress.limit_over, asyncio.Future()
            over.set_result(None)
            # Whoever has given up on the request hears of this before it is sent again.
            await asyncio.sleep(0)


async def _on_answer(_: object, __: object, answer: aiohttp.TraceRequestEndParams) -> None:
    response, progress = answer.response, _progress.get() or _Progress()
    if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return
    _sending.unanswered_in_a_row = 0
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        await _on_rate_limit(response, progress)
        return
    window = float(response.headers.get("X-RateLimit-Reset-After", 0))
    progress.stage = _Stage.ANSWERED
    progress.will_soon_succeed = response.ok and window <= LONGEST_SLEEP_SECONDS


async def _on_rate_limit(response: aiohttp.ClientResponse, progress: _Progress) -> None:
    body = await response.json() if response.content_type == "application/json" else {}
    seconds = float(body.get("retry_after") or response.headers.get("Retry-After", 0))
    progress.stage = _Stage.RATE_LIMITED
    # An answer that did not come through Discord's own servers is a ban on the address.
    if (body.get("global") or "Via" not in response.headers) and seconds > REQUEST_SECONDS:
        _sending.limited_until = time.monotonic() + seconds
    if progress.hopeless.done():
        return
    if body.get("code") in (TOO_MANY_EDITS, TOO_MANY_CHATS):
        # A message elsewhere does at once what this would wait for.
        progress.hopeless.set_result(discord.HTTPException(response, body))
    elif seconds > LONGEST_SLEEP_SECONDS:
        progress.hopeless.set_result(discord.RateLimited(seconds))


async def _on_error(_: object, __: object, failure: aiohttp.TraceRequestExceptionParams) -> None:
    if isinstance(failure.exception, aiohttp.ClientError):
        _note_unanswered()
