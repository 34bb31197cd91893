"""Simulated players. They see only their channel, and press what is on its newest live message."""

import asyncio
import re
import time
from collections import defaultdict, deque
from random import Random

from engine.game import Colour
from tests.rig.claims import claimants_in
from tests.rig.controls import Control, controls_of, is_live
from tests.rig.ledger import Ledger, MoveKey, Outcome, outcome
from tests.rig.stand_in import StandIn
from tests.rig.waiting import PATIENCE_SECONDS, until
from tests.rig.world import Channel, Interaction, Message, User

# Against 1 for any other move, so that hotels get built and auctions end.
WEIGHTS = {"end_turn": 0.2, "pass": 3.0}
# No faster than a keen person, which is within the bot's limits.
MOST_PRESSES, PRESS_WINDOW_SECONDS = 6, 4.5

Choice = tuple[User, Control]


class Party:
    def __init__(self, discord: StandIn, channel: Channel, people: dict[Colour, User], seed: str) -> None:
        self.channel = channel
        self.people = people
        # Those who share a car with one of them.
        self.partners: dict[Colour, User] = {}
        self.host = next(iter(people.values()))
        self.ledgers: defaultdict[int, Ledger] = defaultdict(Ledger)
        # Those who have left the server, and press nothing more.
        self.gone: set[User] = set()
        self._discord = discord
        self._generator = Random(seed)
        self._presses: defaultdict[User, deque[float]] = defaultdict(lambda: deque(maxlen=MOST_PRESSES))

    @property
    def live(self) -> Message | None:
        return next(filter(is_live, reversed(self.channel.messages.values())), None)

    def offered(self, name: str) -> list[Control]:
        live = self.live
        return [control for control in controls_of(live) if control.name == name] if live else []

    def press(self, user: User, control: Control) -> Interaction:
        self._presses[user].append(time.monotonic())
        click = self._discord.click(user, control.message, control.custom_id, control.value)
        if control.is_move:
            [colour] = [c for c, person in (*self.people.items(), *self.partners.items()) if person == user]
            self.ledgers[control.table_id].clicks[MoveKey(colour, ":".join(control.words))].append(click)
        return click

    def command(self, name: str, user: User | None = None) -> Interaction:
        self._presses[user or self.host].append(time.monotonic())
        return self._discord.command(user or self.host, self.channel, name)

    def choose(self) -> Choice | None:
        """Who would press what now, if anyone."""
        choice = self._choose()
        return choice if choice and self._is_rested(choice[0]) else None

    async def next_click(self) -> Interaction:
        return self.press(*await until(self.choose, "something to press"))

    async def play(self, moves: int = 1) -> None:
        """Until this many clicks have been seen to work."""
        give_up, click = time.monotonic() + PATIENCE_SECONDS * moves, None
        while moves:
            assert time.monotonic() < give_up, f"The table is jammed: {click and click.private}"
            click = await self.next_click()
            await settled(click)
            moves -= outcome(click) is Outcome.MADE

    async def play_for_ever(self, think_seconds: float) -> None:
        """Like people, they press again when a click has come to nothing."""
        while True:
            await asyncio.sleep(self._generator.uniform(0, 2 * think_seconds))
            if choice := self.choose():
                click = self.press(*choice)
                while not click.is_settled and time.monotonic() < click.made_at + 5:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)

    def _choose(self) -> Choice | None:
        if not (live := self.live):
            newest = next(reversed(self.channel.messages.values()), None)
            rematches = [c for c in controls_of(newest) if c.name == "rematch"] if newest else []
            return (self.host, rematches[0]) if rematches else None
        controls, text = controls_of(live), live.text
        if any(control.name in ("join", "begin", "leave") for control in controls):
            return self._in_lobby(controls, text)
        here = [person for person in self.people.values() if person not in self.gone]
        for control in controls:
            if control.name in ("resume", "finish") or (control.name == "back" and not self.gone):
                return self._generator.choice(here), control
        claims = [
            (person, control)
            for control in controls
            for claimant in claimants_in(text, control.name)
            for person in here
            if f"**{person.name}**" in claimant
        ]
        if claims:
            return self._generator.choice(claims)
        called = set(map(int, re.findall(r"<@(\d+)>", text)))
        awaited = [person for person in here if person.id in called]
        moves = [control for control in controls if control.is_move]
        if not awaited or not moves:
            return None
        [move] = self._generator.choices(moves, [WEIGHTS.get(move.name, 1) for move in moves])
        return self._generator.choice(awaited), move

    def _in_lobby(self, controls: list[Control], text: str) -> Choice | None:
        by_words = {control.words[:2]: control for control in controls}
        for colour, person in self.people.items():
            if f"**{person.name}**" not in text and (seat := by_words.get(("join", colour))):
                return person, seat
        wanted = by_words.get(("begin",)) or next((c for c in controls if c.name == "add_computer"), None)
        return (self.host, wanted) if wanted else None

    def _is_rested(self, user: User) -> bool:
        presses = self._presses[user]
        return len(presses) < MOST_PRESSES or presses[0] < time.monotonic() - PRESS_WINDOW_SECONDS


async def settled(*clicks: Interaction) -> None:
    await until(lambda: all(click.is_settled for click in clicks), "a new board or a private answer")
