"""Requests to Discord that can fail, but never hang.

discord.py sleeps through rate limits, and cancelling that sleep can stop all its later requests.
So a request that takes too long is cancelled only while it is on the network. At any other moment
it is left to finish its sleep, and is stopped just before it would be sent again.
"""

import asyncio
import time
from collections.abc import Awaitable, Coroutine
from contextvars import ContextVar
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any, TypeVar

import aiohttp
import discord

T = TypeVar("T")

# A time-out is an OSError.
REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
# A table is locked while it is being shown, and discord.py would wait five minutes.
REQUEST_SECONDS = 10.0
# Nobody waits for discord.py to sleep longer than this.
LONGEST_SLEEP_SECONDS = 30.0
UNANSWERED_UNTIL_UNHEALTHY, UNHEALTHY_SECONDS = 5, 60
TOO_MANY_EDITS = 30046
# Too large, judged explicit, or uploads are limited in this server.
UPLOAD_REFUSALS = (40005, 20009, 400001)


class HeldBack(TimeoutError):
    """The time went on waiting for a rate limit."""


@dataclass
class _Progress:
    is_on_the_network: bool = False
    # Until it is first sent, and again after a 429.
    is_held_back: bool = True
    will_soon_succeed: bool = False
    # The seconds of a 429 that is too long to wait for.
    long_limit: asyncio.Future[float] = field(default_factory=asyncio.Future)
    is_abandoned: bool = False


@dataclass
class _Sending:
    """Discord limits the token and the address, so this is one for the whole process."""

    limited_until: float = 0
    unanswered_in_a_row: int = 0
    last_unanswered_at: float = 0


_progress: ContextVar[_Progress | None] = ContextVar("progress", default=None)
_sending = _Sending()
# The event loop holds tasks only weakly. Each of these ends with the sleep that it is in.
_running: set[asyncio.Task[Any]] = set()


def can_send() -> bool:
    now = time.monotonic()
    is_unanswered = (
        _sending.unanswered_in_a_row >= UNANSWERED_UNTIL_UNHEALTHY
        and now < _sending.last_unanswered_at + UNHEALTHY_SECONDS
    )
    return now >= _sending.limited_until and not is_unanswered


def code_of(error: BaseException | None) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def is_upload_refused(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and (
        error.code in UPLOAD_REFUSALS or error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    )


async def in_time(request: Awaitable[T], seconds: float = REQUEST_SECONDS) -> T:
    progress = _Progress()

    async def watched() -> T:
        _progress.set(progress)
        return await request

    task = asyncio.create_task(watched())
    _running.add(task)
    task.add_done_callback(_finished)
    try:
        ends: list[asyncio.Future[Any]] = [task, progress.long_limit]
        await asyncio.wait(ends, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        if not task.done() and progress.will_soon_succeed:
            # It emptied its bucket, and discord.py sleeps before it hands over the answer.
            await asyncio.wait([task], timeout=LONGEST_SLEEP_SECONDS)
        if task.done():
            return task.result()
        if progress.long_limit.done():
            raise discord.RateLimited(progress.long_limit.result())
        if progress.is_held_back:
            raise HeldBack
        _note_unanswered()
        raise TimeoutError
    finally:
        progress.is_abandoned = True
        if progress.is_on_the_network:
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
        # Otherwise asyncio logs the error of one that was abandoned.
        task.exception()


def _note_unanswered() -> None:
    _sending.unanswered_in_a_row += 1
    _sending.last_unanswered_at = time.monotonic()


async def _on_start(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
    if not (progress := _progress.get()):
        return
    if progress.is_abandoned:
        raise TimeoutError
    # An interaction's requests carry no bot token, and are outside the global limit.
    if "Authorization" in request.headers and (wait := _sending.limited_until - time.monotonic()) > 0:
        raise discord.RateLimited(wait)
    progress.is_on_the_network, progress.is_held_back, progress.will_soon_succeed = True, False, False


async def _on_answer(_: object, __: object, answer: aiohttp.TraceRequestEndParams) -> None:
    response = answer.response
    if response.status < HTTPStatus.INTERNAL_SERVER_ERROR:
        _sending.unanswered_in_a_row = 0
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        await _on_rate_limit(response)
    if progress := _progress.get():
        window = float(response.headers.get("X-RateLimit-Reset-After", 0))
        progress.is_on_the_network = False
        progress.is_held_back = response.status == HTTPStatus.TOO_MANY_REQUESTS
        progress.will_soon_succeed = response.ok and window <= LONGEST_SLEEP_SECONDS


async def _on_rate_limit(response: aiohttp.ClientResponse) -> None:
    is_json = response.content_type == "application/json"
    body = await response.json() if is_json else {}
    if body.get("code") == TOO_MANY_EDITS:
        # discord.py would wait and try again, where a new message does at once.
        raise discord.HTTPException(response, body)
    seconds = float(body.get("retry_after") or response.headers.get("Retry-After", 0))
    # An answer that did not come through Discord's own servers is a ban on the address.
    if (body.get("global") or "Via" not in response.headers) and seconds > REQUEST_SECONDS:
        _sending.limited_until = time.monotonic() + seconds
    if seconds > LONGEST_SLEEP_SECONDS and (progress := _progress.get()) and not progress.long_limit.done():
        progress.is_on_the_network = False
        progress.long_limit.set_result(seconds)


async def _on_error(_: object, __: object, failure: aiohttp.TraceRequestExceptionParams) -> None:
    if progress := _progress.get():
        progress.is_on_the_network = False
    if isinstance(failure.exception, aiohttp.ClientError):
        _note_unanswered()
