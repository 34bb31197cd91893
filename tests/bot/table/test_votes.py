"""Votes to stop and to change the pace."""

import pytest

from bot.table import commands, facts
from bot.table.deadlines import after_downtime
from bot.table.result import Cause
from bot.table.timers import HOUR, Pace
from engine.actions import Roll
from tests.bot.table.sitting import Sitting
from tests.positions import RED
from tests.tables import ANN, BEN, CAT

VOTES = [(commands.AskToStop(), "stop_vote"), (commands.ProposePace(Pace.POST), "pace_vote")]


@pytest.mark.parametrize(("proposal", "vote"), VOTES)
def test_a_vote_lapses_when_someone_moves_without_agreeing(proposal, vote):
    sitting = Sitting().begin()
    sitting.ask(BEN, proposal)
    sitting.move(Roll(RED), 2)
    assert getattr(sitting.table.phase, vote) is None


@pytest.mark.parametrize(("proposal", "vote"), VOTES)
def test_whoever_proposed_can_make_their_own_moves_meanwhile(proposal, vote):
    sitting = Sitting().begin()
    sitting.ask(ANN, proposal)
    sitting.move(Roll(RED), 2)
    assert getattr(sitting.table.phase, vote).agreed == (RED,)


@pytest.mark.parametrize(("proposal", "vote"), VOTES)
def test_a_vote_does_not_wait_for_ever_in_a_pause(proposal, vote):
    sitting = Sitting().begin()
    sitting.ask(ANN, commands.Pause())
    sitting.ask(ANN, proposal)
    sitting.wait(seconds=299)
    assert getattr(sitting.table.phase, vote)
    sitting.wait(seconds=1)
    assert getattr(sitting.table.phase, vote) is None
    assert sitting.told(facts.VoteExpired)


def test_a_vote_to_stop_gets_back_the_time_that_the_bot_was_down():
    sitting = Sitting().begin()
    sitting.ask(ANN, commands.AskToStop())
    later = after_downtime(sitting.table, sitting.now + HOUR, HOUR, sitting.now + HOUR)
    assert later.phase.stop_vote.lapses_at == sitting.table.phase.stop_vote.lapses_at + HOUR


def test_a_moderator_who_plays_gets_the_vote_and_overrules_it_on_purpose():
    sitting = Sitting().begin()
    sitting.ask(ANN, commands.AskToStop(), is_moderator=True)
    assert sitting.table.yet_to_agree
    asked = sitting.refusal(ANN, commands.AskToStop(), is_moderator=True)
    assert sitting.refusal(BEN, asked.confirmation).why == "cannot-overrule"
    sitting.ask(ANN, asked.confirmation, is_moderator=True)
    assert sitting.table.phase.result.cause is Cause.MODERATOR


def test_a_moderator_who_has_lost_is_asked_before_voiding_the_game():
    sitting = Sitting(3).begin()
    sitting.ask(CAT, commands.Resign())
    assert sitting.refusal(CAT, commands.AskToStop(), is_moderator=True).confirmation == commands.Overrule()
