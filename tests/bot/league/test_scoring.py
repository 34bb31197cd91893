"""Points, places and words, from the results of real games."""

from datetime import UTC, datetime
from random import Random

import pytest
from msgspec.structs import replace

from bot.league.tournament import commands
from bot.league.tournament.execute import execute
from bot.league.tournament.model import CalledOff, Entrant, Match, Plan, Round, Running, Score, Tournament
from bot.league.tournament.scoring import scores_of, standings
from bot.table.places import ServerChannel
from bot.table.result import Cause, result_of
from bot.table.seats import Computer, FormerHolder, Person, Seat
from bot.table.timers import Pace
from bot.views.tournament.board import podium
from bot.views.tournament.lines import Lines
from data.catalogue import catalogue
from engine.actions import Resign, Stop
from engine.dice import RandomDice
from engine.game import Colour
from engine.house_rules import CLASSIC
from engine.play import apply
from engine.rules.opening import new_game

NOW = datetime(2026, 1, 1, tzinfo=UTC)
RED, BLUE, GREEN, YELLOW = COLOURS = tuple(Colour)
PEOPLE = [Person(100 + number, name) for number, name in enumerate("ABCD")]
COMPUTER, FRIEND = Computer("normal"), Person(999, "Friend")


def result(resigned=(), handed=None, moved=COLOURS, absent=(), cause=Cause.AGREED, turns=0):
    """Seats are handed on first. The game is stopped if several are left in it."""
    game, _ = new_game(COLOURS, RandomDice(Random(0)))
    for colour in resigned:
        game, _ = apply(game, Resign(colour), RandomDice(Random(0)))
    if game.ending:
        cause = Cause.LAST_STANDING
    else:
        game, _ = apply(game, Stop(), RandomDice(Random(0)))
    seats = [
        Seat(colour, handed[colour], (FormerHolder(person, 5, 0, colour in moved),))
        if colour in (handed or ())
        else Seat(colour, person)
        for colour, person in zip(COLOURS, PEOPLE, strict=True)
    ]
    return replace(result_of(game, seats, moved, cause, absent), turns=turns)


def playing(*rounds):
    entrants, plan = tuple(map(Entrant, PEOPLE)), Plan(Pace.LIVE, 1, CLASSIC, "en")
    return Tournament(1, ServerChannel(1, 2), plan, Running(NOW), NOW, entrants, rounds)


FIRST_ROUND = playing(Round((Match((0, 1, 2, 3), 5),), False))
PLAYED = Match((0, 1, 2, 3), 5, (Score(0, 7, won=True), Score(1, 5), Score(2, 3), Score(3, 1)))
FINAL = playing(Round((PLAYED,), False), Round((Match((0, 1, 2, 3), 6),), True))


def ended(tournament, how):
    return execute(tournament, commands.Ended(tournament.table_id(0), how), NOW)


def board_lines(tournament):
    lines = Lines(tournament, catalogue("en"))
    return "\n".join(lines.standing(*each) for each in enumerate(standings(tournament), start=1))


@pytest.mark.parametrize(
    ("how", "points"),
    [
        ({"resigned": (RED, BLUE, GREEN)}, [1, 3, 5, 7]),
        ({"resigned": (RED, BLUE, GREEN), "moved": ()}, [0, 0, 0, 7]),
        ({"resigned": (RED, BLUE, GREEN), "moved": (RED, YELLOW)}, [5, 0, 0, 7]),
        ({"resigned": (RED,)}, [1, 4, 4, 4]),
        ({"resigned": (RED,), "moved": ()}, [0, 4, 4, 4]),
        ({"handed": {RED: COMPUTER, BLUE: FRIEND}, "moved": (RED,)}, [1, 0, 4, 4]),
        ({"moved": (RED,), "absent": (BLUE,)}, [4, 0, 4, 4]),
    ],
)
def test_points_follow_from_the_result(how, points):
    scores = sorted(scores_of(range(4), result(**how)), key=lambda score: score.entrant)
    assert [score.points for score in scores] == points


@pytest.mark.parametrize("moved", [(), COLOURS])
@pytest.mark.parametrize("leaving", [{"resigned": (RED,)}, {"handed": {RED: FRIEND}}])
def test_a_top_seed_who_leaves_a_final_that_is_then_stopped_is_last(leaving, moved):
    assert ended(FINAL, result(**leaving, moved=moved)).phase.order == (1, 2, 3, 0)


def test_someone_who_resigns_the_final_is_not_crowned_over_no_shows():
    how = result(resigned=(RED,), moved=(RED,), absent=COLOURS[1:], cause=Cause.TIME_CALLED, turns=9)
    assert ended(FINAL, how).phase == CalledOff("deserted")


@pytest.mark.parametrize(
    ("how", "words", "wins"),
    [
        ({"resigned": COLOURS[1:]}, "**A** won", 1),
        ({"resigned": COLOURS[1:], "handed": {RED: COMPUTER}}, "a computer won", 0),
        ({"resigned": COLOURS[1:], "handed": {RED: FRIEND}}, "finished", 0),
        ({"resigned": COLOURS[1:], "moved": COLOURS[1:], "absent": (RED,)}, "finished", 0),
        ({"turns": 9}, "stopped, with no winner", 0),
    ],
)
def test_a_table_is_said_to_be_won_only_by_its_winner(how, words, wins):
    after = ended(FIRST_ROUND, result(**how))
    assert Lines(after, catalogue("en")).table(1, after.rounds[0].matches[0]).endswith(f" · {words}")
    assert sum(total.wins for total in standings(after)) == wins


def test_someone_who_resigns_with_no_move_is_seated_again():
    assert ended(FIRST_ROUND, result(resigned=COLOURS[1:], moved=())).still_in == [0, 1, 2, 3]


def test_someone_who_has_withdrawn_scores_nothing_at_a_table_that_never_opens():
    after = ended(execute(FIRST_ROUND, commands.Withdraw(100), NOW), None)
    assert [(total.entrant, total.points) for total in standings(after)] == [(1, 4), (2, 4), (3, 4), (0, 0)]


def test_whoever_withdraws_falls_behind_and_gets_no_medal():
    tournament = execute(execute(FINAL, commands.Withdraw(100), NOW), commands.Withdraw(101), NOW)
    assert [total.entrant for total in standings(tournament)] == [2, 3, 0, 1]
    won = ended(tournament, result(resigned=(RED, BLUE, GREEN)))
    assert [person.name for person in podium(won, won.phase)] == ["D", "C"]
    assert "🥈" in board_lines(won) and "🥉" not in board_lines(won)


def test_a_tournament_that_is_called_off_gives_no_medal():
    assert board_lines(execute(FINAL, commands.CallOff("organiser"), NOW)).startswith("`1` **A**")


def test_a_removal_holds_after_withdrawing_and_after_being_forgotten():
    tournament = FINAL
    for command in (
        commands.Withdraw(100),
        commands.Withdraw(101),
        commands.Remove(100),
        commands.Forget(100),
    ):
        tournament = execute(tournament, command, NOW)
    assert [total.entrant for total in standings(tournament)] == [2, 3, 1, 0]
