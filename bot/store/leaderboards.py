"""Reading a server's ratings in order. A `month` of None is all time."""

from collections.abc import Sequence

import msgspec

from bot.league.seasons import Leader, Season, name_key, places
from bot.league.standings import Standing
from bot.store.clauses import placeholders
from bot.store.database import Part, Queryable
from bot.table.seats import Person

_decoder = msgspec.json.Decoder(Standing)


class Leaderboards(Part):
    async def leaders(self, guild_id: int, month: int | None, skipped: int, most: int) -> list[Leader]:
        board, key = _board(guild_id, month)
        sql = f"SELECT user_id, standing FROM {board} ORDER BY rating DESC, user_id DESC LIMIT ? OFFSET ?"
        rows = await self._database.rows(sql, *key, most, skipped)
        return await _placed(self._database, guild_id, month, rows, skipped)

    async def leader(self, guild_id: int, month: int | None, user_id: int) -> Leader | None:
        board, key = _board(guild_id, month)
        rows = await self._database.rows(
            f"SELECT user_id, standing FROM {board} AND user_id = ?", *key, user_id
        )
        return next(iter(await _placed(self._database, guild_id, month, rows, 0)), None)

    async def forgotten_lead(self, guild_id: int, month: int | None) -> int | None:
        return await forgotten_lead(self._database, guild_id, month)

    async def seasons(self, guild_id: int, before: int, skipped: int, most: int) -> list[Season]:
        """The latest first."""
        rows = await self._database.rows(
            "SELECT seasons.month, seasons.rating, user_id FROM"
            " (SELECT guild_id, month, rating FROM seasons WHERE guild_id = ? AND month < ?"
            " ORDER BY month DESC LIMIT ? OFFSET ?) AS seasons"
            " LEFT JOIN season_standings USING (guild_id, month, rating)"
            " ORDER BY seasons.month DESC, user_id DESC",
            guild_id,
            before,
            most,
            skipped,
        )
        people = await _people(self._database, guild_id, [user_id for _, _, user_id in rows if user_id])
        seasons = {month: Season(month, rating, []) for month, rating, _ in rows}
        for month, _, user_id in rows:
            if user_id:
                seasons[month].champions.append(people[user_id])
        return list(seasons.values())

    async def shared_names(self, guild_id: int, people: Sequence[Person]) -> list[Person]:
        """Everyone in the league who has the name of one of these, if several have it."""
        if not (keys := list({name_key(person.name) for person in people})):
            return []
        rows = await self._database.rows(
            "SELECT user_id, standing FROM standings WHERE guild_id = ? AND name_key IN"
            f" (SELECT name_key FROM standings WHERE guild_id = ? AND name_key IN ({placeholders(keys)})"
            " GROUP BY name_key HAVING count(*) > 1)",
            guild_id,
            guild_id,
            *keys,
        )
        return [Person(user_id, _decoder.decode(standing).name) for user_id, standing in rows]


async def forgotten_lead(session: Queryable, guild_id: int, month: int | None) -> int | None:
    """The month's best rating, if its holder has been erased and nobody has reached it since."""
    if not month:
        return None
    rows = await session.rows(
        "SELECT rating FROM seasons WHERE guild_id = ? AND month = ? AND NOT EXISTS"
        " (SELECT 1 FROM season_standings AS held WHERE held.guild_id = seasons.guild_id"
        " AND held.month = seasons.month AND held.rating >= seasons.rating)",
        guild_id,
        month,
    )
    return int(rows[0][0]) if rows else None


def _board(guild_id: int, month: int | None) -> tuple[str, tuple[int, ...]]:
    if month:
        return "season_standings WHERE guild_id = ? AND month = ?", (guild_id, month)
    return "standings WHERE guild_id = ? AND rating IS NOT NULL", (guild_id,)


async def _placed(
    session: Queryable, guild_id: int, month: int | None, rows: Sequence[tuple[int, str]], skipped: int
) -> list[Leader]:
    if not rows:
        return []
    board, key = _board(guild_id, month)
    standings = {user_id: _decoder.decode(standing) for user_id, standing in rows}
    ratings = [standing.rating for standing in standings.values()]
    [(ahead,)] = await session.rows(f"SELECT count(*) FROM {board} AND rating > ?", *key, ratings[0])
    if await forgotten_lead(session, guild_id, month) is not None:
        ahead, skipped = ahead + 1, skipped + 1
    people = await _people(session, guild_id, list(standings))
    return [
        Leader(place, people[user_id], standings[user_id])
        for place, user_id in zip(places(ratings, ahead + 1, skipped), standings, strict=True)
    ]


async def _people(session: Queryable, guild_id: int, user_ids: Sequence[int]) -> dict[int, Person]:
    """A name is kept only in the all-time standings, where it is brought up to date."""
    listed = placeholders(user_ids)
    sql = f"SELECT user_id, standing FROM standings WHERE guild_id = ? AND user_id IN ({listed})"
    names = dict(await session.rows(sql, guild_id, *user_ids)) if user_ids else {}
    return {user: Person(user, _decoder.decode(names.get(user, "{}")).name) for user in user_ids}
