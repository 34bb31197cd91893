"""What is kept of a season's games while it lasts: enough to count it again, and to place its podium."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import msgspec

from bot.league.recounting import Standings, counted
from bot.league.seasons import season_at
from bot.league.standings import Gain
from bot.store.clauses import in_shards, placeholders
from bot.store.database import ROWS_IN_A_BATCH, Part, Session, as_json
from bot.store.preferences import ServerSettings
from bot.store.shards import Shards
from bot.table.model import Table
from bot.table.result import Result
from bot.table.seats import FORGOTTEN

# A person's slot is the number of their first game in the season times this, plus their place in it.
SLOTS_A_GAME = 1_000


class Game(NamedTuple):
    guild_id: int
    month: int
    number: int


class SeasonGames(Part):
    async def current(self, guild_id: int, now: datetime) -> int:
        rows = await self._database.rows("SELECT settings, season FROM servers WHERE guild_id = ?", guild_id)
        return season_of(now, *(rows[0] if rows else ("{}", 0)))

    async def numbers(self, guild_id: int, month: int, among: Sequence[int]) -> set[int]:
        """Those of these games that count in this season."""
        if not among:
            return set()
        listed = placeholders(among)
        sql = f"SELECT number FROM season_games WHERE guild_id = ? AND month = ? AND number IN ({listed})"
        return {number for (number,) in await self._database.rows(sql, guild_id, month, *among)}

    async def unclosed(self, shards: Shards, before: int) -> list[tuple[int, int]]:
        """Each is a server and a month."""
        sql = f"SELECT DISTINCT guild_id, month FROM season_players WHERE month < ? AND {in_shards(shards)}"
        return sorted(map(tuple, await self._database.rows(sql, before)))

    async def begin(self, guild_id: int, month: int) -> None:
        """No game counts in an earlier season from now on, whatever becomes of the time zone."""
        await self._database.rows("UPDATE servers SET season = ? WHERE guild_id = ?", month, guild_id)

    async def channels(self, guild_id: int, month: int) -> dict[int, int]:
        """How many games each channel or thread had, the busiest and then the latest first."""
        rows = await self._database.rows(
            "SELECT channel_id, count(*) FROM season_games WHERE guild_id = ? AND month = ?"
            " GROUP BY channel_id ORDER BY count(*) DESC, channel_id DESC",
            guild_id,
            month,
        )
        return dict(rows)

    async def close(self, guild_id: int, month: int) -> None:
        sql = "DELETE FROM season_players WHERE guild_id = ? AND month = ?"
        await self._database.rows(sql, guild_id, month)
        # In batches, so that no click waits for long. What a crash leaves goes with the next season.
        while await self._database.rows(
            "DELETE FROM season_games WHERE (guild_id, month, number) IN"
            " (SELECT guild_id, month, number FROM season_games WHERE guild_id = ? AND month <= ? LIMIT ?)"
            " RETURNING 1",
            guild_id,
            month,
            ROWS_IN_A_BATCH,
        ):
            pass


def season_of(moment: datetime, settings: str, latest: int) -> int:
    """From a server's row."""
    return season_at(moment, msgspec.json.decode(settings, type=ServerSettings).time_zone, latest)


async def keep(
    session: Session,
    game: Game,
    table: Table,
    result: Result,
    gains: Sequence[Gain],
    before: Sequence[Standings],
) -> None:
    """`before` are the standings of its people, which are kept if this is their first game of the season."""
    if not (user_ids := [placing.person.id for placing in result.placings]):
        return
    sql = (
        "SELECT user_id, slot FROM season_players"
        f" WHERE guild_id = ? AND month = ? AND user_id IN ({placeholders(user_ids)})"
    )
    slots = {FORGOTTEN.id: FORGOTTEN.id} | dict(await session.rows(sql, game.guild_id, game.month, *user_ids))
    newcomers = []
    for place, (user_id, standings) in enumerate(zip(user_ids, before, strict=True)):
        if user_id not in slots:
            slots[user_id] = game.number * SLOTS_A_GAME + place
            newcomers.append((game.guild_id, game.month, slots[user_id], user_id, as_json(standings)))
    await session.run_many("INSERT INTO season_players VALUES (?, ?, ?, ?, ?)", newcomers)
    channel_id = table.tournament.channel_id if table.tournament else table.place.channel_id
    kept = as_json(counted(result, gains, [slots[user_id] for user_id in user_ids]))
    await session.rows("INSERT INTO season_games VALUES (?, ?, ?, ?, ?)", *game, channel_id, kept)
