from random import Random

from engine.actions import Bid, ClaimRent, EndTurn, Pass, RollNights, Sell, TakeFreeEntrance
from engine.dice import Face
from engine.events import Paid
from engine.hints import Hint, Reason, hint_for
from engine.legal import waiting_for, ways_to_play_on
from engine.players import hard
from tests.engine.sample import positions
from tests.positions import BLUE, GREEN, RED, events_of, play, position, roll, seat

FIGURES = {
    "roll": "",
    "roll-nights": "rate",
    "claim-salary": "amount",
    "claim-rent": "rate",
    "buy-land": "price top_rate",
    "take-land": "price top_rate",
    "build": "price rate cash_left",
    "build-towards": "price top_rate cash_left",
    "free-building": "saved rate",
    "facilities": "price rate cash_left",
    "entrance": "price rate",
    "shut-out": "price rate rival_rate",
    "keep-reserve": "cash largest_bill",
    "save-cash": "cash",
    "sell": "shortfall floor rate entrances",
    "bid": "amount limit",
    "pass": "lowest limit",
}


def check_figures(game, advice):
    move, figures = advice.move, advice.figures
    die = Face.APPROVED if advice.reason in (Reason.BUILD, Reason.BUILD_TOWARDS) else 1
    after, payments = play(game, move, die), events_of(game, move, die, kind=Paid)
    if "price" in figures:
        assert figures["price"] == sum(paid.amount for paid in payments)
    if "cash_left" in figures:
        assert figures["cash_left"] == after.cash(move.player)
    if "rate" in figures and hasattr(move, "hotel") and not isinstance(move, Sell):
        assert figures["rate"] == after.rate(after.hotel(move.hotel))
    if advice.reason is Reason.BID:
        assert move.amount == figures["amount"] <= figures["limit"] <= game.cash(move.player)
    if advice.reason is Reason.PASS:
        assert figures["limit"] < figures["lowest"]


def hint(game, colour):
    """For `hard`'s move, which does not change when the model is trained again."""
    moves = ways_to_play_on(game, colour)
    move = hard.choose(game, moves, Random()) if moves else None
    return move and hint_for(game, move)


def test_a_hints_figures_come_true():
    reasons = set()
    for game in positions(9):
        for colour in game.seats:
            advice = hint(game, colour)
            assert advice or colour not in waiting_for(game)
            if advice:
                assert list(advice.figures) == FIGURES[advice.reason].split()
                check_figures(game, advice)
                reasons.add(advice.reason)
    assert reasons >= set(Reason) - {Reason.BUILD_TOWARDS, Reason.PICK}


def test_a_square_is_said_to_shut_out_only_a_rival_who_could_take_it():
    royal = (1, 21, 12, 13, 15, 16, 19, 20, 22)
    move = TakeFreeEntrance(RED, "royal", 18)
    game = roll(position(red=seat(6, royal=royal), blue=seat(waikiki=(3, 17))), 1)
    assert hint(game, RED) == Hint(move, Reason.SHUT_OUT, {"price": 0, "rate": 150, "rival_rate": 500})
    game = roll(position(red=seat(6, royal=royal), blue=seat(waikiki=0)), 1)
    assert hint(game, RED) == Hint(move, Reason.ENTRANCE, {"price": 0, "rate": 150})


def test_a_reserve_is_kept_against_the_largest_bill_of_the_next_roll():
    red = seat(12, 2_600, boomerang=(2, 3, 4, 5, 6), safari=0)
    game = roll(position(red=red, blue=seat(waikiki=(6, 17, 18, 19))), 1)
    assert hint(game, RED) == Hint(EndTurn(RED), Reason.KEEP_RESERVE, {"cash": 2_600, "largest_bill": 6_000})


def test_the_hints_of_a_sale():
    game = position(red=seat(16, 50, boomerang=(2, 3)), blue=seat(waikiki=(1, 17)), green=seat())
    game = play(play(roll(game, 1), ClaimRent(BLUE, 1)), RollNights(RED), 1)
    assert hint(game, RED).figures == {"shortfall": 150, "floor": 500, "rate": 600, "entrances": 1}
    assert hint(game, GREEN) is None
    assert hint(play(game, Sell(RED, "boomerang")), GREEN).move == Bid(GREEN, 500)
    lot = play(game, Sell(RED, "boomerang"))
    too_high = Bid(GREEN, hint(lot, GREEN).figures["limit"] + 50)
    assert (hint_for(lot, Pass(GREEN)), hint_for(lot, too_high)) == (None, None)
