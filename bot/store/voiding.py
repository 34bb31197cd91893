"""Voiding a result. Its season is counted again in memory while play goes on, and then stored at once."""

import asyncio
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot.league.recounting import Counted, Standings, count_again
from bot.league.standings import Standing
from bot.store.database import Database, Queryable, Session, as_json
from bot.store.leaderboards import forgotten_lead
from bot.store.season_games import SLOTS_A_GAME, Game

GAMES_AT_A_TIME, PEOPLE_AT_A_TIME = 200, 20
PEOPLE = (
    "SELECT slot, user_id, standing FROM season_players JOIN standings USING (guild_id, user_id)"
    " WHERE guild_id = ? AND month = ?"
)


class Rewritten(NamedTuple):
    """A person's two rows, each a rating and a standing. A row that is None is deleted."""

    all_time: tuple[int | None, str] | None
    season: tuple[int, str] | None


class Recount:
    def __init__(self, voided: Game) -> None:
        self.voided, self.later_games = voided, 0
        self.by_slot: dict[int, Standings] = {}
        self._counted_to = 0
        self._rewritten: dict[tuple[int, str], Rewritten] = {}

    async def go_on(self, session: Queryable) -> bool:
        """Count some more games, and say whether there were any."""
        season = self.voided[:2]
        games = await session.rows(
            "SELECT number, counted FROM season_games WHERE guild_id = ? AND month = ? AND number > ?"
            " ORDER BY number LIMIT ?",
            *season,
            self._counted_to,
            GAMES_AT_A_TIME,
        )
        if not games:
            return False
        newcomers = await session.rows(
            "SELECT slot, began FROM season_players"
            " WHERE guild_id = ? AND month = ? AND slot >= ? AND slot < ?",
            *season,
            (self._counted_to + 1) * SLOTS_A_GAME,
            (games[-1][0] + 1) * SLOTS_A_GAME,
        )
        self.by_slot |= {slot: msgspec.json.decode(began, type=Standings) for slot, began in newcomers}
        for number, game in games:
            if number != self.voided.number:
                count_again(self.by_slot, msgspec.json.decode(game, type=Counted))
                self.later_games += number > self.voided.number
            # A move waits several times for the event loop, so that is given up after each game.
            await asyncio.sleep(0)
        self._counted_to = games[-1][0]
        return True

    def rewritten(self, slot: int, stored: str) -> Rewritten:
        """It is remembered until their stored standing changes, as it does with each game or new name."""
        if (slot, stored) not in self._rewritten:
            name, now = msgspec.json.decode(stored, type=Standing).name, self.by_slot[slot]
            all_time, season = replace(now.all_time, name=name), now.season
            self._rewritten[slot, stored] = Rewritten(
                (all_time.rating if all_time.league_games else None, as_json(all_time))
                if all_time.games
                else None,
                (season.rating, as_json(season)) if season.league_games else None,
            )
        return self._rewritten[slot, stored]


async def void(database: Database, game: Game) -> int | None:
    """Gives the number of later games, or None if the game does not count in that season."""
    recount = Recount(game)
    # They are read before the games, so that no standing is newer than its recount.
    people = await database.rows(PEOPLE, *game[:2])
    while await recount.go_on(database):
        pass
    for index, (slot, _, stored) in enumerate(people):
        if slot in recount.by_slot:
            recount.rewritten(slot, stored)
        if not index % PEOPLE_AT_A_TIME:
            await asyncio.sleep(0)
    async with database.transaction() as session:
        # As in counting a game, the server's row makes its other results wait.
        [(latest,)] = await session.rows(
            "UPDATE servers SET games = games WHERE guild_id = ? RETURNING season", game.guild_id
        )
        while await recount.go_on(session):
            pass
        sql = "DELETE FROM season_games WHERE guild_id = ? AND month = ? AND number = ? RETURNING 1"
        if latest != game.month or not await session.rows(sql, *game):
            return None
        sql = "UPDATE results SET is_voided = ? WHERE guild_id = ? AND number = ?"
        await session.rows(sql, True, game.guild_id, game.number)
        await _store(session, recount)
    return recount.later_games


async def _store(session: Session, recount: Recount) -> None:
    guild_id, month, _ = recount.voided
    is_led_by_the_forgotten = await forgotten_lead(session, guild_id, month) is not None
    people = await session.rows(PEOPLE, guild_id, month)
    # Someone whose games have all been voided may not have been read, and has nothing to change.
    changed = {
        user: recount.rewritten(slot, stored) for slot, user, stored in people if slot in recount.by_slot
    }
    await session.run_many(
        "UPDATE standings SET rating = ?, standing = ? WHERE guild_id = ? AND user_id = ?",
        [(*rows.all_time, guild_id, user_id) for user_id, rows in changed.items() if rows.all_time],
    )
    await session.run_many(
        "DELETE FROM standings WHERE guild_id = ? AND user_id = ?",
        [(guild_id, user_id) for user_id, rows in changed.items() if not rows.all_time],
    )
    await session.run_many(
        "UPDATE season_standings SET rating = ?, standing = ?"
        " WHERE guild_id = ? AND month = ? AND user_id = ?",
        [(*rows.season, guild_id, month, user_id) for user_id, rows in changed.items() if rows.season],
    )
    await session.run_many(
        "DELETE FROM season_standings WHERE guild_id = ? AND month = ? AND user_id = ?",
        [(guild_id, month, user_id) for user_id, rows in changed.items() if not rows.season],
    )
    ratings = [rows.season[0] for rows in changed.values() if rows.season]
    if is_led_by_the_forgotten:
        sql = "SELECT slot FROM season_players WHERE guild_id = ? AND month = ? AND user_id IS NULL"
        slots = [slot for (slot,) in await session.rows(sql, guild_id, month) if slot in recount.by_slot]
        forgotten = (recount.by_slot[slot].season for slot in slots)
        ratings += (season.rating for season in forgotten if season.league_games)
    await session.rows("DELETE FROM seasons WHERE guild_id = ? AND month = ?", guild_id, month)
    if ratings:
        await session.rows("INSERT INTO seasons VALUES (?, ?, ?)", guild_id, month, max(ratings))
