"""What is round the messages: the list of places, and who is looking."""

from collections.abc import Sequence

import discord
import simcord

from bot.demo.server import Server, Visit
from bot.demo.tags import Html, joined, tag


def title(place: simcord.ChannelHandle, server: Server) -> Html:
    sign = "↳" if place.is_thread else "#" if place.guild else "@"
    return joined(tag("i", sign, aria_hidden="true"), tag("span", place.name or server.say("demo-direct")))


def places(visit: Visit, server: Server) -> Html:
    rows = []
    for place in server.places(visit.viewer).values():
        is_open = place.id == visit.place.id
        unread = server.unread(Visit(visit.viewer, place))
        mark = tag("b.unread", str(unread), title=server.say("demo-unread")) if unread else ""
        label = title(place, server), mark
        rows.append(
            tag("button.option", *label, name="place", value=place.id, aria_current=is_open and "page")
        )
    return joined(*rows)


def viewers(visit: Visit, server: Server) -> Html:
    manager, *members = (
        tag("option", p.name, value=p.id, selected=p is visit.viewer) for p in server.players
    )
    return joined(
        tag("optgroup", manager, label=server.say("demo-manager")),
        tag("optgroup", *members, label=server.say("demo-members")),
    )


def awaited(visit: Visit, history: Sequence[discord.Message], server: Server) -> Html:
    """One person plays every seat, so offer the seat that the bot calls on, here or in private."""
    posts = [message for message in history if message.author.bot and not message.flags.ephemeral]
    mentioned = {person.id for message in posts[-1:] for person in message.mentions}
    written_to = [player for player in server.players if server.unread(Visit(player, player.user.dm_channel))]
    called = [player for player in server.players if player.id in mentioned] or written_to
    if not called or visit.viewer in called:
        return Html()
    label = server.say("demo-play-as", player=called[0].name)
    return tag("button.button.primary", label, name="viewer", value=called[0].id)
