"""A reason is the cause of the gap between two moves, and its figures are true."""

from itertools import islice

import pytest
from msgspec.structs import replace

from benchmarks import reason_checker, reasons
from engine.actions import Build, EndTurn, Roll, TakeFreeEntrance
from engine.chance_history import Happening
from engine.events import Acted, Moved, NightsRolled
from engine.house_rules import QUICK, HouseRules
from engine.review import Rated, Reason, measures, review, weigh
from engine.review.comparison import side_by_side
from engine.simulation import simulate
from tests.positions import BLUE, RED, position, roll, seat


def last_round(game):
    return replace(game, rules=HouseRules(round_limit=11), round=11)


def last_choice(cash, rivals_cash):
    """Red moves last, on a Build space, and has no entrance."""
    game = position(red=seat(1, cash, waikiki=0), blue=seat(20, rivals_cash))
    return roll(replace(last_round(game), first=BLUE), 1)


def test_a_player_who_is_behind_builds_for_the_gamble_and_not_for_rent():
    comparison = weigh(last_choice(8_000, 12_000), EndTurn(RED))
    assert isinstance(comparison.better.move, Build)
    assert (comparison.reason, comparison.figures) == (Reason.GAMBLE, {"chance_if_free": 100})
    assert (comparison.rounds, comparison.lead, comparison.better.rent) == (1, -1_500, 0)
    assert (comparison.better.worst, comparison.better.best) == (0, 1)


def test_a_player_who_is_ahead_is_told_not_to_gamble():
    comparison = weigh(last_choice(10_000, 12_000), Build(RED, "waikiki", 1))
    assert comparison.better.move == EndTurn(RED)
    assert (comparison.reason, comparison.figures) == (Reason.NO_GAMBLE, {"chance_if_double": 0})


def test_a_difference_that_changes_nothing_is_no_reason():
    comparison = weigh(last_choice(30_000, 1_000), EndTurn(RED))
    assert comparison.better.cash != comparison.other.cash
    assert (comparison.gap, comparison.reason) == (0, None)


def test_rent_is_counted_to_the_last_round_and_not_under_a_parked_car():
    game = last_round(position(blue=seat(16), red=seat(3, waikiki=(1, 17))))
    assert measures.rent_earned(game, RED) == measures.rent_paid(game, BLUE) == pytest.approx(200 * 3.5 / 6)
    assert measures.rent_earned(replace(game, first=RED, round=12), RED) == 0
    assert measures.rent_earned(last_round(position(blue=seat(16), red=seat(17, waikiki=(1, 17)))), RED) == 0


@pytest.mark.parametrize(("cash", "risk"), [(1_200, 0), (1_000, 1 / 36), (0, 1 / 6)])
def test_only_a_bill_beyond_the_cash_risks_a_sale(cash, risk):
    game = position(blue=seat(16, cash), red=seat(3, waikiki=(1, 17)))
    assert measures.risk_of_sale(game, BLUE) == pytest.approx(risk)


def test_a_six_in_the_last_round_is_one_more_roll_at_risk():
    game = last_round(position(red=seat(10, 0), blue=seat(3, waikiki=(1, 17))))
    assert measures.risk_of_sale(game, RED) == pytest.approx(1 / 36)


def test_a_car_that_has_yet_to_roll_can_get_in_the_way():
    game = last_round(position(red=seat(14, waikiki=(1, 17)), blue=seat(16)))
    # Red's 2 and 3 both end on 17, which Blue's 1 then cannot stop on.
    assert measures.rent_earned(game, RED) == pytest.approx(200 * 3.5 / 6 * 4 / 6, rel=1e-3)


def test_a_square_shuts_out_no_hotel_that_nobody_owns():
    game = roll(position(red=seat(6, royal=(4, 21)), blue=seat(14, boomerang=1)), 1)
    better, other = (Rated(TakeFreeEntrance(RED, "royal", space), 0.5) for space in (18, 12))
    assert side_by_side(game, RED, better, other).reason is not Reason.SHUT_OUT


def test_the_checker_passes_real_reasons_and_fails_a_false_one():
    for _, game, comparison in islice(reasons.comparisons(0), 8):
        found = set(reasons.findings(game, comparison))
        assert ("pass the test" in found) == bool(comparison.reason)
    game = last_choice(8_000, 12_000)
    ways = (reason_checker.results(game, move) for move in (Build(RED, "waikiki", 1), EndTurn(RED)))
    case = reason_checker.Case(game, RED, *ways)
    assert reason_checker.is_cause(case, "gamble", {})
    assert not reason_checker.is_cause(case, "rent", {})
    assert not reason_checker.is_true(case, "rent", {"amount": 500})


def test_a_swing_tells_what_happened_in_its_own_turn():
    told = set()
    for seed in range(3):
        events = simulate(["normal", "normal"], f"swings {seed}", QUICK)[1]
        rolls = [
            i for i, event in enumerate(events) if isinstance(event, Acted) and type(event.action) is Roll
        ]
        for swing in review(events).swings:
            turn = events[rolls[swing.turn - 1] : [*rolls, None][swing.turn]]
            told.add(swing.happening.what)
            match swing.happening:
                case Happening("bill", guest, {"hotel": hotel, "nights": nights, "amount": amount}):
                    assert NightsRolled(guest, hotel, nights, amount // nights) in turn
                case Happening(_, driver, {"roll": pips, "space": space}):
                    assert any(Moved(driver, pips, space, bumps) in turn for bumps in (0, 1))
                case Happening(_, _, {"hotel": hotel}):
                    assert any(getattr(event, "hotel", None) == hotel for event in turn)
    assert {"bill"} < told
