"""Reading what has been played: a game's past, and a server's league."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from bot.league.career import Career, career_of
from bot.league.seasons import Leader, Season
from bot.service.clock import Clock
from bot.store import Store, Unreadable
from bot.store.league import Finished
from bot.table.model import Over, Table
from bot.table.refusal import Refused
from bot.table.seats import Person

NEWEST = 2**62
LINES = 10

Span = Literal["all", "month", "champions"]


class Sheet(NamedTuple):
    """One page of a leaderboard. Its leaders or seasons run past `LINES` if there is another."""

    span: Span
    page: int
    month: int
    leaders: Sequence[Leader]
    seasons: Sequence[Season]
    own: Leader | None
    namesakes: Sequence[Person]
    # The rating at the top of this page, if its holder has asked to be forgotten.
    forgotten_lead: int | None = None


class Past:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self.changes, self.record, self.standing = store.changes, store.record, store.league.standing
        self.leaders = store.league.boards.leaders
        self.daily_attempts = store.dailies.attempts

    async def begun(self, table_id: int) -> Table:
        table = await self._store.table(table_id)
        if not table or not table.game:
            raise Refused("not-begun" if table else "game-gone")
        return table

    async def finished(self, table_id: int) -> tuple[Table, Over]:
        table = await self._store.table(table_id)
        if not table or not isinstance(table.phase, Over):
            raise Refused("game-gone")
        return table, table.phase

    async def history(self, guild_id: int, up_to: int, most: int) -> list[tuple[Finished, Table | None]]:
        return await self._with_tables(await self._store.league.finished(guild_id, min(up_to, NEWEST), most))

    async def own_history(self, user_id: int, up_to: int, most: int) -> list[tuple[Finished, Table | None]]:
        played = (await self._store.careers.games_of(user_id)).items()
        games = [Finished(number, key, game.ended_at) for number, (key, game) in enumerate(played, 1)]
        return await self._with_tables([game for game in reversed(games) if game.number <= up_to][:most])

    async def career(self, user_id: int) -> Career:
        return career_of(list((await self._store.careers.games_of(user_id)).values()))

    async def _with_tables(self, finished: Sequence[Finished]) -> list[tuple[Finished, Table | None]]:
        games: dict[Finished, Table | None] = {}
        for game in finished:
            games[game] = None
            with suppress(Unreadable):
                games[game] = await self._store.table(game.table_id)
        return list(games.items())

    async def leaderboard(
        self, guild_id: int, user_id: int | None, span: Span = "all", page: int = 1, season: int | None = None
    ) -> Sheet:
        boards = self._store.league.boards
        this_month = season or await self._store.league.season_games.current(guild_id, self._clock.wall())
        skipped, month = (page - 1) * LINES, this_month if span == "month" else None
        # One more than a page holds tells whether there is another.
        seasons = (
            await boards.seasons(guild_id, this_month, skipped, LINES + 1) if span == "champions" else []
        )
        leaders = [] if span == "champions" else await boards.leaders(guild_id, month, skipped, LINES + 1)
        if skipped and not (seasons or leaders):
            return await self.leaderboard(guild_id, user_id, span)
        own = await boards.leader(guild_id, month, user_id) if user_id and span != "champions" else None
        people = [each.person for each in (*leaders, *filter(None, [own]))]
        people += (person for season in seasons for person in season.champions)
        shared = await boards.shared_names(guild_id, people)
        lead = None if skipped else await boards.forgotten_lead(guild_id, month)
        return Sheet(span, page, this_month, leaders, seasons, own, shared, lead)
