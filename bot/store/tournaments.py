"""Tournaments, and who is named in each."""

import logging

import msgspec

from bot.display.model import Display
from bot.league.tournament.model import Tournament
from bot.store import bars
from bot.store.clauses import ADD_SERVER
from bot.store.database import Session, as_json
from bot.store.stored import Stored
from bot.store.subjects import Columns, Subjects, shared_columns
from bot.table.seats import FORGOTTEN

log = logging.getLogger(__name__)


class Tournaments(Subjects):
    KEPT_IN = "tournaments"

    async def add(self, stored: Stored[Tournament]) -> bool:
        """Store a new tournament, unless its channel has an open one."""
        async with self._database.transaction() as session:
            return await self._add(session, stored)

    async def save(
        self, stored: Stored[Tournament], before: Tournament, following: Stored[Tournament] | None = None
    ) -> None:
        """Unless the stored version is no longer that of `before`. `following` takes over its channel."""
        old, new = ({e.person.id for e in t.entrants} - {FORGOTTEN.id} for t in (before, stored.subject))
        async with self._database.transaction() as session:
            await self._update(session, before, _changing_columns(stored))
            for sql, user_ids in (
                ("INSERT INTO entrants (user_id, tournament_id) VALUES (?, ?)", new - old),
                ("DELETE FROM entrants WHERE user_id = ? AND tournament_id = ?", old - new),
            ):
                await session.run_many(sql, [(user_id, before.id) for user_id in user_ids])
            if stored.subject.is_closed and not before.is_closed:
                await bars.end(session, before.id)
            if following:
                await self._add(session, following)

    async def load(self, tournament_id: int) -> Stored[Tournament] | None:
        return next(iter(await self._where("id = ?", tournament_id)), None)

    async def open_on(self, guild_id: int) -> list[Tournament]:
        return [
            stored.subject for stored in await self._where("guild_id = ? AND closed = ?", guild_id, False)
        ]

    async def naming(self, user_id: int) -> list[int]:
        rows = await self._database.rows("SELECT tournament_id FROM entrants WHERE user_id = ?", user_id)
        return [tournament_id for (tournament_id,) in rows]

    async def _add(self, session: Session, stored: Stored[Tournament]) -> bool:
        await session.rows(ADD_SERVER, stored.subject.place.guild_id)
        return await self._insert(session, stored.subject, _changing_columns(stored))

    async def _where(self, condition: str, *values: object) -> list[Stored[Tournament]]:
        rows = await self._database.rows(
            f"SELECT id, state, displays FROM tournaments WHERE {condition}", *values
        )
        found = []
        for tournament_id, state, displays in rows:
            try:
                tournament = msgspec.json.decode(state, type=Tournament)
                found.append(Stored(tournament, msgspec.json.decode(displays, type=tuple[Display, ...])))
            except (ValueError, TypeError, msgspec.DecodeError):
                # It would hold its channel for ever, and no name could be picked out of it.
                log.exception("Tournament %s cannot be read, and is erased", tournament_id)
                async with self._database.transaction() as session:
                    await session.rows("DELETE FROM entrants WHERE tournament_id = ?", tournament_id)
                    await session.rows("DELETE FROM tournaments WHERE id = ?", tournament_id)
                    await bars.end(session, tournament_id)
        return found


def _changing_columns(stored: Stored[Tournament]) -> Columns:
    return shared_columns(stored) | {"state": as_json(stored.subject)}
