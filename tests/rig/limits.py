"""Rate limits, told in Discord's headers. It publishes only the global one: the rest are typical."""

import math
import time
from dataclasses import dataclass
from typing import NamedTuple

from tests.rig.calls import Call, Route
from tests.rig.world import Json

WINDOWS_KEPT = 5_000


class Limit(NamedTuple):
    requests: int
    seconds: float


GLOBAL = Limit(50, 1)
IN_A_CHANNEL = Limit(5, 5)
FOR_A_TOKEN = Limit(5, 2)
OF_A_ROUTE = {Route.OPEN_THREAD: Limit(50, 300), Route.MEMBER: Limit(5, 1)}


class RateLimited(Exception):
    def __init__(
        self, seconds: float, is_global: bool = False, headers: dict[str, str] | None = None, code: int = 0
    ) -> None:
        super().__init__()
        self.body: Json = {"message": "You are being rate limited.", "retry_after": seconds, "code": code}
        self.body["global"] = is_global
        self.headers = (headers or {}) | {"Retry-After": str(math.ceil(seconds))}
        self.headers["X-RateLimit-Scope"] = "global" if is_global else "user"
        if is_global:
            self.headers["X-RateLimit-Global"] = "true"


@dataclass
class Window:
    ends: float
    remaining: int


class Limits:
    def __init__(self) -> None:
        self._windows: dict[object, Window] = {}

    def admit(self, call: Call) -> dict[str, str]:
        """The headers for the answer, unless the call is over a limit."""
        if call.route is Route.CALLBACK:
            return {}
        if not call.interaction and (everywhere := self._spend("global", GLOBAL)).remaining < 0:
            raise RateLimited(_seconds_left(everywhere), is_global=True)
        place = call.interaction or call.channel
        if not (place_id := place.id if place else call.guild_id):
            return {}
        limit = FOR_A_TOKEN if call.interaction else OF_A_ROUTE.get(call.route, IN_A_CHANNEL)
        window = self._spend((call.route, place_id), limit)
        headers = {
            "X-RateLimit-Bucket": call.route.name.lower(),
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(max(window.remaining, 0)),
            "X-RateLimit-Reset": f"{time.time() + _seconds_left(window):.3f}",
            "X-RateLimit-Reset-After": str(_seconds_left(window)),
        }
        if window.remaining < 0:
            raise RateLimited(_seconds_left(window), headers=headers)
        return headers

    def leave_only(self, requests: int, route: Route, place_id: int) -> None:
        """As if the rest of a new window had been used."""
        self._spend((route, place_id), OF_A_ROUTE[route]).remaining = requests

    def _spend(self, key: object, limit: Limit) -> Window:
        now = time.monotonic()
        if len(self._windows) > WINDOWS_KEPT:
            self._windows = {key: window for key, window in self._windows.items() if window.ends > now}
        window = self._windows.get(key)
        if not window or window.ends <= now:
            window = self._windows[key] = Window(now + limit.seconds, limit.requests)
        window.remaining -= 1
        return window


def _seconds_left(window: Window) -> float:
    return round(max(window.ends - time.monotonic(), 0) + 0.001, 3)
