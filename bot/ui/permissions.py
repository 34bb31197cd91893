"""What the bot needs in a channel."""

import discord

from bot.table.refusal import Refused
from data.catalogue import Catalogue

IN_A_CHANNEL = ("view_channel", "send_messages", "attach_files")
IN_A_THREAD = ("view_channel", "send_messages_in_threads", "attach_files")
TO_OPEN_A_THREAD = (*IN_A_THREAD, "create_public_threads")
# Its chat cannot be read without joining.
IN_A_VOICE_CHANNEL = (*IN_A_CHANNEL, "connect")
# To find a message that a crash left behind. Games are played without it.
TO_TIDY_UP = ("read_message_history",)


def invite_link(application_id: int) -> str:
    needed = discord.Permissions(**dict.fromkeys((*IN_A_CHANNEL, *TO_OPEN_A_THREAD, *TO_TIDY_UP), True))
    return discord.utils.oauth_url(application_id, permissions=needed)


def account_link(application_id: int) -> str:
    """It adds the commands to a person's own account, for group chats and friends' direct messages."""
    return f"{discord.utils.oauth_url(application_id, scopes=['applications.commands'])}&integration_type=1"


def is_in_server(interaction: discord.Interaction) -> bool:
    """A server can add the commands and leave out the bot."""
    return bool(interaction.guild_id and interaction.client.get_guild(interaction.guild_id))


def how_to_let_the_bot_post(interaction: discord.Interaction, say: Catalogue) -> str | None:
    """What to do in a place where no permission would help, and only interactions' tokens can post."""
    channel, client = interaction.channel, interaction.client
    if not interaction.guild_id:
        return None
    if not is_in_server(interaction):
        return say("cannot-post-no-bot", link=invite_link(interaction.application_id))
    # Discord tells the bot only of the private threads that it can read.
    if isinstance(channel, discord.Thread) and channel.is_private() and not client.get_channel(channel.id):
        return say("cannot-post-private-thread", bot=channel.guild.me.mention)
    return None


def require_playable(interaction: discord.Interaction, say: Catalogue, opens_thread: bool = False) -> None:
    """An interaction works almost anywhere, but computer players post through the channel."""
    channel = interaction.channel
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refused("thread-locked")
    if not is_in_server(interaction):
        is_own_install = interaction.guild_id and not interaction.is_guild_integration()
        if is_own_install and not interaction.permissions.use_external_apps:
            # Discord would show every answer to its asker alone.
            raise Refused("external-apps-denied")
        return
    here: tuple[str, ...] = IN_A_THREAD if isinstance(channel, discord.Thread) else IN_A_CHANNEL
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        here = IN_A_VOICE_CHANNEL
    needed = TO_OPEN_A_THREAD if opens_thread else here
    if missing := [name for name in needed if not getattr(interaction.app_permissions, name)]:
        listed = say.listing([say(f"permission-{name}") for name in missing])
        raise Refused("missing-permissions", permissions=listed, count=len(missing))


def require_right_to_speak(interaction: discord.Interaction) -> None:
    """The bot must not speak in a server for someone who may not."""
    allowed, is_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    if interaction.guild_id and not (
        allowed.send_messages_in_threads if is_thread else allowed.send_messages
    ):
        raise Refused("may-not-speak")
