import pytest

from engine.actions import Build, BuyEntrance, BuyFacilities, ClaimSalary, EndTurn, TakeFreeBuilding
from engine.dice import Face
from engine.game import Debt
from engine.refusals import Why
from tests.positions import BLUE, RED, options, play, position, roll, seat, why_not


def on_build_space(**red):
    return roll(position(red=seat(1, **red), blue=seat(safari=0)), 1)


@pytest.mark.parametrize(
    ("face", "stage", "cash"),
    [(Face.DENIED, 0, 20_000), (Face.APPROVED, 2, 13_800), (Face.DOUBLE, 2, 7_600), (Face.FREE, 2, 20_000)],
)
def test_the_planning_die_binds_and_ends_the_turn(face, stage, cash):
    game = play(on_build_space(cash=20_000, royal=0), Build(RED, "royal", 2), face)
    assert (game.hotel("royal").stage, game.cash(RED), game.turn.player) == (stage, cash, BLUE)


def test_any_of_your_lands_may_be_named_and_nobody_elses():
    game = on_build_space(taj=0, waikiki=0)
    assert {move.hotel for move in options(game, RED, Build)} == {"taj", "waikiki"}


def test_buildings_go_up_in_the_deeds_order():
    game = play(on_build_space(taj=1), Build(RED, "taj", 1), Face.APPROVED)
    assert (game.hotel("taj").stage, game.cash(RED)) == (2, 11_000)


def test_an_application_is_for_no_more_than_you_can_afford():
    game = on_build_space(cash=6_200, royal=0)
    assert [move.buildings for move in options(game, RED, Build)] == [1, 2]
    assert why_not(game, Build(RED, "royal", 3)) == Why.NOT_ENOUGH_CASH


def test_an_application_never_includes_the_facilities():
    assert options(on_build_space(taj=(2, 26)), RED, Build) == [Build(RED, "taj", 1)]


def test_after_a_double_that_you_cannot_afford_the_buildings_go_up_and_you_owe_the_bank():
    game = play(on_build_space(cash=4_000, royal=0), Build(RED, "royal", 1), Face.DOUBLE)
    assert game.hotel("royal").stage == 1
    assert game.bill == Debt(RED, None, 7_200, "building", "royal")


@pytest.mark.parametrize("stage", [0, 2])
def test_a_free_building_is_the_next_one_with_no_die_and_no_cost(stage):
    game = play(roll(position(red=seat(royal=stage), blue=seat()), 1), TakeFreeBuilding(RED, "royal"))
    assert (game.hotel("royal").stage, game.cash(RED)) == (stage + 1, 12_000)


def test_facilities_are_never_a_free_building():
    game = roll(position(red=seat(taj=(3, 26), royal=0), blue=seat()), 1)
    assert options(game, RED, TakeFreeBuilding) == [TakeFreeBuilding(RED, "royal")]


@pytest.mark.parametrize("taj", [(2, 26), (3,), (4, 26)])
def test_facilities_need_all_buildings_and_an_entrance_and_come_once(taj):
    game = position(red=seat(taj=taj), blue=seat())
    assert why_not(game, BuyFacilities(RED, "taj")) == Why.FACILITIES_NOT_READY


def test_facilities_may_be_added_before_the_roll_with_no_permission():
    game = play(position(red=seat(taj=(3, 26)), blue=seat()), BuyFacilities(RED, "taj"))
    assert (game.hotel("taj").stage, game.cash(RED), game.turn.player) == (4, 11_000, RED)


def test_facilities_do_not_use_up_the_spaces_offer():
    game = play(on_build_space(taj=(3, 26), royal=0), BuyFacilities(RED, "taj"))
    assert options(game, RED, Build)


def test_facilities_may_follow_the_last_building_in_the_same_turn():
    game = play(on_build_space(taj=(2, 26), royal=0), Build(RED, "taj", 1), Face.APPROVED)
    assert not options(game, RED, Build)
    assert play(game, EndTurn(RED)).turn.player == BLUE
    assert play(game, BuyFacilities(RED, "taj")).turn.player == BLUE


def test_facilities_are_added_only_in_your_own_turn():
    game = position(red=seat(), blue=seat(taj=(3, 26)))
    assert why_not(game, BuyFacilities(BLUE, "taj")) == Why.NOT_YOUR_TURN


def test_the_turn_waits_for_facilities_that_a_town_hall_entrance_would_allow():
    game = play(roll(position(red=seat(26, taj=3), blue=seat()), 1), BuyEntrance(RED, 1, "taj", 26))
    assert options(game, RED, BuyFacilities)


def test_the_turn_waits_for_a_building_that_the_salary_would_pay_for():
    game = roll(position(red=seat(8, cash=500, taj=0), blue=seat(), green=seat()), 5)
    assert not options(game, RED, Build)
    assert options(play(game, ClaimSalary(RED, 1)), RED, Build) == [Build(RED, "taj", 1)]
