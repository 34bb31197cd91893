"""The people in the server, and what they can do with their hands."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from datetime import datetime
from random import Random
from typing import Any, NamedTuple, Protocol

from discord import AppCommandOptionType, ComponentType, Locale, app_commands

from engine.events import Event
from engine.game import Colour, Game
from tests.bot.machine.chat import CHANNELS, Channel, Chat, Control, Interaction, Member, Message
from tests.bot.machine.clock import HandClock
from tests.bot.machine.limits import Json

MARKS = ("Annq", "Benq", "Catq", "Devq", "Eveq", "Modq")
LOCALES = (Locale.american_english, Locale.taiwan_chinese, Locale.chinese)
TYPED_IN_A_FORM = ("50", "500", "$1,000", "2000", "3,00", "99999999")
TYPED_IN_AN_OPTION = ("royal", "fuji", "", "nowhere")


class Seen(NamedTuple):
    """An open table that has a channel."""

    channel_id: int
    message_id: int | None
    game: Game | None
    # The user ids of those who are still playing.
    players: dict[Colour, int]
    deadline: datetime | None


class Driver(Protocol):
    """All that the machine needs of the bot."""

    commands: app_commands.Group

    def __init__(self, chat: Chat, clock: HandClock, seed: int, done: Counter[str], stack: ExitStack) -> None:
        """It counts in `done` what is carried out, and leaves on `stack` whatever it must put back."""

    def now(self) -> datetime: ...

    def tables(self) -> list[Seen]:
        """As they were at the last check."""

    async def table_in(self, channel_id: int) -> Seen | None:
        """As it is now."""

    async def start(self) -> None: ...

    async def stop(self) -> None:
        """As on a signal. The database stays."""

    async def close(self) -> None: ...

    async def click(self, interaction: Any) -> bool:
        """Whether it was carried out."""

    async def slash(self, command: Any, interaction: Any, options: Json) -> None: ...

    async def channel_changed(self, channel: Channel) -> None: ...

    async def set_up(
        self, channel_id: int, people: Mapping[Colour, Member], pace: str, game: Game, record: Sequence[Event]
    ) -> None:
        """Store a game that is under way. Computers have the other seats."""

    async def forget_its_round(self, channel_id: int) -> None:
        """Store the table there as a release did, which left it to the tournament to call time."""

    async def stop_for_the_host(self, channel_id: int) -> None: ...

    async def check(self, thoroughly: bool) -> None: ...


class People:
    def __init__(self, driver: Driver, chat: Chat, clock: HandClock) -> None:
        self.driver, self.chat, self.clock = driver, chat, clock
        self.members = [
            Member(10**17 + 7919 * n, mark, mark, LOCALES[n % len(LOCALES)], is_moderator=mark == MARKS[-1])
            for n, mark in enumerate(MARKS)
        ]
        self.random = Random(0)
        self.story: list[str] = []
        self.last_to_act = self.members[0]
        # A private message with controls, which its reader is likely to answer next.
        self.question: Message | None = None
        self.has_restarted = False
        self._pressed: Counter[str] = Counter()

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def anyone(self) -> Member:
        return self.random.choice(self.members)

    def member(self, user_id: int) -> Member:
        return next(member for member in self.members if member.id == user_id)

    def someone_at(self, table: Seen | None) -> Member:
        """Mostly a player, and otherwise anyone: a spectator, a player who is out, a moderator."""
        if table and table.players and self.chance(0.8):
            return self.member(self.random.choice(list(table.players.values())))
        return self.anyone()

    def a_table(self) -> Seen | None:
        tables = self.driver.tables()
        return self.random.choice(tables) if tables else None

    def a_channel(self) -> Channel:
        return self.chat.channels[self.random.choice(CHANNELS)]

    def one_of(self, controls: Sequence[Control]) -> Control:
        """Each kind is as likely, however many options it has, but for favouring those least pressed."""
        kinds = list(dict.fromkeys(control.kind for control in controls))
        [kind] = self.random.choices(kinds, [1 / (1 + self._pressed[kind]) for kind in kinds])
        return self.random.choice([control for control in controls if control.kind == kind])

    async def press(
        self, member: Member, message: Message, control: Control, chosen: Member | None = None
    ) -> bool:
        """Whether it was carried out. `chosen` is for a picker of people."""
        self._pressed[control.kind] += 1
        words = ":".join(control.words) + (f" for {chosen.mark}" if chosen else "")
        self.story.append(f"{member.mark} presses {words} in {message.channel.id}")
        data = {"custom_id": control.custom_id, **self._filled_in(control, chosen)}
        interaction = Interaction(member, message.channel, message, data)
        is_done = await self.driver.click(interaction)
        self._read_answer(interaction)
        return is_done

    async def press_kind(
        self, member: Member, message: Message | None, kind: str, chosen: Member | None = None
    ) -> bool:
        """If the message has such a control."""
        if message and (controls := [control for control in message.controls if control.kind == kind]):
            return await self.press(member, message, controls[0], chosen)
        return False

    async def type(self, member: Member, channel: Channel, name: str, **given: object) -> None:
        command: Any = self.driver.commands.get_command(name)
        options = {p.name: self._option(p) for p in command.parameters if p.required or self.chance(0.5)}
        self.story.append(f"{member.mark} types /hotels {name} in {channel.id}")
        interaction = Interaction(member, channel)
        await self.driver.slash(command, interaction, options | given)
        self._read_answer(interaction)

    def _read_answer(self, interaction: Interaction) -> None:
        assert interaction.is_answered or interaction.channel.fault, "an interaction went unanswered"
        private = interaction.private
        self.last_to_act, self.question = interaction.user, private if private and private.controls else None

    def _option(self, parameter: app_commands.Parameter) -> object:
        if parameter.choices:
            return self.random.choice(parameter.choices).value
        values: dict[AppCommandOptionType, Sequence[object]] = {
            AppCommandOptionType.user: self.members,
            AppCommandOptionType.string: TYPED_IN_AN_OPTION,
            AppCommandOptionType.boolean: (False, True),
        }
        return self.random.choice(values[parameter.type])

    def _filled_in(self, control: Control, chosen: Member | None) -> Json:
        match control.type:
            case ComponentType.string_select:
                return {"values": [control.value]}
            case ComponentType.user_select:
                chosen = chosen or self.anyone()
                users = {str(chosen.id): {"username": chosen.display_name}}
                return {"values": list(users), "resolved": {"users": users}}
            case ComponentType.channel_select:
                return {"values": [str(channel) for channel in CHANNELS if self.chance(0.7)]}
            case ComponentType.text_input:
                return {"components": [{"component": self._answer(field)} for field in control.fields]}
            case _:
                return {}

    def _answer(self, field: Json) -> Json:
        values, given = [option["value"] for option in field.get("options", ())], dict(field)
        match ComponentType(field["type"]):
            case ComponentType.radio_group:
                given["value"] = self.random.choice(values)
            case ComponentType.checkbox_group:
                given["values"] = [value for value in values if self.chance(0.3)]
            case ComponentType.string_select:
                given["values"] = [self.random.choice(values)]
            case _:
                suggested = field.get("placeholder")
                given["value"] = suggested if self.chance(0.6) else self.random.choice(TYPED_IN_A_FORM)
        return given
