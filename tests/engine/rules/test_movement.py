from engine.actions import BuyLand, ClaimSalary, EndTurn, Roll
from engine.game import Step, Turn
from engine.refusals import Why
from tests.positions import BLUE, RED, options, play, position, roll, seat, why_not


def test_a_first_roll_of_n_reaches_space_n():
    assert roll(position(red=seat(), blue=seat()), 4).player(RED).space == 4


def test_space_1_follows_31():
    assert roll(position(red=seat(30), blue=seat()), 2).player(RED).space == 1


def test_a_car_drives_on_until_a_space_is_free():
    game = position(red=seat(1), blue=seat(3), green=seat(4), yellow=seat(5))
    assert roll(game, 2).player(RED).space == 6


def test_cars_on_the_way_do_not_matter():
    assert roll(position(red=seat(1), blue=seat(2)), 2).player(RED).space == 3


def test_a_line_crossed_by_bumping_counts():
    game = roll(position(red=seat(6), blue=seat(8), green=seat()), 2)
    assert options(game, RED, ClaimSalary)


def test_a_six_gives_another_turn_after_the_space_is_used():
    game = roll(position(red=seat(4), blue=seat()), 6)
    assert why_not(game, Roll(RED)) == Why.ALREADY_ROLLED
    assert play(game, BuyLand(RED, "grand")).turn == Turn(2, RED, Step.ROLL)


def test_an_offer_may_be_declined():
    game = play(roll(position(red=seat(), blue=seat()), 3), EndTurn(RED))
    assert (game.turn.player, game.cash(RED)) == (BLUE, 12_000)


def test_a_turn_with_nothing_to_decide_ends_by_itself():
    assert roll(position(red=seat(), blue=seat()), 2).turn == Turn(2, BLUE, Step.ROLL)


def test_only_the_player_whose_turn_it_is_rolls_and_must_roll():
    game = position(red=seat(), blue=seat())
    assert why_not(game, Roll(BLUE)) == Why.NOT_YOUR_TURN
    assert why_not(game, EndTurn(RED)) == Why.ROLL_FIRST
