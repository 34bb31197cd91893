"""Who has hints, and what they cost."""

import pytest

from bot.table import commands
from bot.table.rules.lobby import new_rematch
from engine.actions import EndTurn, Roll
from tests.bot.table.sitting import Sitting
from tests.positions import GREEN, RED, YELLOW
from tests.tables import ANN, BEN, NOON


def played_out(sitting):
    for colour in (RED, YELLOW):
        sitting.move(Roll(colour), 2 if colour is RED else 4)
        if sitting.table.game.turn.player is colour:
            sitting.move(EndTurn(colour))
    sitting.ask(BEN, commands.Resign())
    return sitting.table.phase.result


def test_hints_start_off_between_people_and_the_game_is_rated():
    sitting = Sitting().begin()
    assert not sitting.table.terms.has_hints
    assert len(played_out(sitting).rated) == 2


def test_hints_make_a_game_between_people_unrated():
    sitting = Sitting()
    sitting.ask(BEN, commands.SetHints("on"))
    assert played_out(sitting.begin()).rated == []


@pytest.mark.parametrize("is_joined", [False, True])
def test_only_someone_alone_against_computers_has_them_unasked(is_joined):
    sitting = Sitting(1)
    sitting.ask(ANN, commands.AddComputer(GREEN))
    if is_joined:
        sitting.ask(BEN, commands.Join(YELLOW))
    assert sitting.begin().table.terms.has_hints is not is_joined


def test_a_friend_who_joins_the_rematch_of_a_lone_game_gets_a_rated_one():
    sitting = Sitting(1)
    sitting.ask(ANN, commands.AddComputer(GREEN))
    sitting.begin().ask(ANN, commands.Resign())
    sitting.table = new_rematch(2, sitting.table.place, ANN, NOON, sitting.table)
    sitting.ask(BEN, commands.Join(YELLOW))
    assert not sitting.table.terms.has_hints
