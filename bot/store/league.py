"""Finished games, and each server's standings. These are kept up to date, so reading one counts nothing."""

from datetime import datetime
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot.league.outcome import Outcome
from bot.league.standings import Standing, after_outcome
from bot.store.database import Database, Session
from bot.store.uptime import moment
from bot.table.model import Table
from bot.table.seats import FORGOTTEN, Person

_standing_decoder = msgspec.json.Decoder(Standing)


class Finished(NamedTuple):
    # Counts the server's finished games from 1.
    number: int
    table_id: int
    ended_at: datetime


class League:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def standing(self, guild_id: int, user_id: int) -> Standing:
        async with self._database.session() as session:
            return await _standing(session, guild_id, user_id)

    async def leaders(self, guild_id: int, most: int) -> dict[int, Standing]:
        async with self._database.session() as session:
            rows = await session.rows(
                "SELECT user_id, standing FROM standings WHERE guild_id = ? AND rating IS NOT NULL"
                " ORDER BY rating DESC, user_id DESC LIMIT ?",
                guild_id,
                most,
            )
        return {user_id: _standing_decoder.decode(standing) for user_id, standing in rows}

    async def finished(self, guild_id: int, up_to: int, most: int) -> list[Finished]:
        """The newest first, from game number `up_to` back."""
        async with self._database.session() as session:
            rows = await session.rows(
                "SELECT number, table_id, ended_at FROM results WHERE guild_id = ? AND number <= ?"
                " ORDER BY number DESC LIMIT ?",
                guild_id,
                up_to,
                most,
            )
        return [Finished(number, table_id, moment(ended_at)) for number, table_id, ended_at in rows]

    async def uncounted(self) -> list[int]:
        """Tables that closed before there was a league."""
        async with self._database.session() as session:
            return [table_id for (table_id,) in await session.rows("SELECT table_id FROM uncounted")]

    async def count_late(self, table_id: int, game: tuple[Table, Outcome] | None) -> None:
        async with self._database.transaction() as session:
            listed = await session.rows(
                "DELETE FROM uncounted WHERE table_id = ? RETURNING table_id", table_id
            )
            if listed and game:
                await count(session, *game)

    async def rename(self, guild_id: int, person: Person) -> None:
        key = (guild_id, person.id)
        async with self._database.session() as session:
            rows = await session.rows(
                "SELECT standing FROM standings WHERE guild_id = ? AND user_id = ?", *key
            )
            for (old,) in rows:
                if (standing := _standing_decoder.decode(old)).name != person.name:
                    # On condition that no game has been counted meanwhile.
                    await session.rows(
                        "UPDATE standings SET standing = ?"
                        " WHERE guild_id = ? AND user_id = ? AND standing = ?",
                        msgspec.json.encode(replace(standing, name=person.name)).decode(),
                        *key,
                        old,
                    )


async def count(session: Session, table: Table, outcome: Outcome) -> None:
    """In the transaction that closes the table, which only one can be: so a result counts exactly once."""
    guild_id = table.place.guild_id
    # Writing the server's row first makes its results queue up, so that none overwrites another's ratings.
    [(number,)] = await session.rows(
        "INSERT INTO servers (guild_id, games) VALUES (?, 1)"
        " ON CONFLICT (guild_id) DO UPDATE SET games = servers.games + 1 RETURNING games",
        guild_id,
    )
    await session.rows(
        "INSERT INTO results (guild_id, number, table_id, ended_at) VALUES (?, ?, ?, ?)",
        guild_id,
        number,
        table.id,
        outcome.ended_at.timestamp(),
    )
    user_ids = [placing.person.id for placing in outcome.result.placings]
    standings = after_outcome([await _standing(session, guild_id, user) for user in user_ids], outcome)
    await session.run_many(
        "INSERT INTO standings (guild_id, user_id, rating, standing) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (guild_id, user_id)"
        " DO UPDATE SET rating = excluded.rating, standing = excluded.standing",
        [
            (guild_id, user_id, s.rating if s.league_games else None, msgspec.json.encode(s).decode())
            for user_id, s in zip(user_ids, standings, strict=True)
            if user_id != FORGOTTEN.id
        ],
    )


async def _standing(session: Session, guild_id: int, user_id: int) -> Standing:
    sql = "SELECT standing FROM standings WHERE guild_id = ? AND user_id = ?"
    rows = await session.rows(sql, guild_id, user_id)
    return _standing_decoder.decode(rows[0][0]) if rows else Standing()
