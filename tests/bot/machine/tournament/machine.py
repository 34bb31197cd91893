"""The machine: one tournament after another in one channel."""

from collections import Counter
from typing import Any

from tests.bot.machine.acts import SECOND
from tests.bot.machine.chat import GUILD, Chat
from tests.bot.machine.clock import HandClock
from tests.bot.machine.driver import ServiceDriver
from tests.bot.machine.machine import Tables
from tests.bot.machine.people import Driver
from tests.bot.machine.tournament import acts, board, invariants
from tests.bot.machine.tournament.acts import Crowd
from tests.bot.machine.tournament.night import Night

# Its message is edited, or a table opened, once in this time.
BETWEEN_POSTS = 2 * SECOND
# All that a run must come to.
REACHED = {
    "a final",
    "a champion",
    "an end with no champion",
    "a tournament called off during play",
    *(f"a score by rule {rule}" for rule in (1, 2, 3, 4)),
    *(f"a finalist who left, by rule {rule}" for rule in (1, 2, 3)),
    "an entrant withdrew during play",
    "an entrant removed during play",
    "an entrant forgotten",
    "an entrant left the server",
    "someone counted back in",
    "a restart",
    *(
        f"request {name}"
        for name in ("Resign", "HandToComputer", "TakeSeat", "Pause", "Resume", "AgreeToStop", "AgreeToPace")
    ),
    "time called for the round's end",
    "time called for standing still",
}


class BriskDriver(ServiceDriver):
    """A step here has many moves, so only its last scene is built in other languages."""

    async def check(self, thoroughly: bool) -> None:
        del self._scenes[:-1]
        await super().check(thoroughly)


class Tournaments(Tables):
    steps_in_a_run, story_lines = 50, 120
    _night: Night | None = None

    def _gather(self, driver: Driver, chat: Chat, clock: HandClock, done: Counter[str]) -> Crowd:
        return Crowd(driver, chat, clock, done)

    async def _step(self, crowd: Any) -> None:
        if self._night and not self._night.tournament.is_closed:
            await crowd.random.choice(acts.ACTS)(crowd)
        else:
            await acts.open_a_tournament(crowd)
            [tournament] = await crowd.driver.store.tournaments.open_on(GUILD)
            self._night = crowd.night = Night(tournament, crowd.done)
            await crowd.clock.run_for(BETWEEN_POSTS)
            await acts.fill_the_sign_up(crowd)
        await self._check(crowd, self._night)

    async def _check(self, crowd: Any, night: Night) -> None:
        """Once its message has caught up, which may be before all the round's tables are open."""
        for _ in range(5):
            await crowd.clock.run_for(BETWEEN_POSTS)
            await night.read(crowd.driver.store, crowd.chat.have_left)
            if night.display.is_current:
                break
        assert night.display.is_current, "the tournament's message is out of date"
        assert night.tournament.is_closed or not night.is_called_off, "it goes on though it was called off"
        invariants.nobody_removed_sits_again(night)
        for kind in invariants.no_table_ends_by_a_limit_that_it_had_not_shown(night, crowd.chat):
            crowd.done[f"time called for {kind}"] = 1
        for holds in invariants.OF_THE_MESSAGE:
            holds(night, crowd.board.text)
        if night.tournament.is_closed and night.drawn:
            ending = "a champion" if board.has_champion(crowd.board.text) else "an end with no champion"
            crowd.done["a tournament called off during play" if night.is_called_off else ending] += 1
