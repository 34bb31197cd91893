"""Requests to Discord that can fail, but never hang."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

import aiohttp
import discord

T = TypeVar("T")

# A time-out is an OSError.
REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
# A table is locked while it is being shown, and discord.py would wait five minutes.
REQUEST_SECONDS = 10.0


async def in_time(request: Awaitable[T], seconds: float = REQUEST_SECONDS) -> T:
    async with asyncio.timeout(seconds):
        return await request
