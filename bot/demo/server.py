"""The simulated Discord server, and a person's place in it."""

from collections.abc import Sequence
from typing import NamedTuple

import discord
import simcord

from data.catalogue import Catalogue


class Server(NamedTuple):
    bot: discord.ClientUser
    players: Sequence[simcord.MemberActor]
    channel: simcord.ChannelHandle
    say: Catalogue

    def places(self, viewer: simcord.MemberActor) -> dict[int, simcord.ChannelHandle]:
        """The channel, its threads and the viewer's direct messages."""
        return {place.id: place for place in (self.channel, *self.channel.threads, viewer.user.dm_channel)}

    def names(self) -> dict[int, str]:
        people = {self.bot.id: self.bot.name} | {player.id: player.name for player in self.players}
        return people | {place.id: place.name or "" for place in (self.channel, *self.channel.threads)}

    def player(self, player_id: str) -> simcord.MemberActor:
        return {str(player.id): player for player in self.players}[player_id]


class Visit(NamedTuple):
    """Who is looking at which place."""

    viewer: simcord.MemberActor
    place: simcord.ChannelHandle

    @property
    def actor(self) -> simcord.MemberActor | simcord.UserHandle:
        return self.viewer if self.place.guild else self.viewer.user

    def history(self) -> list[discord.Message]:
        return [message for message in self.place.history(viewer=self.actor) if not message.is_system()]
