"""Facilities that a player has turned down."""

from msgspec.structs import replace

from bot.table import commands
from engine.actions import BuyFacilities, BuyLand, EndTurn, Roll
from engine.board import SpaceKind, standard_board
from engine.game import Step, Turn
from engine.legal import legal_actions
from tests.bot.table.sitting import Sitting
from tests.positions import RED, YELLOW, options, position, seat
from tests.tables import ANN

BOARD = standard_board()
BUILT = len(BOARD.deed("royal").buildings)
[BUILD_SPACE, *_] = (s.number for s in BOARD.spaces if s.kind is SpaceKind.BUILD and s.number > 2)
[BUY_SPACE, *_] = (s.number for s in BOARD.spaces if s.kind is SpaceKind.BUY and s.number > 2)


def about_to_reach(space, turn):
    game = position(red=seat(at=space - 1, royal=(BUILT, 21)), yellow=seat())
    return replace(game, turn=Turn(turn, RED))


def having_declined():
    sitting = Sitting().begin(about_to_reach(BUILD_SPACE, 1))
    sitting.move(Roll(RED), 1)
    assert sitting.table.game.turn.step is Step.LAST_CALL
    sitting.move(EndTurn(RED))
    return sitting


def a_round_later(sitting, space):
    sitting.table = replace(sitting.table, phase=replace(sitting.table.phase, game=about_to_reach(space, 3)))


def test_they_stay_on_offer_and_never_hold_up_a_turn_again():
    sitting = having_declined()
    a_round_later(sitting, BUILD_SPACE)
    assert BuyFacilities(RED, "royal") in legal_actions(sitting.table.game, RED)
    sitting.move(Roll(RED), 1)
    assert sitting.table.game.turn.player is YELLOW


def test_a_purchase_that_ends_the_turn_that_way_can_be_undone():
    sitting = having_declined()
    a_round_later(sitting, BUY_SPACE)
    sitting.move(Roll(RED), 1)
    before = sitting.table.game
    sitting.move(options(before, RED, BuyLand)[0])
    assert sitting.table.game.turn.player is YELLOW
    sitting.ask(ANN, commands.Undo(sitting.table.phase.undoable.version))
    assert sitting.table.game == before


def test_a_refusal_that_is_undone_is_no_refusal():
    sitting = having_declined()
    sitting.ask(ANN, commands.Undo(sitting.table.phase.undoable.version))
    a_round_later(sitting, BUILD_SPACE)
    sitting.move(Roll(RED), 1)
    assert sitting.table.game.turn.step is Step.LAST_CALL
