"""Ending a lobby or a game early."""

import pytest

from bot.table import commands, facts
from bot.table.model import Cancelled
from bot.table.result import Cause
from tests.bot.table.sitting import Sitting
from tests.positions import BLUE, RED, YELLOW, position, seat
from tests.tables import ANN, BEN, CAT, DEV


def proposed_by_ann(people=2):
    sitting = Sitting(people).begin()
    sitting.ask(ANN, commands.AskToStop())
    return sitting, sitting.table.phase.stop_vote.number


@pytest.mark.parametrize(("person", "is_moderator"), [(ANN, False), (DEV, True)])
def test_only_its_opener_or_a_moderator_closes_a_lobby(person, is_moderator):
    sitting = Sitting()
    assert sitting.refusal(BEN, commands.AskToStop()).why == "cannot-close-lobby"
    sitting.ask(person, commands.AskToStop(), is_moderator)
    assert sitting.table.phase == Cancelled()


def test_a_game_stops_with_no_winner_once_every_player_agrees():
    sitting, vote = proposed_by_ann(3)
    assert sitting.refusal(ANN, commands.AgreeToStop(vote)).why == "already-agreed"
    assert sitting.refusal(DEV, commands.AgreeToStop(vote)).why == "cannot-stop"
    sitting.ask(BEN, commands.AgreeToStop(vote))
    assert sitting.table.yet_to_agree == [BLUE]
    sitting.ask(CAT, commands.AgreeToStop(vote))
    assert (sitting.table.phase.result.cause, sitting.table.phase.result.winner) == (Cause.AGREED, None)


def test_one_no_ends_the_vote_and_its_buttons_count_in_no_other():
    sitting, vote = proposed_by_ann()
    sitting.ask(BEN, commands.PlayOn(vote))
    sitting.ask(ANN, commands.AskToStop())
    assert sitting.refusal(BEN, commands.AgreeToStop(vote)).why == "stale"


@pytest.mark.parametrize("leaving", [commands.Resign(), commands.HandToComputer()])
def test_a_vote_lapses_when_the_players_change(leaving):
    sitting, _ = proposed_by_ann(3)
    sitting.ask(CAT, leaving)
    assert (sitting.table.phase.stop_vote, len(sitting.told(facts.VoteLapsed))) == (None, 1)


def test_a_game_stopped_while_its_leader_is_away_still_has_its_winner():
    sitting = Sitting().begin(position(red=seat(2, cash=20_000), yellow=seat()))
    sitting.dice.next.append(1)
    sitting.wait(minutes=2)
    sitting.ask(BEN, commands.AskToStop())
    result = sitting.table.phase.result
    assert (result.cause, result.winner) == (Cause.STOPPED_WHILE_AWAY, RED)


def test_a_moderator_with_no_seat_needs_no_vote():
    sitting = Sitting().begin()
    sitting.ask(DEV, commands.AskToStop(), is_moderator=True)
    assert sitting.table.phase.result.cause is Cause.MODERATOR


def test_anyone_can_have_a_game_played_out_once_no_person_is_left():
    sitting = Sitting().begin(position(red=seat(16, cash=0), yellow=seat(waikiki=(5, 17))))
    sitting.ask(BEN, commands.HandToComputer())
    assert sitting.refusal(DEV, commands.Finish()).why == "stale"
    sitting.ask(ANN, commands.HandToComputer())
    sitting.dice.next.append(1)
    sitting.ask(DEV, commands.Finish())
    assert sitting.table.phase.result.winner is YELLOW


def test_time_called_before_everyone_has_had_a_turn_gives_no_winner():
    sitting = Sitting().begin()
    sitting.run(commands.CallTime())
    assert sitting.table.phase.result.winner is None
