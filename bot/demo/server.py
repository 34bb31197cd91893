"""The simulated Discord server, and a person's place in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import discord
import simcord
from discord import app_commands

from data.catalogue import Catalogue


class Visit(NamedTuple):
    """Who is looking at which place."""

    viewer: simcord.MemberActor
    place: simcord.ChannelHandle

    @property
    def actor(self) -> simcord.MemberActor | simcord.UserHandle:
        return self.viewer if self.place.guild else self.viewer.user

    def history(self) -> list[discord.Message]:
        return [message for message in self.place.history(viewer=self.actor) if not message.is_system()]


@dataclass(frozen=True)
class Server:
    bot: discord.ClientUser
    players: Sequence[simcord.MemberActor]
    channel: simcord.ChannelHandle
    say: Catalogue
    commands: Mapping[str, app_commands.AppCommandGroup]
    # The contents of the attachments that have been shown, by id.
    files: dict[int, bytes] = field(default_factory=dict)
    # One person plays every seat, so a message that one viewer was shown is news to no other.
    _shown: set[int] = field(default_factory=set)

    def places(self, viewer: simcord.MemberActor) -> dict[int, simcord.ChannelHandle]:
        """The channel, its threads and the viewer's direct messages."""
        return {place.id: place for place in (self.channel, *self.channel.threads, viewer.user.dm_channel)}

    def names(self) -> dict[int, str]:
        """Those of the people and the places, by id."""
        people = {self.bot.id: self.bot.name} | {player.id: player.name for player in self.players}
        places = (place for player in self.players for place in self.places(player).values())
        return people | {place.id: place.name or self.say("demo-direct") for place in places}

    def player(self, player_id: str) -> simcord.MemberActor:
        return {str(player.id): player for player in self.players}[player_id]

    def picked(self, values: Sequence[str]) -> list[object]:
        """The simulator takes a member or a channel in place of its id."""
        by_id = {str(player.id): player for player in self.players} | {str(self.channel.id): self.channel}
        return [by_id.get(value, value) for value in values]

    def read(self, visit: Visit) -> list[discord.Message]:
        """The place's history, which is then no longer unread."""
        history = visit.history()
        self._shown.update(message.id for message in history)
        return history

    def unread(self, visit: Visit) -> int:
        return sum(message.id not in self._shown for message in visit.history())
