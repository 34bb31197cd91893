"""What can happen in one step of a tournament, and how often."""

from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import timedelta

from discord import Locale

from tests.bot.machine.acts import DAY, HOUR, MINUTE, SECOND, live_message, make_a_move
from tests.bot.machine.chat import CHANNELS, Chat, Control, Fault, Member, Message
from tests.bot.machine.clock import HandClock
from tests.bot.machine.people import Driver, People, Seen
from tests.bot.machine.tournament.night import Night

MARKS = ("Annq", "Benq", "Catq", "Devq", "Eveq", "Fayq", "Gusq", "Halq", "Ivyq", "Modq")


class Crowd(People):
    """They all read English, as `board.py` does. The last is the organiser, who may play too."""

    def __init__(self, driver: Driver, chat: Chat, clock: HandClock, done: Counter[str]) -> None:
        super().__init__(driver, chat, clock)
        self.members = [
            Member(10**17 + 7919 * n, mark, mark, Locale.american_english, is_moderator=mark == MARKS[-1])
            for n, mark in enumerate(MARKS)
        ]
        self.organiser, self.channel, self.done = self.members[-1], chat.channels[CHANNELS[0]], done
        self.night: Night

    @property
    def board(self) -> Message | None:
        posted = self.night.display and self.night.display.posted
        return self.chat.messages[posted.message_id] if posted else None

    def an_entrant(self) -> Member:
        return self.random.choice(self.night.entries).member if self.night.entries else self.anyone()

    def players_at(self, table: Seen) -> list[Member]:
        return [
            self.member(user_id)
            for user_id in self.random.sample(list(table.players.values()), len(table.players))
        ]

    async def press(
        self, member: Member, message: Message, control: Control, chosen: Member | None = None
    ) -> bool:
        return member.id not in self.chat.have_left and await super().press(member, message, control, chosen)

    async def type_at(self, member: Member, table: Seen, name: str) -> None:
        await self.type(member, self.chat.channels[table.channel_id], name)

    async def press_at(self, member: Member, table: Seen, kind: str) -> bool:
        return await self.press_kind(
            member, live_message(self, await self.driver.table_in(table.channel_id)), kind
        )

    async def wait(self, time: timedelta) -> None:
        self.story.append(f"{time} passes")
        await self.clock.run_for(time)


Act = Callable[[Crowd], Awaitable[None]]
TableAct = Callable[[Crowd, Seen], Awaitable[None]]

# Each is here as many times as its weight.
ACTS: list[Act] = []


def act(weight: int) -> Callable[[Act], Act]:
    def register(function: Act) -> Act:
        ACTS.extend([function] * weight)
        return function

    return register


def at_a_table(weight: int) -> Callable[[TableAct], TableAct]:
    def register(function: TableAct) -> TableAct:
        async def at_any(crowd: Crowd) -> None:
            if crowd.night.drawn and (tables := [table for table in crowd.driver.tables() if table.players]):
                await function(crowd, crowd.random.choice(tables))
            else:
                await (refuse_threads if crowd.chance(0.15) else begin)(crowd)

        act(weight)(at_any)
        return function

    return register


async def open_a_tournament(crowd: Crowd) -> None:
    random = crowd.random
    crowd.chat.have_left.clear()
    plan = {
        "pace": random.choice(("live", "live", "post")),
        "rounds": random.choice((1, 1, 2, 3)),
        "rules": random.choice(("quick", "quick", "classic")),
    }
    await crowd.type(
        crowd.organiser, crowd.channel, "tournament", **plan, starts=15, when=None, repeat="once"
    )
    crowd.story[-1] += f" with {plan}"


async def fill_the_sign_up(crowd: Crowd) -> None:
    for member in crowd.random.sample(crowd.members, crowd.random.choice((4, 4, 5, 6, 7, 9))):
        await _enter(crowd, member)


@act(1)
async def begin(crowd: Crowd) -> None:
    await crowd.press_kind(crowd.organiser, crowd.board, "organise")
    if not await crowd.press_kind(crowd.organiser, crowd.question, "begin_tournament"):
        await crowd.wait(8 * MINUTE)


@act(4)
async def enter(crowd: Crowd) -> None:
    """Mostly those who have most reason to: whoever sits out or was removed."""
    night = crowd.night
    keen = [*night.removed, *(entry.member for entry in night.entries if entry.sits_out)]
    for member in keen or [crowd.anyone()]:
        await _enter(crowd, member)


async def _enter(crowd: Crowd, member: Member) -> None:
    wanted = ["enter", str(crowd.night.tournament.id)]
    for control, message in list(crowd.chat.posted.items()):
        if control.words == wanted and await crowd.press(member, message, control):
            crowd.night.entered(member)


@act(3)
async def withdraw(crowd: Crowd) -> None:
    if not await crowd.press_kind(member := crowd.an_entrant(), crowd.board, "ask_withdraw"):
        return
    if not crowd.question or await crowd.press_kind(member, crowd.question, "withdraw"):
        crowd.night.left(member)


@act(3)
async def remove_someone(crowd: Crowd) -> None:
    """It may be someone who has withdrawn already."""
    await crowd.press_kind(crowd.organiser, crowd.board, "organise")
    await crowd.press_kind(crowd.organiser, crowd.question, "remove_entrant", member := crowd.an_entrant())
    if crowd.chance(0.2):
        await crowd.press_kind(crowd.organiser, crowd.question, "never_mind")
    elif await crowd.press_kind(crowd.organiser, crowd.question, "confirm_removal"):
        crowd.night.left(member, is_removed=True)


@act(1)
async def admit_a_latecomer(crowd: Crowd) -> None:
    await crowd.press_kind(crowd.organiser, crowd.board, "organise")
    await crowd.press_kind(crowd.organiser, crowd.question, "ask_admit")
    if await crowd.press_kind(crowd.organiser, crowd.question, "admit", member := crowd.anyone()):
        crowd.night.entered(member, is_admitted=True)


@act(1)
async def call_it_off(crowd: Crowd) -> None:
    await crowd.press_kind(crowd.organiser, crowd.board, "organise")
    await crowd.press_kind(crowd.organiser, crowd.question, "call_off")
    if crowd.chance(0.3):
        await crowd.press_kind(crowd.organiser, crowd.question, "never_mind")
    else:
        crowd.night.is_called_off = await crowd.press_kind(
            crowd.organiser, crowd.question, "confirm_call_off"
        )


@act(2)
async def ask_to_be_forgotten(crowd: Crowd) -> None:
    member = crowd.random.choice([*crowd.night.removed, crowd.an_entrant()])
    await crowd.type(member, crowd.channel, "forget-me")
    if await crowd.press_kind(member, crowd.question, "forget_me"):
        crowd.night.forgot(member)
        crowd.done["an entrant forgotten"] += 1


@at_a_table(1)
async def leave_the_server(crowd: Crowd, table: Seen) -> None:
    if (member := crowd.players_at(table)[0]) is not crowd.organiser:
        crowd.story.append(f"{member.mark} leaves the server")
        crowd.chat.have_left.add(member.id)


@at_a_table(20)
async def play(crowd: Crowd, table: Seen) -> None:
    """A few moves, or enough for the game to get going."""
    for _ in range(crowd.random.choice((4, 4, 24))):
        if not (now := await crowd.driver.table_in(table.channel_id)) or not (
            message := live_message(crowd, now)
        ):
            return
        if not await make_a_move(crowd, now, message):
            await crowd.clock.run_for(4 * SECOND)


@at_a_table(12)
async def resign(crowd: Crowd, table: Seen) -> None:
    await crowd.type_at(member := crowd.players_at(table)[0], table, "resign")
    await crowd.press_kind(member, crowd.question, "resign")


@at_a_table(3)
async def hand_to_the_computer(crowd: Crowd, table: Seen) -> None:
    await crowd.type_at(member := crowd.players_at(table)[0], table, "resign")
    await crowd.press_kind(member, crowd.question, "hand_to_computer")


@at_a_table(5)
async def hand_to_a_friend(crowd: Crowd, table: Seen) -> None:
    friend = crowd.random.choice([*crowd.night.removed, crowd.anyone()])
    await crowd.type_at(member := crowd.players_at(table)[0], table, "resign")
    await crowd.press_kind(member, crowd.question, "offer_seat", friend)
    # An offer that is left open may be taken after a removal.
    if crowd.chance(0.7):
        await take_a_seat(crowd, table)


@at_a_table(1)
async def take_a_seat(crowd: Crowd, table: Seen) -> None:
    if message := live_message(crowd, await crowd.driver.table_in(table.channel_id)):
        for member in [
            member
            for member in crowd.members
            if member.mark in message.text or str(member.id) in message.text
        ]:
            if member.id not in table.players.values():
                await crowd.press_at(member, table, "take_seat")


@at_a_table(3)
async def pause_or_resume(crowd: Crowd, table: Seen) -> None:
    if not await crowd.press_at(member := crowd.players_at(table)[0], table, "resume"):
        await crowd.type_at(member, table, "pause")


@at_a_table(12)
async def vote_to_stop(crowd: Crowd, table: Seen) -> None:
    first, *others = crowd.players_at(table)
    await crowd.type_at(first, table, "stop")
    for member in others:
        if crowd.chance(0.9):
            await crowd.press_at(member, table, "agree_stop")


@at_a_table(1)
async def stop_as_a_moderator(crowd: Crowd, table: Seen) -> None:
    await crowd.type_at(crowd.organiser, table, "stop")
    if question := crowd.question:
        await crowd.press(crowd.organiser, question, crowd.one_of(question.controls))


@at_a_table(3)
async def vote_on_the_pace(crowd: Crowd, table: Seen) -> None:
    first, *others = crowd.players_at(table)
    await crowd.press_at(first, table, "more")
    await crowd.press_kind(first, crowd.question, "propose_pace")
    for member in others:
        await crowd.press_at(member, table, "agree_pace")


@act(6)
async def wait(crowd: Crowd) -> None:
    unit = MINUTE if crowd.night.tournament.plan.pace == "live" else 12 * HOUR
    await crowd.wait(crowd.random.choice((1, 3, 7)) * unit)


@act(3)
async def restart(crowd: Crowd) -> None:
    is_crash = crowd.chance(0.5)
    crowd.story.append("The bot is killed" if is_crash else "The bot is stopped")
    if not is_crash:
        await crowd.driver.stop()
    await crowd.clock.cancel_sleepers()
    await crowd.wait(crowd.random.choice((SECOND, 10 * MINUTE, 3 * DAY)))
    await crowd.driver.start()
    crowd.done["a restart"] += 1


async def refuse_threads(crowd: Crowd) -> None:
    """For all of a live first round, or for most of it."""
    if crowd.night.tournament.plan.pace != "live" or crowd.night.drawn:
        return
    crowd.story.append("The channel refuses the bot")
    crowd.channel.fault = Fault.REFUSAL
    await begin(crowd)
    await crowd.wait(crowd.random.choice((105, 130)) * MINUTE)
    crowd.story.append("The channel works again")
    crowd.channel.fault = None
    for _ in range(8):
        await crowd.wait(3 * MINUTE)
        # Those who keep coming back keep their game from standing still.
        for thread in crowd.channel.threads[-1:]:
            if table := await crowd.driver.table_in(thread.id):
                for member in crowd.players_at(table):
                    await crowd.press_at(member, table, "resume")
