"""What the bot needs in a channel."""

import discord

from bot.tables.table import Refused
from data.catalogue import Catalogue

IN_A_CHANNEL = ("view_channel", "send_messages", "attach_files")
IN_A_THREAD = ("view_channel", "send_messages_in_threads", "attach_files")


def invite_link(application_id: int) -> str:
    needed = discord.Permissions(**dict.fromkeys(IN_A_CHANNEL + IN_A_THREAD, True))
    return discord.utils.oauth_url(application_id, permissions=needed)


def require_playable(interaction: discord.Interaction, say: Catalogue) -> None:
    """An interaction works almost anywhere, but computer players post through the channel."""
    channel = interaction.channel
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refused("thread-locked")
    needed = IN_A_THREAD if isinstance(channel, discord.Thread) else IN_A_CHANNEL
    if missing := [name for name in needed if not getattr(interaction.app_permissions, name)]:
        listed = say.listing([say(f"permission-{name}") for name in missing])
        raise Refused("missing-permissions", permissions=listed, count=len(missing))
