"""Pausing and resuming."""

from datetime import timedelta

from bot.table import commands
from bot.table.rules.moves import request_for
from engine.actions import Roll
from tests.bot.table.sitting import Sitting
from tests.positions import RED, YELLOW
from tests.tables import ANN, BEN, CAT


def test_a_pause_keeps_the_time_that_was_left():
    sitting = Sitting().begin()
    sitting.wait(seconds=20)
    sitting.ask(ANN, commands.Pause())
    sitting.wait(hours=1)
    sitting.ask(BEN, commands.Resume())
    assert sitting.table.deadline == sitting.now + timedelta(seconds=40)


def test_nobody_moves_in_a_pause_but_anyone_may_resign():
    sitting = Sitting(3).begin()
    sitting.ask(BEN, commands.Pause())
    assert sitting.refusal(ANN, request_for(sitting.table.game, Roll(RED))).why == "paused"
    sitting.ask(CAT, commands.Resign())
    assert list(sitting.table.people) == [RED, YELLOW]


def test_only_a_player_pauses_or_resumes_and_only_once():
    sitting = Sitting().begin()
    assert sitting.refusal(ANN, commands.Resume()).why == "not-paused"
    assert sitting.refusal(CAT, commands.Pause()).why == "spectator"
    sitting.ask(ANN, commands.Pause())
    assert sitting.refusal(BEN, commands.Pause()).why == "already-paused"
    assert sitting.refusal(CAT, commands.Resume()).why == "spectator"


def test_each_player_has_three_pauses_while_someone_else_would_wait():
    sitting = Sitting().begin()
    for _ in range(3):
        sitting.ask(ANN, commands.Pause())
        sitting.ask(BEN, commands.Resume())
    assert sitting.refusal(ANN, commands.Pause()).why == "no-pauses-left"
    sitting.ask(BEN, commands.HandToComputer())
    sitting.ask(ANN, commands.Pause())
    assert not sitting.table.is_running
