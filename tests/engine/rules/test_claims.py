import pytest

from engine.actions import (
    Build,
    BuyEntrance,
    BuyFacilities,
    BuyLand,
    ClaimRent,
    ClaimSalary,
    EndTurn,
    Resign,
    Roll,
    RollNights,
    TakeFreeEntrance,
)
from engine.dice import Face
from engine.events import ClaimLapsed
from engine.refusals import Why
from tests.positions import (
    BLUE,
    GREEN,
    RED,
    events_of,
    options,
    play,
    position,
    roll,
    roll_and_decline,
    seat,
    why_not,
)


def three(red, blue=None):
    return position(red=red, blue=blue or seat(), green=seat())


def guest_at_royal(space=13):
    return roll(three(seat(space - 1), seat(royal=(2, 21, 12, 13))), 1)


def test_salary_is_paid_when_claimed_and_only_once():
    game = roll(three(seat(8)), 1)
    assert game.cash(RED) == 12_000
    game = play(game, ClaimSalary(RED, 1))
    assert game.cash(RED) == 14_000
    assert why_not(game, ClaimSalary(RED, 1)) == Why.CLAIM_CLOSED


@pytest.mark.parametrize(("start", "pips"), [(7, 1), (9, 1), (25, 1), (27, 1)])
def test_stopping_short_of_a_line_or_starting_past_it_opens_nothing(start, pips):
    assert roll(three(seat(start, taj=1)), pips).claims == ()


def test_the_bank_pays_nothing_with_two_players():
    assert roll(position(red=seat(8), blue=seat()), 1).claims == ()


def test_the_bank_stops_paying_once_only_two_are_left():
    assert roll(play(three(seat(8)), Resign(GREEN)), 1).claims == ()


def test_a_salary_keeps_the_worth_that_it_had_when_the_car_stopped():
    game = play(roll(three(seat(8)), 1), Resign(GREEN))
    assert play(game, ClaimSalary(RED, 1)).cash(RED) == 14_000


def test_the_town_hall_sells_one_entrance_for_each_hotel_with_a_main_building():
    game = roll(three(seat(26, royal=1, taj=(1, 26), safari=0)), 1)
    assert {move.hotel for move in options(game, RED, BuyEntrance)} == {"royal", "taj"}
    game = play(game, BuyEntrance(RED, 1, "royal", 21))
    assert why_not(game, BuyEntrance(RED, 1, "royal", 12)) == Why.CLAIM_CLOSED
    game = play(game, BuyEntrance(RED, 1, "taj", 23))
    assert (game.cash(RED), game.claims) == (11_700, ())


def test_which_hotels_may_buy_an_entrance_is_fixed_when_the_car_stops():
    game = play(roll(three(seat(26, royal=1, taj=0)), 1), Build(RED, "taj", 1), Face.FREE)
    assert options(game, RED, BuyEntrance) == [BuyEntrance(RED, 1, "royal", 21)]


def test_an_entrance_is_not_bought_on_credit():
    game = roll(three(seat(26, cash=150, royal=1)), 1)
    assert why_not(game, BuyEntrance(RED, 1, "royal", 21)) == Why.NOT_ENOUGH_CASH


def test_the_guest_rolls_for_nights_and_pays_nights_times_the_rate():
    game = play(guest_at_royal(), ClaimRent(BLUE, 1))
    assert why_not(game, RollNights(BLUE)) == Why.NOT_YOUR_BILL
    game = play(game, RollNights(RED), 4)
    assert (game.cash(RED), game.cash(BLUE), game.bill) == (10_800, 13_200, None)


def test_only_the_owner_claims_rent():
    assert why_not(guest_at_royal(), ClaimRent(GREEN, 1)) == Why.NOT_YOUR_CLAIM


def test_six_nights_give_no_extra_turn():
    game = play(play(guest_at_royal(12), ClaimRent(BLUE, 1)), RollNights(RED), 6)
    assert play(game, EndTurn(RED)).turn.player == BLUE


def test_the_rate_is_fixed_when_the_car_stops():
    game = roll_and_decline(three(seat(25), seat(taj=(3, 26))), 1)
    game = play(play(game, BuyFacilities(BLUE, "taj")), ClaimRent(BLUE, 1))
    assert play(game, RollNights(RED), 1).cash(RED) == 11_800


def test_your_own_hotel_is_free():
    assert roll(three(seat(20, royal=(1, 21))), 1).claims == ()


def test_driving_past_an_entrance_is_free():
    assert roll(three(seat(20), seat(royal=(1, 21))), 2).claims == ()


def test_an_entrance_placed_beside_a_parked_car_earns_nothing():
    game = play(roll(three(seat(6, royal=1), seat(21)), 1), TakeFreeEntrance(RED, "royal", 21))
    assert game.claims == ()


def test_rent_interrupts_the_guests_offer_and_play_resumes_where_it_was():
    game = play(guest_at_royal(12), ClaimRent(BLUE, 1))
    assert why_not(game, BuyLand(RED, "president")) == Why.BILL_COMES_FIRST
    game = play(play(game, RollNights(RED), 1), BuyLand(RED, "president"))
    assert game.hotel("president").owner == RED


def test_rent_may_be_claimed_after_the_guests_turn_and_nobody_rolls_meanwhile():
    game = play(play(guest_at_royal(12), BuyLand(RED, "president")), ClaimRent(BLUE, 1))
    assert why_not(game, Roll(BLUE)) == Why.BILL_COMES_FIRST
    assert options(play(game, RollNights(RED), 1), BLUE, Roll)


def test_rent_is_lost_when_the_next_player_rolls_even_the_owner():
    game = guest_at_royal()
    assert events_of(game, Roll(BLUE), 1, kind=ClaimLapsed) == [ClaimLapsed(BLUE, "rent", 300, ("royal",))]
    assert why_not(roll(game, 1), ClaimRent(BLUE, 1)) == Why.CLAIM_CLOSED


@pytest.mark.parametrize(
    ("start", "lost"),
    [(8, ClaimLapsed(RED, "salary", 2_000, ())), (26, ClaimLapsed(RED, "entrances", 0, ("taj",)))],
)
def test_the_drivers_claims_outlast_the_turn_and_are_lost_at_the_next_roll(start, lost):
    game = roll_and_decline(three(seat(start, taj=1)), 1)
    assert len(game.claims) == 1
    assert events_of(game, Roll(BLUE), 1, kind=ClaimLapsed) == [lost]
    assert roll(game, 1).claims == ()


def several_claims():
    return roll(roll_and_decline(three(seat(7), seat(royal=(2, 21, 13, 15))), 6), 2)


def test_another_turn_after_a_six_closes_nothing():
    game = several_claims()
    assert options(game, BLUE, ClaimRent) == [ClaimRent(BLUE, 1), ClaimRent(BLUE, 2)]
    assert options(game, RED, ClaimSalary) == [ClaimSalary(RED, 1)]


def test_one_bill_is_settled_at_a_time_but_the_debtor_may_claim_salary():
    game = play(several_claims(), ClaimRent(BLUE, 2))
    assert why_not(game, ClaimRent(BLUE, 1)) == Why.BILL_COMES_FIRST
    assert options(game, RED, ClaimSalary)
    assert options(play(game, RollNights(RED), 1), BLUE, ClaimRent) == [ClaimRent(BLUE, 1)]


def test_the_town_hall_waits_for_a_bill():
    game = play(roll(three(seat(26, taj=1), seat(safari=(1, 27))), 1), ClaimRent(BLUE, 1))
    assert why_not(game, BuyEntrance(RED, 1, "taj", 26)) == Why.BILL_COMES_FIRST
