"""A tournament as its people see it: the sign-up, the threads and their tables."""

import asyncio

from tests.rig.controls import labelled, live_messages
from tests.rig.dialogue import answered, press, press_in_answer
from tests.rig.stand_in import StandIn
from tests.rig.waiting import until
from tests.rig.world import Channel, Message, User, snowflake

PRESSING_AT_ONCE = 8
# A crowd is told to try again in a few seconds.
SECONDS_BEFORE_PRESSING_AGAIN = 2


class Night:
    def __init__(self, discord: StandIn, people: int) -> None:
        self.channel = discord.new_channel()
        self.organiser = User(snowflake(), "Organiser", manages_guild=True)
        self.people = [User(snowflake(), f"Player {number:02}") for number in range(people)]
        self._discord = discord

    @property
    def message(self) -> Message | None:
        return next((m for m in reversed(self.channel.messages.values()) if labelled(m, "Organise")), None)

    async def sign_up(self, pace: str) -> None:
        await answered(self._discord.command(self.organiser, self.channel, "tournament", pace=pace))
        message = await until(lambda: self.message, "the sign-up")
        room = asyncio.Semaphore(PRESSING_AT_ONCE)

        async def enter(person: User) -> None:
            async with room:
                while "too busy" in (told := await self._answer_to(person, message, "Sign up")):  # noqa: ASYNC110
                    await asyncio.sleep(SECONDS_BEFORE_PRESSING_AGAIN)
            assert "You are signed up" in told, told

        await asyncio.gather(*map(enter, self.people))

    async def start(self) -> None:
        assert self.message
        panel = press(self._discord, self.organiser, self.message, "Organise")
        await press_in_answer(self._discord, panel, "Start now")

    async def tables(self, round_number: int, count: int) -> list[Channel]:
        """The round's threads, once this many have a game with buttons."""

        def opened() -> list[Channel]:
            threads = [t for t in self.channel.threads if t.name.startswith(f"Round {round_number} ")]
            return threads if sum(bool(live_messages(thread)) for thread in threads) >= count else []

        return await until(opened, f"{count} tables in round {round_number}")

    def called_to(self, thread: Channel) -> list[User]:
        pinged = {user_id for user_id, _ in thread.pings}
        return [person for person in self.people if person.id in pinged]

    async def resign_all_but_one(self, thread: Channel) -> None:
        for person in self.called_to(thread)[1:]:
            await press_in_answer(self._discord, self._discord.command(person, thread, "resign"), "Resign")

    async def _answer_to(self, person: User, message: Message, label: str) -> str:
        [told] = (await answered(press(self._discord, person, message, label))).private
        return told
