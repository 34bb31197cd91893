"""Who is to be reminded of the daily game, and when."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.service.clock import Clock
from bot.service.job import Job
from bot.store import Store
from bot.store.preferences import DailyReminder, Inbox
from bot.table.timers import DAY

# It gives False if Discord refuses the chat.
Send = Callable[[Inbox], Awaitable[bool]]

# Reminders stop by themselves for someone who no longer plays.
LAPSES_AFTER = 7 * DAY
# One that was sent late is not followed at once by the next.
SHORTEST_GAP = timedelta(hours=6)
# The games come first when many reminders are due.
AT_A_TIME, SECONDS_APART = 20, 0.2


class DailyReminders:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._preferences, self._dailies = store.preferences, store.dailies
        self._clock = clock
        self.job = Job("Sending the daily reminders", clock)

    async def choose(self, user_id: int, inbox: Inbox | None) -> None:
        """It comes at this time of day, from tomorrow. With no inbox it stops."""
        now = self._clock.now()
        await self._preferences.change_person(user_id, daily_reminder=inbox and DailyReminder(inbox, now))
        await self._preferences.remind_at(user_id, now + DAY if inbox else None)

    def start(self, send: Send) -> None:
        self.job.start(partial(self._remind, send))

    async def _remind(self, send: Send) -> datetime:
        for user_id in await self._preferences.to_remind(self._clock.now(), AT_A_TIME):
            if (inbox := await self._take(user_id)) and not await send(inbox):
                await self.choose(user_id, None)
            await self._clock.sleep(SECONDS_APART)
        # A reminder that is asked for meanwhile, through any process, is a day away.
        latest = self._clock.now() + DAY
        return min(await self._preferences.first_reminder() or latest, latest)

    async def _take(self, user_id: int) -> Inbox | None:
        """Where to send it, unless it is not wanted now. The next is stored first, so none comes twice."""
        chosen, now = await self._preferences.of_person(user_id), self._clock.now()
        if not (reminder := chosen.daily_reminder):
            await self._preferences.remind_at(user_id, None)
            return None
        if morning := chosen.schedule.quiet_until(now):
            await self._preferences.remind_at(user_id, morning)
            return None
        today, played = now.astimezone(UTC).date(), await self._dailies.attempts(user_id)
        seen = [reminder.since, *(holiday.ends for holiday in chosen.schedule.holidays)]
        last_day = max([*(moment.astimezone(UTC).date() for moment in seen), *(a.day for a in played[:1])])
        if today - last_day > LAPSES_AFTER:
            await self.choose(user_id, None)
            return None
        days = (now + SHORTEST_GAP - reminder.since) // DAY + 1
        await self._preferences.remind_at(user_id, reminder.since + days * DAY)
        has_played = any(attempt.day == today and attempt.place for attempt in played[:1])
        if has_played or chosen.schedule.back_at(now):
            return None
        return Inbox(reminder.inbox.chat, chosen.reads or reminder.inbox.language)
