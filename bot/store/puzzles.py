"""Each person's puzzle rating, the puzzles that they have answered, and the answers to those in channels."""

from typing import NamedTuple

from bot.league.puzzle_rating import FIRST_RATING, rating_change
from bot.store.clauses import ADD_SERVER
from bot.store.database import Part


class Score(NamedTuple):
    rating: int
    # None if they had answered it before, which is not rated again.
    change: int | None


class Tally(NamedTuple):
    answered: int = 0
    solved: int = 0


class PuzzleAnswers(Part):
    async def rating(self, user_id: int) -> int | None:
        rows = await self._database.rows("SELECT rating FROM puzzle_ratings WHERE user_id = ?", user_id)
        return int(rows[0][0]) if rows else None

    async def seen(self, user_id: int) -> set[int]:
        rows = await self._database.rows("SELECT puzzle FROM puzzles_seen WHERE user_id = ?", user_id)
        return {puzzle for (puzzle,) in rows}

    async def start_again(self, user_id: int) -> None:
        await self._database.rows("DELETE FROM puzzles_seen WHERE user_id = ?", user_id)

    async def score(self, user_id: int, puzzle_id: int, difficulty: int, is_solved: bool) -> Score:
        async with self._database.transaction() as session:
            [(rating,)] = await session.rows(
                "INSERT INTO puzzle_ratings (user_id, rating) VALUES (?, ?)"
                " ON CONFLICT (user_id) DO UPDATE SET rating = puzzle_ratings.rating RETURNING rating",
                user_id,
                FIRST_RATING,
            )
            sql = (
                "INSERT INTO puzzles_seen (user_id, puzzle) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING 1"
            )
            if not await session.rows(sql, user_id, puzzle_id):
                return Score(rating, None)
            change = rating_change(rating, difficulty, is_solved)
            await session.rows(
                "UPDATE puzzle_ratings SET rating = ? WHERE user_id = ?", rating + change, user_id
            )
        return Score(rating + change, change)

    async def count(self, guild_id: int, message_id: int, user_id: int, is_solved: bool) -> Tally | None:
        """The tally with this answer, or None if they have given one there already."""
        async with self._database.transaction() as session:
            if guild_id:
                await session.rows(ADD_SERVER, guild_id)
            sql = (
                "INSERT INTO channel_answers (guild_id, message_id, user_id, solved) VALUES (?, ?, ?, ?)"
                " ON CONFLICT DO NOTHING RETURNING 1"
            )
            if not await session.rows(sql, guild_id, message_id, user_id, is_solved):
                return None
            [tally] = await session.rows(
                "SELECT count(*), count(*) FILTER (WHERE solved) FROM channel_answers WHERE message_id = ?",
                message_id,
            )
        return Tally(*tally)
