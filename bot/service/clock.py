"""The bot's one clock. It never runs backwards, so no wait outlasts its length."""

from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime, timedelta

# The two readings are never taken at quite the same moment.
TOLERANCE = timedelta(seconds=0.5)


class Clock:
    def __init__(
        self,
        wall: Callable[[], datetime],
        monotonic: Callable[[], float],
        sleep: Callable[[float], Awaitable[object]],
    ) -> None:
        self._wall = wall
        self._monotonic = monotonic
        self.sleep = sleep
        # The time at which the monotonic clock read 0, by the furthest ahead that the wall clock has been.
        self._origin: datetime | None = None

    def now(self) -> datetime:
        return self._read()[0]

    def today(self) -> date:
        """In UTC."""
        return self.now().astimezone(UTC).date()

    def wall(self) -> datetime:
        """The time by the clock that readers have."""
        return self._read()[1]

    @property
    def lead(self) -> timedelta:
        """How far the system's clock has stepped back. Times that people see are less this."""
        now, wall = self._read()
        return now - wall

    def not_before(self, moment: datetime) -> None:
        """Go on from a stored time, in case the system's clock stepped back while the bot was down."""
        origin = moment - timedelta(seconds=self._monotonic())
        self._origin = max(self._origin or origin, origin)

    async def sleep_until(self, moment: datetime) -> None:
        while (seconds := (moment - self.now()).total_seconds()) > 0:
            await self.sleep(seconds)

    def _read(self) -> tuple[datetime, datetime]:
        wall, elapsed = self._wall(), timedelta(seconds=self._monotonic())
        self._origin = max(self._origin or wall - elapsed, wall - elapsed)
        steady = self._origin + elapsed
        return (steady if steady - wall > TOLERANCE else wall), wall
