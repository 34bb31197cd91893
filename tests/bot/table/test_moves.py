"""Who may move, and taking a move back."""

import pytest

from bot.table import commands
from bot.table.result import Cause
from bot.table.rules.moves import request_for
from engine.actions import BuyLand, EndTurn, Roll
from engine.events import Moved
from tests.bot.table.sitting import Sitting, on_a_buying_space
from tests.positions import BLUE, RED, YELLOW, options, position, seat
from tests.tables import ANN, BEN, CAT


def having_bought():
    sitting = on_a_buying_space()
    before = sitting.table.game
    sitting.move(options(before, RED, BuyLand)[0])
    return sitting, before, commands.Undo(sitting.table.phase.undoable.version)


@pytest.mark.parametrize(("person", "why"), [(BEN, "not-your-turn"), (CAT, "spectator")])
def test_only_the_player_whose_turn_it_is_can_roll(person, why):
    sitting = Sitting().begin()
    assert sitting.refusal(person, request_for(sitting.table.game, Roll(RED))).why == why


def test_a_button_cannot_answer_a_later_decision():
    sitting = Sitting().begin(position(red=seat(1), yellow=seat()))
    roll = request_for(sitting.table.game, Roll(RED))
    sitting.move(Roll(RED), 1)
    assert sitting.table.awaited == [YELLOW]
    assert sitting.refusal(BEN, roll).why == "stale"


def test_the_last_resignation_ends_the_game_and_closes_the_table():
    sitting = Sitting().begin()
    sitting.ask(BEN, commands.Resign())
    result = sitting.table.phase.result
    assert (result.winner, result.cause, sitting.table.deadline) == (RED, Cause.LAST_STANDING, None)
    assert sitting.refusal(ANN, commands.ShowBoard()).why == "game-over"


def test_a_computer_moves_after_its_pause():
    sitting = Sitting(1)
    sitting.ask(ANN, commands.AddComputer(BLUE))
    sitting.begin(position(blue=seat(), red=seat()))
    sitting.ask(ANN, commands.ShowBoard())
    sitting.dice.next.append(2)
    sitting.wait(seconds=1)
    assert not sitting.told(Moved)
    sitting.wait(seconds=1)
    assert (sitting.table.game.player(BLUE).space, sitting.table.awaited) == (2, [RED])


def test_a_purchase_is_undone_once_and_only_by_its_buyer():
    sitting, before, undo = having_bought()
    assert sitting.refusal(BEN, undo).why == "not-your-undo"
    sitting.ask(ANN, undo)
    assert sitting.table.game == before
    assert sitting.refusal(ANN, undo).why == "too-late-to-undo"


def test_a_roll_cannot_be_undone():
    sitting = on_a_buying_space()
    assert sitting.table.phase.undoable is None


def test_the_next_move_ends_the_chance_to_undo():
    sitting, _, undo = having_bought()
    sitting.move(Roll(YELLOW), 2)
    assert sitting.refusal(ANN, undo).why == "too-late-to-undo"


def test_so_does_a_pause():
    sitting, _, undo = having_bought()
    sitting.ask(BEN, commands.Pause())
    assert sitting.refusal(ANN, undo).why == "too-late-to-undo"


def test_undoing_wins_no_time():
    sitting = on_a_buying_space()
    ends = sitting.table.phase.countdown.ends
    sitting.wait(seconds=30)
    sitting.move(EndTurn(RED))
    sitting.ask(ANN, commands.Undo(sitting.table.phase.undoable.version))
    assert sitting.table.deadline == ends


def test_a_decision_whose_time_has_run_out_is_not_opened_again():
    sitting = on_a_buying_space()
    sitting.wait(seconds=59)
    sitting.move(EndTurn(RED))
    sitting.wait(seconds=1)
    assert sitting.refusal(ANN, commands.Undo(sitting.table.phase.undoable.version)).why == "no-time-to-undo"
