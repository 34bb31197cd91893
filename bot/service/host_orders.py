"""Following what the host orders from the command line."""

from bot.service.scheduler import Scheduler
from bot.store import Store
from bot.store.host_orders import Barred
from bot.table.refusal import Refused


class HostOrders:
    def __init__(self, store: Store, scheduler: Scheduler) -> None:
        self._stored = store.host_orders
        self._scheduler = scheduler
        self._followed = 0
        self._barred = Barred()

    async def follow(self) -> None:
        """It costs one query unless there is a new order."""
        if (count := await self._stored.count()) != self._followed:
            self._barred = await self._stored.barred()
            # A game that was stopped is due to be shown.
            self._scheduler.look_again()
            self._followed = count

    def is_barred(self, user_id: int | None, guild_id: int | None) -> bool:
        return self._barred.has("account", user_id or 0) or self._barred.has("server", guild_id or 0)

    def require_welcome(self, user_id: int, guild_id: int | None) -> None:
        if self.is_barred(user_id, None):
            raise Refused("account-barred")
        if self.is_barred(None, guild_id):
            raise Refused("server-barred")
