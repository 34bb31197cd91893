"""What the host has ordered from the command line, beside a running bot.

A bar must outlive `/hotels forget-me`, so it holds a keyed hash and no id.
"""

import hmac
from typing import Literal, NamedTuple

from bot.store.database import Part
from bot.store.secrets import secret
from bot.store.usage import ADD, ALL_TIME

Barrable = Literal["account", "server"]

SECRET, ORDERS = "barred", "orders"


class Barred(NamedTuple):
    key: str = ""
    digests: frozenset[str] = frozenset()

    def has(self, what: Barrable, discord_id: int) -> bool:
        return bool(self.digests) and _digest(self.key, what, discord_id) in self.digests


class HostOrders(Part):
    async def count(self) -> int:
        """It goes up with each order, which is how a running bot learns of one."""
        sql = "SELECT amount FROM tallies WHERE day = ? AND name = ?"
        return sum(amount for (amount,) in await self._database.rows(sql, ALL_TIME, ORDERS))

    async def announce(self) -> None:
        await self._database.rows(ADD, ALL_TIME, ORDERS, 1)

    async def set_bar(self, what: Barrable, discord_id: int, is_barred: bool) -> bool:
        """Whether that changed anything."""
        digest = _digest(await secret(self._database, SECRET), what, discord_id)
        adding = "INSERT INTO barred (digest) VALUES (?) ON CONFLICT DO NOTHING RETURNING digest"
        lifting = "DELETE FROM barred WHERE digest = ? RETURNING digest"
        async with self._database.transaction() as session:
            changed = await session.rows(adding if is_barred else lifting, digest)
            await session.rows(ADD, ALL_TIME, ORDERS, 1)
        return bool(changed)

    async def barred(self) -> Barred:
        digests = frozenset(digest for (digest,) in await self._database.rows("SELECT digest FROM barred"))
        return Barred(await secret(self._database, SECRET), digests) if digests else Barred()


def _digest(key: str, what: Barrable, discord_id: int) -> str:
    return hmac.digest(key.encode(), f"{what} {discord_id}".encode(), "sha256").hex()
