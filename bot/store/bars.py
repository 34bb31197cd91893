"""Who may not come back to a table, a tournament or a day's game.

A bar must outlive `/hotels forget-me`, so it holds a keyed hash and no id. Its scope is the id of the table
or tournament, or the day's ordinal, and it is deleted when that ends.
"""

import hmac
from datetime import date

from bot.store.database import Part, Session
from bot.store.secrets import secret

SECRET = "bars"
FIRST_DAY = date(2000, 1, 1)


class Bars(Part):
    async def add(self, scope: int, user_id: int) -> None:
        digest = await self._digest(scope, user_id)
        await self._database.rows("INSERT INTO bars VALUES (?, ?) ON CONFLICT DO NOTHING", scope, digest)

    async def lift(self, scope: int, user_id: int) -> None:
        digest = await self._digest(scope, user_id)
        await self._database.rows("DELETE FROM bars WHERE scope = ? AND digest = ?", scope, digest)

    async def end_days_before(self, today: date) -> None:
        sql = "DELETE FROM bars WHERE scope >= ? AND scope < ?"
        await self._database.rows(sql, FIRST_DAY.toordinal(), today.toordinal())

    async def has(self, scope: int, user_id: int) -> bool:
        digests = await self._database.rows("SELECT digest FROM bars WHERE scope = ?", scope)
        return bool(digests) and await self._digest(scope, user_id) in (digest for (digest,) in digests)

    async def _digest(self, scope: int, user_id: int) -> str:
        """The scope is in it, so that one person's bars cannot be matched with each other."""
        key = await secret(self._database, SECRET)
        return hmac.digest(key.encode(), f"{scope} {user_id}".encode(), "sha256").hex()


async def end(session: Session, scope: int) -> None:
    """In the transaction that closes a table or a tournament."""
    await session.rows("DELETE FROM bars WHERE scope = ?", scope)
