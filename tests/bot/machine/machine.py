"""The machine, and running it. It knows the bot only through a driver."""

import asyncio
import logging
from collections import Counter
from collections.abc import Coroutine
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import timedelta
from random import Random
from typing import Any

import hypothesis
from hypothesis import HealthCheck, Phase
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from tests.bot.machine import acts
from tests.bot.machine.chat import Chat
from tests.bot.machine.clock import AtOnce, HandClock
from tests.bot.machine.people import Driver, People

RUNS_IN_A_BATCH = 4
TIME_FOR_A_STEP = timedelta(seconds=0.25)
SEEDS = st.integers(0, 2**32)


@dataclass
class Tally:
    steps: int = 0
    done: Counter[str] = field(default_factory=Counter)
    # Hypothesis runs a failure again, and those steps are not counted.
    is_repeating: bool = False


class LoggedErrors(logging.Handler):
    """The bot survives a failed view or wake by logging it, and here that is a failure."""

    def __init__(self, expected: tuple[type[Exception], ...]) -> None:
        super().__init__(logging.ERROR)
        self._expected = expected
        self._errors: list[BaseException] = []

    def emit(self, record: logging.LogRecord) -> None:
        error = (record.exc_info and record.exc_info[1]) or AssertionError(record.getMessage())
        if not isinstance(error, self._expected):
            self._errors.append(error)

    def raise_any(self) -> None:
        if self._errors:
            raise self._errors[0]


class Tables(RuleBasedStateMachine):
    steps_in_a_run, story_lines = 200, 25
    expected_errors: tuple[type[Exception], ...] = ()

    def __init__(self, driver: type[Driver], tally: Tally, batch: int) -> None:
        super().__init__()
        self._driver, self._tally, self._batch = driver, tally, batch
        self._stack, self._errors = ExitStack(), LoggedErrors(self.expected_errors)
        self._loop = self._stack.enter_context(asyncio.Runner()).get_loop()
        self._loop.set_default_executor(AtOnce())
        self._people: People | None = None
        self._has_failed = False
        for logger in map(logging.getLogger, ("bot", "asyncio")):
            logger.addHandler(self._errors)
            self._stack.callback(logger.removeHandler, self._errors)

    @initialize(seed=SEEDS)
    def open(self, seed: int) -> None:
        # Hypothesis likes to draw the same few numbers, so the batch and the run make them differ.
        self._seed = Random(f"{self._batch} {seed}").getrandbits(32)
        self._drawn: Counter[int] = Counter()
        chat, clock = Chat(), HandClock()
        done = Counter[str]() if self._tally.is_repeating else self._tally.done
        self._people = self._gather(
            self._driver(chat, clock, self._seed, done, self._stack), chat, clock, done
        )
        self._run(self._people.driver.start())

    @rule(seed=SEEDS)
    def step(self, seed: int) -> None:
        """One rule picks among the acts, since Hypothesis cannot weight rules, and games need many moves."""
        assert self._people
        self._tally.steps += not self._tally.is_repeating
        self._drawn[seed] += 1
        self._people.random = Random(f"{self._seed} {seed} {self._drawn[seed]}")
        self._run(self._step(self._people))

    @invariant()
    def all_is_well(self) -> None:
        assert self._people
        thoroughly, self._people.has_restarted = self._people.has_restarted, False
        self._run(self._people.driver.check(thoroughly))

    def teardown(self) -> None:
        with self._stack:
            if people := self._people:
                try:
                    if not self._has_failed:
                        self._run(people.driver.check(thoroughly=True))
                finally:
                    self._loop.run_until_complete(people.driver.close())

    def _gather(self, driver: Driver, chat: Chat, clock: HandClock, done: Counter[str]) -> People:
        return People(driver, chat, clock)

    async def _step(self, people: People) -> None:
        await acts.mend_channels(people)
        question, people.question = people.question, None
        if question and people.chance(0.8):
            await acts.answer_a_question(people, question)
        else:
            await people.random.choice(acts.ACTS)(people)
        await people.clock.come_to_rest()
        await people.clock.advance(TIME_FOR_A_STEP)

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        assert self._people
        try:
            self._loop.run_until_complete(work)
            self._errors.raise_any()
        except Exception as error:
            self._has_failed = self._tally.is_repeating = True
            error.add_note("\n  ".join(("The last that happened:", *self._people.story[-self.story_lines :])))
            raise


def run_batch(
    kind: type[Tables], driver: type[Driver], tally: Tally, batch: int, shrink: bool = False
) -> None:
    """A few runs, which are the same whenever `batch` is. Raises the first failure."""
    tally.is_repeating = False
    settings = hypothesis.settings(
        max_examples=RUNS_IN_A_BATCH,
        stateful_step_count=kind.steps_in_a_run,
        phases=[Phase.generate, Phase.shrink] if shrink else [Phase.generate],
        database=None,
        deadline=None,
        derandomize=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    machine: Any = hypothesis.seed(batch)(lambda: kind(driver, tally, batch))
    run_state_machine_as_test(machine, settings=settings)
