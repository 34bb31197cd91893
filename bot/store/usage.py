"""How much the bot is played. The counts are kept up to date, so reading them counts no games."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple, get_args

from bot.store.clauses import ADD_SERVER
from bot.store.database import Part, Session
from bot.table.facts import Fact
from bot.table.model import Over, Table
from bot.table.terms import Kind
from engine.events import Ended, Started

DAYS, WEEKS = 7, 4
STAGES = ("begun", "finished", "abandoned")
# The day under which the totals are kept. Any other is a date's ordinal.
ALL_TIME = 0
# The first and second games of a person.
MILESTONES = {1: "newcomers", 2: "came back"}
ADD = """INSERT INTO tallies (day, name, amount) VALUES (?, ?, ?)
    ON CONFLICT (day, name) DO UPDATE SET amount = tallies.amount + excluded.amount"""


class Figures(NamedTuple):
    servers: int
    # The latest first. A week goes by its Monday.
    people_by_day: dict[date, int]
    people_by_week: dict[date, int]
    # By kind of game, and then by stage.
    games: dict[str, dict[str, int]]
    newcomers: int
    came_back: int


class Usage(Part):
    async def played(self, user_id: int, today: date) -> None:
        day, week = today.toordinal(), _monday(today).toordinal()
        async with self._database.transaction() as session:
            [(last,)] = await session.rows(
                "INSERT INTO players (user_id) VALUES (?)"
                " ON CONFLICT (user_id) DO UPDATE SET games = players.games RETURNING last_day",
                user_id,
            )
            if last < day:
                await session.rows("UPDATE players SET last_day = ? WHERE user_id = ?", day, user_id)
                await session.run_many(ADD, [(day, "day", 1), *([(week, "week", 1)] if last < week else [])])

    async def add_servers(self, guild_ids: Sequence[int]) -> None:
        async with self._database.transaction() as session:
            await session.run_many(ADD_SERVER, [(guild_id,) for guild_id in guild_ids])

    async def is_new_server(self, guild_id: int) -> bool:
        """It is not the next time."""
        return bool(await self._database.rows(f"{ADD_SERVER} RETURNING 1", guild_id))

    async def figures(self, today: date) -> Figures:
        days = [today - timedelta(days=back) for back in range(DAYS)]
        weeks = [_monday(today) - timedelta(weeks=back) for back in range(WEEKS)]
        [(servers,)] = await self._database.rows("SELECT count(*) FROM servers WHERE left_at IS NULL")
        rows = await self._database.rows(
            "SELECT day, name, amount FROM tallies WHERE day = ? OR day >= ?", ALL_TIME, weeks[-1].toordinal()
        )
        tally = Counter({(day, name): amount for day, name, amount in rows})
        return Figures(
            servers,
            {day: tally[day.toordinal(), "day"] for day in days},
            {week: tally[week.toordinal(), "week"] for week in weeks},
            {kind: {s: tally[ALL_TIME, f"{kind} {s}"] for s in STAGES} for kind in get_args(Kind)},
            *(tally[ALL_TIME, name] for name in MILESTONES.values()),
        )


async def count(session: Session, table: Table, happened: Sequence[Fact]) -> None:
    """In the transaction that stores what happened, so that each game is counted exactly once."""
    names = []
    if any(isinstance(fact, Started) for fact in happened):
        names.append(f"{table.terms.kind} begun")
        for user_id in sorted(table.holder_ids):
            [(games,)] = await session.rows(
                "INSERT INTO players (user_id, games) VALUES (?, 1)"
                " ON CONFLICT (user_id) DO UPDATE SET games = players.games + 1 RETURNING games",
                user_id,
            )
            if games in MILESTONES:
                names.append(MILESTONES[games])
    if isinstance(table.phase, Over) and any(isinstance(fact, Ended) for fact in happened):
        names.append(f"{table.terms.kind} {'finished' if table.phase.result.winner else 'abandoned'}")
    # They are sorted, so that two processes never wait for each other's rows.
    await session.run_many(ADD, [(ALL_TIME, name, 1) for name in sorted(names)])


def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())
