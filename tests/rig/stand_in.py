"""Discord as people use it: clicks, commands, and what moderators do to a channel."""

from itertools import count

from tests.rig import payloads
from tests.rig.server import Server
from tests.rig.world import ID_SHIFT, NO_SERVER, Channel, Guild, Interaction, Json, Message, User

COMMAND, COMPONENT = 2, 3
BUTTON, SELECT = 2, 3
SUBCOMMAND, STRING = 1, 3
INTERACTIONS_KEPT = 10_000


def nth_guild_id(number: int) -> int:
    """Known beforehand, so that a database can be filled for servers that are yet to be made."""
    return (10**9 + number) << ID_SHIFT


class StandIn(Server):
    def __init__(self, first_answer_seconds: float = 3) -> None:
        super().__init__()
        self._first_answer_seconds = first_answer_seconds
        self._guild_ids = map(nth_guild_id, count())

    def new_channel(self, is_thread: bool = False, shard: int = 0, shard_count: int = 1) -> Channel:
        """In a server of its own, where the bot already is, so that it says no hello."""
        guild = next(g for g in map(Guild, self._guild_ids) if g.shard(shard_count) == shard)
        self.guilds.append(guild)
        channel = self._add_channel(guild, self._add_channel(guild, None) if is_thread else None)
        self.set_available(guild, True)
        return channel

    def click(self, user: User, message: Message, custom_id: str, value: str | None = None) -> Interaction:
        data: Json = {"custom_id": custom_id, "component_type": BUTTON}
        if value:
            data |= {"component_type": SELECT, "values": [value]}
        return self._interact(Interaction(user, self.channels[message.channel_id], message), COMPONENT, data)

    def command(self, user: User, channel: Channel, name: str, **chosen: str) -> Interaction:
        [group] = [command for command in self.api.commands if command["name"] == "hotels"]
        given = [{"type": STRING, "name": option, "value": value} for option, value in chosen.items()]
        options = [{"type": SUBCOMMAND, "name": name, "options": given}]
        data = {"id": group["id"], "name": group["name"], "type": 1, "options": options}
        return self._interact(Interaction(user, channel, None), COMMAND, data)

    def chat(self, user: User, channel: Channel) -> None:
        """Without the privileged intent, the bot is given no content."""
        channel.add(message := Message(channel.id, author=user))
        self.api.announce("MESSAGE_CREATE", channel, message)

    def set_available(self, guild: Guild, is_available: bool) -> None:
        if is_available:
            self.gateway.dispatch(guild, "GUILD_CREATE", payloads.guild(guild) | {"unavailable": False})
        else:
            self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True})

    def new_place_without_the_bot(self, is_private_thread: bool) -> Channel:
        """A private thread that the bot has not joined, or a server that added only the commands."""
        if is_private_thread:
            parent = self.new_channel()
            thread = self._add_channel(parent.guild, parent)
            thread.is_private = True
            return thread
        self.guilds.append(guild := Guild(next(self._guild_ids), has_bot=False))
        return self._add_channel(guild, None)

    def new_group_chat(self) -> Channel:
        """Someone in it has added the commands to their account."""
        return self._add_channel(Guild(NO_SERVER, has_bot=False), None)

    def expire_tokens(self, channel: Channel) -> None:
        for made in self.interactions.values():
            if made.channel is channel:
                made.made_at -= channel.token_seconds

    def set_permissions(self, channel: Channel, permissions: int) -> None:
        channel.permissions = permissions
        self.gateway.dispatch(channel.guild, "CHANNEL_UPDATE", payloads.channel(channel))

    def set_thread(self, thread: Channel, *, archived: bool, locked: bool = False) -> None:
        thread.archived, thread.locked = archived, locked
        self.gateway.dispatch(thread.guild, "THREAD_UPDATE", payloads.channel(thread))

    def delete_channel(self, channel: Channel) -> None:
        channel.deleted = True
        channel.messages.clear()
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self.gateway.dispatch(channel.guild, event, payloads.channel(channel))

    def remove_bot(self, guild: Guild) -> None:
        guild.has_bot = False
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)})

    def invite_bot(self, guild: Guild) -> None:
        guild.has_bot = True
        self.gateway.dispatch(guild, "GUILD_CREATE", payloads.guild(guild))

    def _add_channel(self, guild: Guild, parent: Channel | None) -> Channel:
        channel = Channel(guild, parent, first_answer_seconds=self._first_answer_seconds)
        guild.channels.append(channel)
        self.channels[channel.id] = channel
        return channel

    def _interact(self, made: Interaction, kind: int, data: Json) -> Interaction:
        self.interactions[made.id] = made
        if len(self.interactions) > INTERACTIONS_KEPT:
            del self.interactions[next(iter(self.interactions))]
        made.channel.awaiting_board.append(made)
        self.gateway.dispatch(
            made.channel.guild, "INTERACTION_CREATE", payloads.interaction(made, kind, data)
        )
        return made
