"""What holds of every stored tournament."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.league.tournament.model import Running
from bot.league.tournament.scoring import scores_of
from bot.store.stored import Stored
from bot.table.model import Over, Table
from bot.views.tournament import board, private
from tests.bot.machine import views


def check(stored: Stored, tables: Mapping[int, Table]) -> None:
    tournament = stored.subject
    assert tournament.is_closed or tournament.deadline, "a tournament has no deadline"
    assert bool(tournament.in_play) == isinstance(tournament.phase, Running), "a round waits for nothing"
    assert len(tournament.rounds) <= tournament.plan.rounds + 1, "a round was started twice"
    for number, each in enumerate(tournament.rounds, start=1):
        seated = [player for match in each.matches for player in match.players]
        assert len(seated) == len(set(seated)), "someone has two seats"
        then = replace(tournament, rounds=tournament.rounds[:number])
        for index, match in enumerate(each.matches):
            if match.scores and (table := tables.get(then.table_id(index))):
                assert isinstance(table.phase, Over), "a game was scored before it ended"
                assert match.scores == scores_of(match.players, table.phase.result), "scores belie the result"
    for say in views.catalogues(tournament.version):
        translated = replace(tournament, plan=replace(tournament.plan, language=say.language))
        views.checked(board.board(translated, ()))
        views.checked(private.standings_page(tournament, 1, None, say))
