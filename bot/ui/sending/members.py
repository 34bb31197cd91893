"""Who has left a server. Only a privileged intent would tell the bot, so it asks before it seats people."""

from collections.abc import Collection

import discord

from bot.ui.sending.requests import REQUEST_ERRORS, as_the_bot, code_of

UNKNOWN_MEMBER, UNKNOWN_USER = 10007, 10013


async def who_left(client: discord.Client, guild_id: int, user_ids: Collection[int]) -> set[int]:
    """Nobody is taken to have left unless Discord says so."""
    if not (guild := client.get_guild(guild_id)):
        return set()
    gone = set()
    # They share one bucket, which discord.py overruns when it has a queue.
    for user_id in user_ids:
        try:
            await as_the_bot(guild.fetch_member(user_id))
        except REQUEST_ERRORS as error:
            if code_of(error) not in (UNKNOWN_MEMBER, UNKNOWN_USER):
                # The rest would fail too, each after a wait of its own.
                break
            gone.add(user_id)
    return gone
