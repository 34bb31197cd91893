"""How often displays that Discord has forbidden may be tried again without anyone asking."""

from collections import deque
from datetime import datetime, timedelta

# Discord bans an address after 10,000 refused requests in this time, and a try makes at most four.
MOST_TRIES, WINDOW = 250, timedelta(minutes=10)


class RetryBudget:
    def __init__(self) -> None:
        self._tries: deque[datetime] = deque(maxlen=MOST_TRIES)

    def spend(self, now: datetime) -> bool:
        """Count one try, if there is room for it."""
        if len(self._tries) == MOST_TRIES and self._tries[0] > now - WINDOW:
            return False
        self._tries.append(now)
        return True
