"""A server as the release with schema 3 left it: its database, people, channels and messages.

Everything here goes through what players see and press, so that it holds however the bot stores it.
"""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import discord

from bot import Settings
from tests.alone import keen_click
from tests.club import all_buttons, options, parts
from tests.released_databases import (
    BUTTON,
    COMPONENTS_V2,
    TEXT,
    UPGRADE_SECONDS,
    components,
    copy_to_postgres,
    read,
    renumbered,
)

NOTES = json.loads(read("schema-3.json"))
IN_NO_SERVER = ("Fay", "Gus", "Hal")
PRIVATE, GROUP_CHAT = 1 << 6, 2


def has_controls(message):
    return bool(all_buttons(message) or options(message))


def tag_of(custom_id, value=None):
    """The word that says what a control asks for."""
    return (value or custom_id.split(":", 2)[2]).split(":")[0]


class ReleasedServer:
    """A place is the name of a channel, or of a private panel that was left open."""

    def __init__(self, club, amend):
        self.club, self.env, self._amend = club, club.env, amend
        self.people, self.channels, self.pressed = {}, {}, set()
        self._ids = {NOTES["guild"]: club.guild.id}

    async def start(self, postgres_url=None):
        club, file = self.club, Path("released.db")
        # The ids that are given from here on are later than any that the release stored.
        stopped = datetime.fromisoformat(NOTES["stopped_at"])
        await club.restart(down_for=(stopped - self.env.now()).total_seconds() + 1)
        self._add_people()
        self._add_channels()
        self._add_messages()
        self.notes = json.loads(renumbered(json.dumps(NOTES), self._ids))
        with closing(sqlite3.connect(":memory:" if postgres_url else file)) as database:
            database.executescript(renumbered(read("schema-3.sql"), self._ids))
            if postgres_url:
                await copy_to_postgres(database, postgres_url)
        club.settings = Settings(database=postgres_url or file)
        await club.restart(down_for=UPGRADE_SECONDS)
        await self.wait(1)
        return self

    async def wait(self, seconds, times=1):
        for _ in range(times):
            await self.env.advance_time(seconds)

    def posts(self, name):
        return [message for message in self.channels[name].history() if not message.flags.ephemeral]

    def live(self, name):
        """The last message with controls, which no other in its channel has."""
        [message] = filter(has_controls, self.posts(name))
        return message

    def posted(self, place):
        """The release's notes on the last message that it posted there."""
        return self.notes["panels"].get(place) or self.notes["channels"][place]["messages"][-1]

    def now(self, place):
        """What that message has become, or None if it was deleted."""
        posted = self.posted(place)
        viewer = self.people.get(posted.get("reader"))
        return next((m for m in self._channel_of(place).history(viewer=viewer) if m.id == posted["id"]), None)

    async def slash(self, person, name, command, **given):
        if person in IN_NO_SERVER:
            return await self.people[person].slash(f"hotels {command}", **given)
        return await self.people[person].slash(self.channels[name], f"hotels {command}", **given)

    async def press(self, person, place, choice, *dice, picked=None):
        """Use a released control by its label or tag, from a screen that shows it as it was posted.

        Gives the interaction's result.
        """
        self.club.dice.next.extend(dice)
        controls, message = self.posted(place)["controls"], self.now(place) or self.live(place)
        stored = self.env.backend.get_message(self._channel_of(place).id, message.id)
        current, stored.components = stored.components, (released := components(controls))
        result = await self._operate(self.people[person], message, controls, choice, picked)
        if stored.components is released:
            stored.components = current
        return result

    async def agree(self, person, result):
        """Answer yes to the question that a click brought up."""
        question = answer(result)
        [yes] = (b for b in parts(question, discord.Button) if b.style is discord.ButtonStyle.danger)
        return await self.people[person].click(question, custom_id=yes.custom_id)

    async def play_on(self, name, people):
        """Each in turn tries the move on offer, twice round. Then they resign, the last first."""
        for person in people * 2:
            await keen_click(self.people[person], self.live(name))
            await self.wait(1)
        for person in reversed(people):
            # A move may have put them out, or ended the game.
            question = answer(await self.slash(person, name, "resign"))
            if "Resign" in all_buttons(question):
                await self.people[person].click(question, label="Resign")

    async def resign(self, person, name):
        question = answer(await self.slash(person, name, "resign"))
        await self.people[person].click(question, label="Resign")

    async def _operate(self, member, message, controls, choice, picked):
        for control in controls:
            custom_id, value = control["custom_id"], control.get("options", {}).get(choice)
            if value or choice in (control.get("label"), tag_of(custom_id)):
                self.pressed.add(tag_of(custom_id, value))
                if control["type"] == BUTTON:
                    return await member.click(message, custom_id=custom_id)
                return await member.select(message, [value or picked], custom_id=custom_id)
        raise LookupError(f"the release posted no {choice!r}")

    def _channel_of(self, place):
        if panel := self.notes["panels"].get(place):
            return next(channel for channel in self.channels.values() if channel.id == panel["channel"])
        return self.channels[place]

    def _add_people(self):
        club = self.club
        self.people = {member.name: member for member in club.members}
        rights = discord.Permissions(manage_guild=True, manage_channels=True)
        self.people["Mo"] = club.member("Mo", roles=[club.guild.create_role("Manager", permissions=rights)])
        for name, old in NOTES["people"].items():
            if name not in self.people:
                self.people[name] = self.env.create_user(name) if name in IN_NO_SERVER else club.member(name)
            self._ids[old] = self.people[name].id

    def _add_channels(self):
        backend = self.env.backend
        for name, was in NOTES["channels"].items():
            if "between" in was:
                channel = self._chat([self.people[person] for person in was["between"]])
            elif "parent" in was:
                parent, title = name.split("/")
                backend.create_thread(self.channels[parent].id, title, backend.bot_user.id, broadcast=False)
                channel = self.channels[parent].threads[-1]
            else:
                channel = self.club.guild.create_text_channel(name)
            self.channels[name], self._ids[was["id"]] = channel, channel.id

    def _chat(self, people):
        """The simulator has no group chats, so one is a direct message whose interactions say otherwise."""
        backend, channel = self.env.backend, people[0].dm_channel
        if len(people) > 1:
            backend.get_channel(channel.id).recipient_ids = [person.id for person in people]
            for person in people:
                backend.dm_channels[person.id] = channel.id
                self._amend(person, context=GROUP_CHAT)
            self.env.inject_error("*", f"/channels/{channel.id}/*", status=403, code=50001, times=None)
        return channel

    def _add_messages(self):
        for was in NOTES["channels"].values():
            for message in was["messages"]:
                self._add_message(self._ids[was["id"]], message)
        for panel in NOTES["panels"].values():
            channel = self.env.backend.get_channel(self._ids[panel["channel"]])
            # The simulator would count a private message as its channel's last.
            last = channel.last_message_id
            stored, channel.last_message_id = self._add_message(channel.id, panel, PRIVATE), last
            reader = {"id": str(self.people[panel["reader"]].id), "username": panel["reader"]}
            stored.interaction_metadata = {
                "id": str(stored.id),
                "type": 2,
                "user": reader | {"discriminator": "0", "avatar": None},
                "authorizing_integration_owners": {},
            }

    def _add_message(self, channel_id, was, flags=0):
        backend, shown = self.env.backend, json.loads(renumbered(json.dumps(was), self._ids))
        if "content" in shown:
            fields = {"content": shown["content"]}
        else:
            rows = [{"type": TEXT, "content": shown["text"]}, *components(shown.get("controls", ()))]
            fields = {"components": rows, "flags": COMPONENTS_V2 | flags}
        stored = backend.create_message(channel_id, backend.bot_user.id, broadcast=False, **fields)
        if "picture" in was:
            attachment_id, filename = was["picture"]
            stored.attachments = [
                backend.cdn.store_attachment(attachment_id, channel_id, filename, b"", None)
            ]
        self._ids[was["id"]] = stored.id
        return stored


def answer(result):
    """The last message that an interaction made or changed."""
    return result.followups[-1] if result.followups else result.response
