"""The machine, with a database that stops answering part of the way through a click or a command."""

from contextlib import asynccontextmanager
from random import Random
from unittest.mock import patch

from bot.display.progress import FIRST_RETRY
from bot.service.names import LeagueNames
from bot.service.readers import Readers
from bot.store import StoreError, sqlite
from bot.table.execute import execute
from bot.ui.reply import Reply
from tests.bot.machine.driver import ServiceDriver
from tests.bot.machine.machine import Tables, Tally, run_batch

STEPS, SHARE_FAILING, MOST_STATEMENTS = 800, 0.4, 20


class FailingDriver(ServiceDriver):
    def __init__(self, chat, clock, seed, done, stack):
        super().__init__(chat, clock, seed, done, stack)
        self._random = Random(seed)

    async def click(self, interaction):
        async with self._perhaps_failing():
            return await super().click(interaction)

    async def slash(self, command, interaction, options):
        async with self._perhaps_failing():
            await super().slash(command, interaction, options)

    def _execute(self, table, *more):
        """The usual driver remembers what each command did, but here that may never be stored."""
        self._changed.setdefault(table.id, [])
        return execute(table, *more)

    @asynccontextmanager
    async def _perhaps_failing(self):
        if self._random.random() > SHARE_FAILING:
            yield
            return
        rows, privately, apologies = sqlite.Session.rows, Reply.privately, []
        statements_left = self._random.randrange(MOST_STATEMENTS)

        async def failing_rows(session, sql, *values):
            nonlocal statements_left
            if (statements_left := statements_left - 1) < 0:
                raise StoreError("disk I/O error")
            return await rows(session, sql, *values)

        async def overheard(reply, answer):
            apologies.extend(key for key in ("error-not-stored", "error-unsure") if answer == reply.say(key))
            self._was_refused |= bool(apologies)
            await privately(reply, answer)

        await self._clock.come_to_rest()
        before = await self._everything()
        with (
            patch.object(sqlite.Session, "rows", failing_rows),
            patch.object(Reply, "privately", overheard),
            # Their name and language are noted in passing, and are no part of what they asked for.
            patch.object(LeagueNames, "seen"),
            patch.object(Readers, "keep"),
        ):
            yield
            await self._clock.come_to_rest()
        self._done.update(apologies)
        if "error-not-stored" in apologies:
            assert await self._everything() == before, "someone was told that nothing had changed"
        if statements_left < 0:
            # By its first retry the bot must have caught up, with no help from anyone.
            await self._clock.run_for(FIRST_RETRY)


class TablesOnAFailingDatabase(Tables):
    expected_errors = (StoreError,)


def test_nobody_is_told_that_nothing_changed_when_something_did():
    tally, batch = Tally(), 0
    while tally.steps < STEPS:
        run_batch(TablesOnAFailingDatabase, FailingDriver, tally, batch)
        batch += 1
    assert tally.done["error-not-stored"] and tally.done["error-unsure"]
