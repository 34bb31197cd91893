"""Starting the bot on a database that a release left, in a server that is as the release left it.

Each dump in tests/released/ that this loads has a JSON file beside it. That names the people, and
gives each channel's table and live message, and some private panels.
"""

import json
import re
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import discord

from bot import Settings

RELEASED = Path(__file__).parent / "released"
ROW, BUTTON, TEXT = 1, 2, 10
BUTTONS_IN_A_ROW = 5
COMPONENTS_V2 = 1 << 15
# Longer than any live clock, so that a wait which counted the upgrade would have run out.
UPGRADE_SECONDS = 3_600


def read(name):
    return (RELEASED / name).read_text("utf-8")


def renumbered(text, ids):
    return re.sub(r"\b\d{19}\b", lambda found: str(ids.get(int(found[0]), found[0])), text)


def components(controls):
    """Rows that hold these buttons and selects."""
    rows, buttons = [], []
    for control in controls:
        part = {key: control[key] for key in ("type", "custom_id", "label", "disabled") if key in control}
        if control["type"] == BUTTON:
            buttons.append(part | {"style": 2})
            continue
        if options := control.get("options"):
            part["options"] = [{"label": label, "value": value} for label, value in options.items()]
        rows.append([part])
    rows += [buttons[start : start + BUTTONS_IN_A_ROW] for start in range(0, len(buttons), BUTTONS_IN_A_ROW)]
    return [{"type": ROW, "components": row} for row in rows]


async def copy_to_postgres(source, url):
    """The release ran the same statements on both drivers, and SQLite keeps them word for word."""
    import asyncpg

    target = await asyncpg.connect(url)
    try:
        schema = source.execute("SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL").fetchall()
        for kind, name, statement in schema:
            await target.execute(statement)
            if kind == "table":
                types = [column[2] for column in source.execute(f"PRAGMA table_info({name})")]
                rows = [
                    [bool(value) if of == "BOOLEAN" else value for value, of in zip(row, types, strict=True)]
                    for row in source.execute(f"SELECT * FROM {name}")
                ]
                await target.copy_records_to_table(name, records=rows)
    finally:
        await target.close()


class Released:
    """The release's channels, people and messages, made again under the ids that the simulator now gives."""

    def __init__(self, club, name):
        self.club = club
        self._dump, notes = read(f"{name}.sql"), read(f"{name}.json")
        was = json.loads(notes)
        self._ids = {was["guild"]: club.guild.id}
        self.people = dict(zip(("Ann", "Ben", "Cat", "Dev"), club.members, strict=True))
        rights = discord.Permissions(manage_guild=True, manage_channels=True)
        self.people["Eve"] = club.member("Eve")
        self.people["Mo"] = club.member("Mo", roles=[club.guild.create_role("Manager", permissions=rights)])
        self._ids |= {old: self.people[person].id for person, old in was["people"].items()}
        self.allowed = club.guild.create_text_channel("allowed")
        if "allowed_channel" in was:
            self._ids[was["allowed_channel"]] = self.allowed.id
        self._channels = {phase: self._furnish(phase, stored) for phase, stored in was["phases"].items()}
        self.notes = json.loads(self._renumbered(notes))
        self._records = {}

    async def start(self, postgres_url=None):
        club, file = self.club, Path("released.db")
        with closing(sqlite3.connect(":memory:" if postgres_url else file)) as database:
            database.executescript(self._renumbered(self._dump))
            for table_id, event in database.execute(
                "SELECT table_id, event FROM events ORDER BY version, position"
            ):
                self._records.setdefault(table_id, []).append(event)
            if postgres_url:
                await copy_to_postgres(database, postgres_url)
        club.settings = Settings(database=postgres_url or file)
        until_it_stopped = datetime.fromisoformat(self.notes["stopped_at"]) - club.env.backend.clock.now()
        await club.restart(down_for=until_it_stopped.total_seconds() + UPGRADE_SECONDS)
        # Tables that are due at the start are woken a few in a second.
        await club.env.advance_time(1)
        return self

    def visit(self, phase):
        """Move the club to this phase's channel, and give the release's notes on it."""
        self.club.channel = self._channels[phase]
        return self.notes["phases"][phase]

    def record(self, phase):
        """As the release stored it."""
        return self._records[self.notes["phases"][phase]["table"]]

    async def use(self, person, controls, choice, picked=None):
        """Press a released button, or choose from a released select, by its label or its id.

        The bot may have drawn its own message again since, so the controls are put on a private one.
        """
        member = self.people[person]
        message = (await self.club.slash(member, "rules")).response
        self.club.env.backend.get_message(self.club.channel.id, message.id).components = components(controls)
        return await self._operate(member, message, controls, choice, picked), message

    async def press(self, person, phase, choice, *dice):
        """The same on the channel's last message, from a screen that shows it as the release posted it."""
        controls = self.visit(phase)["controls"]
        return await self.press_on_last(person, controls, choice, *dice)

    async def press_on_last(self, person, controls, choice, *dice):
        club = self.club
        club.dice.next.extend(dice)
        message = club.posts[-1]
        stored = club.env.backend.get_message(club.channel.id, message.id)
        current, stored.components = stored.components, (released := components(controls))
        result = await self._operate(self.people[person], message, controls, choice)
        if stored.components is released:
            stored.components = current
        return result

    async def _operate(self, member, message, controls, choice, picked=None):
        for control in controls:
            custom_id, options = control["custom_id"], control.get("options", {})
            if choice in options:
                return await member.select(message, [options[choice]], custom_id=custom_id)
            if choice in (control.get("label"), custom_id):
                if control["type"] == BUTTON:
                    return await member.click(message, custom_id=custom_id)
                return await member.select(message, picked, custom_id=custom_id)
        raise LookupError(f"the release posted no {choice!r}")

    def _furnish(self, phase, stored):
        backend, channel = self.club.env.backend, self.club.guild.create_text_channel(phase)
        self._ids[stored["channel"]] = channel.id
        shown = [{"type": TEXT, "content": self._renumbered(stored["text"])}, *components(stored["controls"])]
        message = backend.create_message(
            channel.id, backend.bot_user.id, components=shown, flags=COMPONENTS_V2, broadcast=False
        )
        self._ids[stored["message"]] = message.id
        return channel

    def _renumbered(self, text):
        return renumbered(text, self._ids)
