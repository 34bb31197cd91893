"""Finished games, and each server's standings. These are kept up to date, so reading one counts nothing."""

from datetime import datetime
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot.league.outcome import Outcome
from bot.league.recounting import Standings
from bot.league.seasons import name_key
from bot.league.standings import Standing, after_game, after_rating, gains_of
from bot.store import season_games, voiding
from bot.store.database import Database, Queryable, Session, as_json, moment
from bot.store.leaderboards import Leaderboards, forgotten_lead
from bot.store.season_games import Game, SeasonGames, season_of
from bot.table.model import Table
from bot.table.result import Result
from bot.table.seats import FORGOTTEN, Person

ALL_TIME = "SELECT standing FROM standings WHERE guild_id = ? AND user_id = ?"
IN_SEASON = "SELECT standing FROM season_standings WHERE guild_id = ? AND month = ? AND user_id = ?"


class Finished(NamedTuple):
    # Counts the server's finished games, or a person's own, from 1.
    number: int
    table_id: int
    ended_at: datetime
    is_voided: bool = False


class League:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.boards = Leaderboards(database)
        self.season_games = SeasonGames(database)

    async def standing(self, guild_id: int, user_id: int) -> Standing:
        return await _standing(self._database, ALL_TIME, guild_id, user_id)

    async def finished(self, guild_id: int, up_to: int, most: int) -> list[Finished]:
        """The newest first, from game number `up_to` back."""
        rows = await self._database.rows(
            "SELECT number, table_id, ended_at, is_voided FROM results WHERE guild_id = ? AND number <= ?"
            " ORDER BY number DESC LIMIT ?",
            guild_id,
            up_to,
            most,
        )
        return [
            Finished(number, table_id, moment(at), bool(is_voided))
            for number, table_id, at, is_voided in rows
        ]

    async def void(self, game: Game) -> int | None:
        return await voiding.void(self._database, game)

    async def uncounted(self) -> list[int]:
        """Tables that closed before there was a league."""
        return [table_id for (table_id,) in await self._database.rows("SELECT table_id FROM uncounted")]

    async def count_late(self, table_id: int, game: tuple[Table, Outcome] | None) -> None:
        async with self._database.transaction() as session:
            listed = await session.rows(
                "DELETE FROM uncounted WHERE table_id = ? RETURNING table_id", table_id
            )
            if listed and game:
                await count(session, *game)

    async def rename(self, guild_id: int, person: Person) -> None:
        key = (guild_id, person.id)
        for (old,) in await self._database.rows(ALL_TIME, *key):
            if (standing := msgspec.json.decode(old, type=Standing)).name != person.name:
                # On condition that no game has been counted meanwhile.
                await self._database.rows(
                    "UPDATE standings SET standing = ?, name_key = ?"
                    " WHERE guild_id = ? AND user_id = ? AND standing = ?",
                    as_json(replace(standing, name=person.name)),
                    name_key(person.name),
                    *key,
                    old,
                )


async def count(session: Session, table: Table, outcome: Outcome) -> None:
    """In the transaction that closes the table, which only one can be: so a result counts exactly once."""
    guild_id = table.place.guild_id
    # Writing the server's row first makes its results queue up, so that none overwrites another's ratings.
    [(number, settings, latest)] = await session.rows(
        "INSERT INTO servers (guild_id, games) VALUES (?, 1)"
        " ON CONFLICT (guild_id) DO UPDATE SET games = servers.games + 1 RETURNING games, settings, season",
        guild_id,
    )
    if (month := season_of(outcome.ended_at, settings, latest)) != latest:
        await session.rows("UPDATE servers SET season = ? WHERE guild_id = ?", month, guild_id)
    await session.rows(
        "INSERT INTO results (guild_id, number, table_id, ended_at) VALUES (?, ?, ?, ?)",
        guild_id,
        number,
        table.id,
        outcome.ended_at.timestamp(),
    )
    user_ids = [placing.person.id for placing in outcome.result.placings]
    before = [await _standing(session, ALL_TIME, guild_id, user) for user in user_ids]
    in_season = [await _standing(session, IN_SEASON, guild_id, month, user) for user in user_ids]
    gains = gains_of(outcome, table.seats)
    standings = after_game(before, gains, outcome.result)
    unnamed = list(map(Standings, (replace(each, name="") for each in before), in_season))
    await season_games.keep(session, Game(guild_id, month, number), table, outcome.result, gains, unnamed)
    await session.run_many(
        "INSERT INTO standings (guild_id, user_id, rating, standing, name_key) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (guild_id, user_id)"
        " DO UPDATE SET rating = excluded.rating, standing = excluded.standing, name_key = excluded.name_key",
        [
            (guild_id, user_id, s.rating if s.league_games else None, as_json(s), name_key(s.name))
            for user_id, s in zip(user_ids, standings, strict=True)
            if user_id != FORGOTTEN.id
        ],
    )
    if outcome.result.rated:
        await _count_in_season(session, (guild_id, month), outcome.result, in_season)


async def _count_in_season(
    session: Session, season: tuple[int, int], result: Result, before: list[Standing]
) -> None:
    lead = await forgotten_lead(session, *season)
    await session.run_many(
        "INSERT INTO season_standings (guild_id, month, user_id, rating, standing) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (guild_id, month, user_id)"
        " DO UPDATE SET rating = excluded.rating, standing = excluded.standing",
        [
            (*season, placing.person.id, standing.rating, as_json(standing))
            for placing, standing in zip(result.placings, after_rating(before, result), strict=True)
            if placing in result.rated and placing.person != FORGOTTEN
        ],
    )
    # The best rating is kept by itself, so that erasing a champion does not crown the runner-up.
    await session.rows(
        "INSERT INTO seasons (guild_id, month, rating) SELECT guild_id, month, max(rating)"
        " FROM season_standings WHERE guild_id = ? AND month = ? GROUP BY guild_id, month"
        " ON CONFLICT (guild_id, month) DO UPDATE SET rating = excluded.rating",
        *season,
    )
    if lead is not None:
        sql = "UPDATE seasons SET rating = ? WHERE guild_id = ? AND month = ? AND rating < ?"
        await session.rows(sql, lead, *season, lead)


async def _standing(session: Queryable, sql: str, *key: int) -> Standing:
    rows = await session.rows(sql, *key)
    return msgspec.json.decode(rows[0][0], type=Standing) if rows else Standing()
