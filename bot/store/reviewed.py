"""What each person's choices cost in the games that have been reviewed for them."""

from collections.abc import Mapping
from datetime import datetime

import msgspec

from bot.store.database import Part, as_json
from engine.review.walk import Kind

Costs = dict[Kind, float]


class ReviewedGames(Part):
    async def add(
        self, user_id: int, table_id: int, played_at: datetime, costs: Costs, mistakes: Mapping[int, float]
    ) -> None:
        """Once for each game. `mistakes` has the cost of each, by its number in the review."""
        async with self._database.transaction() as session:
            # They may have been forgotten while the review was being made.
            is_new = await session.rows(
                "INSERT INTO reviewed_games (user_id, table_id, played_at, costs)"
                " SELECT user_id, table_id, ?, ? FROM members WHERE user_id = ? AND table_id = ?"
                " ON CONFLICT DO NOTHING RETURNING 1",
                played_at.timestamp(),
                as_json(costs),
                user_id,
                table_id,
            )
            if is_new and mistakes:
                await session.run_many(
                    "INSERT INTO mistakes (user_id, table_id, decision, cost) VALUES (?, ?, ?, ?)",
                    [(user_id, table_id, *mistake) for mistake in mistakes.items()],
                )

    async def latest(self, user_id: int, most: int) -> list[Costs]:
        """In the order that they were played. A game in which they had no choice is left out."""
        sql = (
            "SELECT costs FROM reviewed_games WHERE user_id = ? AND costs <> '{}'"
            " ORDER BY played_at DESC, table_id LIMIT ?"
        )
        rows = await self._database.rows(sql, user_id, most)
        return [msgspec.json.decode(costs, type=Costs) for (costs,) in reversed(rows)]

    async def missing(self, user_id: int, among_latest: int) -> list[int]:
        """Those of their latest finished tables that have not been added, the latest first."""
        rows = await self._database.rows(
            "SELECT id, costs FROM members JOIN tables ON id = members.table_id"
            " LEFT JOIN reviewed_games USING (user_id, table_id)"
            " WHERE user_id = ? AND closed AND NOT disposable"
            " ORDER BY COALESCE(changed_at, 0) DESC, id LIMIT ?",
            user_id,
            among_latest,
        )
        return [table_id for table_id, costs in rows if costs is None]

    async def next_mistake(self, user_id: int) -> tuple[int, int] | None:
        """The table and number of the costliest among those that have been set least often."""
        async with self._database.transaction() as session:
            rows = await session.rows(
                "UPDATE mistakes SET times_set = times_set + 1 WHERE (user_id, table_id, decision) ="
                " (SELECT user_id, table_id, decision FROM mistakes WHERE user_id = ?"
                " ORDER BY times_set, cost DESC LIMIT 1) RETURNING table_id, decision",
                user_id,
            )
        return (rows[0][0], rows[0][1]) if rows else None
