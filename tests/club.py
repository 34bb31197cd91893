"""A server, a channel and some people in a simulated Discord, with the real bot."""

import asyncio
import json
import re
from collections import deque, namedtuple
from datetime import timedelta
from random import Random

import discord
from msgspec.structs import replace

from bot import Settings
from bot.host.client import HotelsClient
from bot.service.clock import Clock
from engine.dice import RandomDice

Notification = namedtuple("Notification", "user_id message_id text")


class LoadedDice(RandomDice):
    """Seeded dice that give whatever a test has put in `next` first."""

    def __init__(self, seed=0):
        super().__init__(Random(seed))
        self.next = deque()

    def roll(self):
        return self.next.popleft() if self.next else super().roll()

    def roll_planning(self):
        return self.next.popleft() if self.next else super().roll_planning()


def walk(components):
    for component in components:
        yield component
        yield from walk(getattr(component, "children", ()))


def parts(message, kind):
    message = getattr(message, "message", message)
    return [part for part in walk(message.components) if isinstance(part, kind)]


def text(message):
    lines = [message.content, *(part.content for part in parts(message, discord.TextDisplay))]
    return "\n".join(filter(None, lines)).replace("\u00a0", " ")


def alt_text(message):
    [gallery] = parts(message, discord.MediaGalleryComponent)
    return gallery.items[0].description


def all_buttons(message):
    return {part.label: part.custom_id for part in parts(message, discord.Button) if not part.disabled}


def options(message):
    """The second line of each option, by its label."""
    return {o.label: o.description for select in parts(message, discord.SelectMenu) for o in select.options}


def buttons(message):
    """Less the aids, which stand beside every move, and the lobby's switches."""
    aids = ("undo", "odds", "hint", "more", "hints", "language", "ask_rules", "learn")
    return {label: words for label, words in all_buttons(message).items() if words.split(":")[2] not in aids}


def tapped(form, *labels):
    """A form's values after a tap on each of these options."""
    fields = [part["component"] for part in form.modal["components"]]
    typed = {f["custom_id"]: f.get("value", "") for f in fields if "options" not in f}
    fields = [f for f in fields if "options" in f]
    values = {f["custom_id"]: [o["value"] for o in f["options"] if o.get("default")] for f in fields}
    for label in labels:
        [(field, value)] = [
            (f, o["value"]) for f in fields for o in f["options"] if o["label"].startswith(label)
        ]
        is_a_box = field["type"] == discord.ComponentType.checkbox_group.value
        values[field["custom_id"]] = list({value} ^ set(values[field["custom_id"]])) if is_a_box else [value]
    radios = [f["custom_id"] for f in fields if f["type"] == discord.ComponentType.radio_group.value]
    return typed | values | {name: values[name][0] for name in radios}


def settings_in(panel):
    """The pace, language and preset that a server's panel says it has."""
    return set(re.findall(r"^[⏳🌐📜] (.*?)(?: rules.*)?$", text(panel), re.MULTILINE))


def private(result):
    """The text of an answer that only its asker sees."""
    answer = result.followups[-1] if result.followups else result.response
    assert answer.ephemeral
    return text(answer)


class Club:
    def __init__(self, database):
        self.settings = Settings(database=database)
        self.dice = LoadedDice()
        self.record_is_whole = True
        self.language = None
        self.uses_own_emojis = False
        # How wrong the system's clock is.
        self.clock_error = timedelta()

    def new_bot(self):
        async def sleep(seconds):
            # Time passes only when a test says so.
            await self.env.external_wait(asyncio.sleep(seconds), reason="a deadline")

        clock = Clock(lambda: self.env.now() + self.clock_error, lambda: self.env.now().timestamp(), sleep)
        self.bot = HotelsClient(
            self.settings,
            dice=self.dice,
            clock=clock,
            language=self.language,
            uses_own_emojis=self.uses_own_emojis,
        )
        return self.bot

    def furnish(self, env):
        self._hear_notifications(env.backend)
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.members = [self.member(name) for name in ("Ann", "Ben", "Cat", "Dev")]
        self.ann, self.ben, self.cat, self.dev = self.members

    def _hear_notifications(self, backend):
        """Discord notifies only when a message is made, while simcord counts an edit's mentions too."""
        self.notifications, emit = [], backend.emit

        def heard(event, data, *more, **named):
            if event == "MESSAGE_CREATE":
                made = backend.get_message(int(data["channel_id"]), int(data["id"]))
                self.notifications += [Notification(who, made.id, made.content) for who in made.ping_user_ids]
            return emit(event, data, *more, **named)

        backend.emit = heard

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    def moderator(self):
        role = self.guild.create_role("Moderators", permissions=discord.Permissions(manage_channels=True))
        return self.member("Mod", roles=[role])

    async def leave(self, member, how="Resign"):
        await member.click((await self.slash(member, "resign")).response, label=how)

    async def offer_seat(self, member, friend):
        return await member.select((await self.slash(member, "resign")).response, [friend])

    async def restart(self, down_for=0):
        with self.env.time_context():
            await self.bot.service.close()
        await self.bot.store.close()
        await self.env.advance_time(down_for)
        await self.env.restart_bot(self.new_bot())

    @property
    def posts(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    @property
    def live(self):
        # A turn that has shrunk may keep the card of its big moment.
        [with_picture] = [
            m for m in self.posts if m.attachments and m.attachments[0].filename != "moment.jpg"
        ]
        assert with_picture.id == self.posts[-1].id
        return with_picture

    @property
    def pinged(self):
        """Who the live message notified: `mentions` also lists those who were only named."""
        return [member for member in self.members if member.id in self.notified_by(self.live)]

    def notified_by(self, message):
        return [each.user_id for each in self.notifications if each.message_id == message.id]

    async def table(self):
        stored = await self.bot.store.in_channel(self.channel.id)
        return stored and stored.table

    async def change_phase(self, **fields):
        stored = await self.bot.store.in_channel(self.channel.id)
        table = replace(stored.table, phase=replace(stored.table.phase, **fields))
        await self.bot.store.save(stored._replace(subject=table))

    async def game(self):
        return (await self.table()).game

    async def record(self, table_id=None):
        return await self.bot.store.record(table_id or (await self.table()).id)

    async def slash(self, member, command, **options):
        return await member.slash(self.channel, f"hotels {command}", **options)

    async def press(self, member, label, *dice):
        """A button of the live message, or else an option of its selects or a button behind More."""
        self.dice.next.extend(dice)
        live = self.live
        if label in options(live):
            return await self.choose(member, label)
        if label in ("Odds", "Hint") and label not in all_buttons(live):
            live = (await member.click(live, label="More")).response
        return await member.click(live, label=label)

    async def choose(self, member, label, *dice, message=None):
        self.dice.next.extend(dice)
        message = message or self.live
        if not any(offered.startswith(label) for offered in options(message)):
            return await self.fill_in(member, "House rules…", label, message=message)
        [(select, option)] = [
            (select, option)
            for select in parts(message, discord.SelectMenu)
            for option in select.options
            if option.label.startswith(label)
        ]
        return await member.select(message, [option.value], custom_id=select.custom_id)

    async def fill_in(self, member, button, *labels, message=None):
        """Open a form, tap the options that start with these labels, and send it."""
        form = await member.click(message or self.live, label=button)
        return await member.submit_modal(form, tapped(form, *labels))

    async def late_click(self, member, custom_id, message=None):
        """A click from a screen that still shows a button which the message has since lost."""
        stored = self.env.backend.get_message(self.channel.id, (message or self.live).id)
        late = {"type": 1, "components": [{"type": 2, "style": 2, "label": "late", "custom_id": custom_id}]}
        if custom_id not in json.dumps(stored.components):
            stored.components.append(late)
        result = await member.click(message or self.live, custom_id=custom_id)
        if late in stored.components:
            stored.components.remove(late)
        return result

    async def begin(self, *colours, computers=0, choices=(), hints=False):
        await self.slash(self.ann, "start")
        for member, colour in zip(self.members, colours, strict=False):
            await self.press(member, colour.title())
        for _ in range(computers):
            await self.press(self.ann, "Add computer")
        for choice in choices:
            await self.choose(self.ann, choice)
        if hints:
            await self.press(self.ann, "Turn hints on")
        await self.press(self.ann, "Begin", 6, *[1] * (len(colours) + computers - 1))

    async def set_up(self, game, computers=0, **lobby):
        """Seat Ann, Ben, Cat and Dev in the game's order; computers take Green, then Blue."""
        await self.begin(*game.seats[: len(game.seats) - computers], computers=computers, **lobby)
        self.record_is_whole = False
        await self.change_phase(game=game)
        await self.slash(self.ann, "board")


def before_recent_play(result):
    """One's own statistics, up to the lines that come from reviews."""
    return private(result).partition("\nIn your ")[0]
