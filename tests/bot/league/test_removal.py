from datetime import UTC, datetime

from bot.league.tournament import commands
from bot.league.tournament.execute import execute
from bot.league.tournament.model import Entrant, Match, Plan, Round, Running, Score, Tournament
from bot.league.tournament.scoring import standings
from bot.table.places import ServerChannel
from bot.table.seats import Person
from bot.table.timers import Pace
from bot.views.tournament.board import podium
from engine.house_rules import CLASSIC

NOW = datetime(2026, 1, 1, tzinfo=UTC)


def in_the_final():
    scores = (Score(0, 7, won=True), Score(1, 5), Score(2, 3), Score(3, 1))
    rounds = Round((Match((0, 1, 2, 3), scores=scores),), False), Round((Match((0, 1, 2, 3)),), True)
    entrants = tuple(Entrant(Person(100 + number, name)) for number, name in enumerate("ABCD"))
    plan = Plan(Pace.LIVE, 1, CLASSIC, "en")
    return Tournament(1, ServerChannel(1, 2), plan, Running(NOW), NOW, entrants, rounds)


def test_those_who_are_removed_rank_last_and_stay_off_the_trophy():
    tournament = in_the_final()
    for user_id in (100, 101):
        tournament = execute(tournament, commands.Remove(user_id), NOW)
    assert [total.entrant for total in standings(tournament)] == [2, 3, 0, 1]
    tournament = execute(tournament, commands.Ended(tournament.table_id(0), None), NOW)
    assert tournament.phase.order == (2, 3, 0, 1)
    assert [person.name for person in podium(tournament, tournament.phase)] == ["C", "D"]
