"""Who has left a server. Only a privileged intent would tell the bot, so it asks before it seats people."""

import asyncio
from collections.abc import Collection

import discord

from bot.ui.delivery.requests import REQUEST_ERRORS, code_of, in_time

UNKNOWN_MEMBER = 10007


async def who_left(client: discord.Client, guild_id: int, user_ids: Collection[int]) -> set[int]:
    """Nobody is taken to have left unless Discord says so."""
    if not (guild := client.get_guild(guild_id)):
        return set()

    async def has_left(user_id: int) -> bool:
        try:
            await in_time(guild.fetch_member(user_id))
        except REQUEST_ERRORS as error:
            return code_of(error) == UNKNOWN_MEMBER
        return False

    answers = await asyncio.gather(*map(has_left, user_ids))
    return {user_id for user_id, is_gone in zip(user_ids, answers, strict=True) if is_gone}
