"""The league, counted again from the stored results, and the screens that tell them."""

from collections.abc import Callable, Mapping

import msgspec
from msgspec.structs import replace

from bot.league.outcome import outcome_of
from bot.league.standings import Standing, after_game, gains_of
from bot.store import Store
from bot.store.league import Finished
from bot.table.model import Over, Table
from bot.table.places import ServerChannel
from bot.table.seats import FORGOTTEN
from bot.views.names import Names
from bot.views.pages import league
from bot.views.pages.league import GAMES_A_PAGE
from bot.views.table.finale import finale
from tests.bot.machine import limits, views
from tests.bot.machine.chat import GUILD

ALL = 10**6


class Recount:
    """It is kept as games end, since erasing a person takes away what others' ratings came from."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._standings: dict[int, Standing] = {}
        self._counted = 0
        # Each game and each erasure, in order, to do again without whatever is voided.
        self._past: list[tuple[int | None, Callable[[], object]]] = []
        self._voided: set[int] = set()

    def forget(self, user_id: int) -> None:
        self._do(None, lambda: self._standings.pop(user_id, None))

    def _do(self, table_id: int | None, step: Callable[[], object]) -> None:
        self._past.append((table_id, step))
        step()

    async def count_new_results(self, tables: Mapping[int, Table]) -> None:
        finished = await self._store.league.finished(GUILD, ALL, ALL)
        ended = [table.id for table in tables.values() if _counts(table)]
        assert sorted(game.table_id for game in finished) == sorted(ended), "a game is not counted once"
        for game in finished[::-1][self._counted :]:
            await self._count(game, tables[game.table_id])
        self._counted = len(finished)
        if (voided := {game.table_id for game in finished if game.is_voided}) != self._voided:
            self._voided, self._standings = voided, {}
            for table_id, step in self._past:
                if table_id not in voided:
                    step()
        page = [(game, tables[game.table_id]) for game in finished[:GAMES_A_PAGE]]
        for say in views.catalogues(len(page)):
            views.checked(league.history(page, ALL, say))

    def check(self, rows: list[tuple[int, str]], tables: Mapping[int, Table]) -> None:
        """`rows` are the stored standings."""
        stored = {user_id: msgspec.json.decode(text, type=Standing) for user_id, text in rows}
        unnamed = {user_id: replace(standing, name="") for user_id, standing in stored.items()}
        assert unnamed == self._standings, "the league differs from a recount"
        results = [
            table.phase.result
            for table in tables.values()
            if isinstance(table.phase, Over) and _counts(table) and table.id not in self._voided
        ]
        for user_id, standing in stored.items():
            own = [p for result in results for p in result.placings if p.person.id == user_id]
            rated = [p for result in results for p in result.rated if p.person.id == user_id]
            counts = len(own), sum(p.won for p in own), len(rated)
            assert (standing.games, standing.wins, standing.league_games) == counts, "stats belie the results"
            for say in views.catalogues(standing.games):
                views.checked(league.stats(standing, standing.name, say))

    async def _count(self, game: Finished, table: Table) -> None:
        over = table.phase
        assert isinstance(over, Over)
        result, changes = over.result, await self._store.changes(table.id)
        user_ids = [placing.person.id for placing in result.placings]
        gains = gains_of(outcome_of(result, changes, game.ended_at), table.seats)

        def count() -> None:
            after = after_game([self._standings.get(user, Standing()) for user in user_ids], gains, result)
            self._standings |= {user: replace(s, name="") for user, s in zip(user_ids, after, strict=True)}

        self._do(table.id, count)
        self.forget(FORGOTTEN.id)
        assert all(p.colour == result.winner for p in result.placings if p.won), "a loser is given the win"
        for say in views.catalogues(table.version):
            names = Names(table.seats, say)
            ending = limits.text_of(views.checked(finale(table, over, changes, say)))
            entry = views.checked(league.history([(game, table)], ALL, say))
            line = limits.text_of(entry)
            crowned = [c for c in over.game.seats if names.phrase("result-winner", player=c) in ending]
            assert crowned == ([result.winner] if result.winner else []), "the finale crowns another"
            order = sorted(over.game.seats, key=lambda colour: line.index(names(colour)))
            assert order == [finish.colour for finish in result.order], "history gives another order"
            assert say(f"ended-{result.cause}", turns=result.turns) in ending, "the finale miscounts turns"
            [option] = (option for part in entry for option in part.get("options", ()))
            assert option["description"] == say("about-game", turns=result.turns), "history miscounts turns"


def _counts(table: Table) -> bool:
    return isinstance(table.phase, Over) and isinstance(table.place, ServerChannel)
