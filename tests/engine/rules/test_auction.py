import pytest

from engine.actions import Bid, BuyLand, ClaimRent, ClaimSalary, Pass, Resign, RollNights, Sell, Stop
from engine.events import Paid
from engine.game import Debt, Hotel, Offer
from engine.legal import waiting_for
from engine.refusals import Why
from tests.positions import BLUE, GREEN, RED, YELLOW, events_of, options, play, position, roll, seat, why_not


def guest(start=12, green=12_000, **hotels):
    """Red, with $500, has stopped at Blue's President, which charges $1,100 a night."""
    game = position(
        red=seat(start, 500, **hotels),
        blue=seat(president=(5, 14, 13)),
        green=seat(cash=green),
        yellow=seat(),
    )
    return play(roll(game, 13 - start), ClaimRent(BLUE, 1))


def owing(nights=2, **red):
    return play(guest(**red), RollNights(RED), nights)


def auction(**red):
    return play(owing(taj=(4, 26, 25), safari=0, **red), Sell(RED, "taj"))


def after(game, *moves):
    for move in moves:
        game = play(game, move)
    return game


def test_the_debtor_chooses_the_lot():
    game = owing(taj=1, safari=0)
    assert game.bill == Debt(RED, BLUE, 2_200, "rent", "president")
    assert options(game, RED, Sell) == [Sell(RED, "taj"), Sell(RED, "safari")]
    assert why_not(game, Sell(RED, "president")) == Why.NOT_YOUR_HOTEL


def test_there_is_no_auction_without_a_debt():
    game = position(red=seat(taj=1), blue=seat())
    assert why_not(game, Sell(RED, "taj")) == Why.NO_SUCH_BILL
    assert why_not(game, Bid(BLUE, 1_500)) == Why.NO_AUCTION


def test_the_highest_bidder_takes_the_whole_hotel_and_the_debt_is_paid_at_once():
    game = after(auction(), Bid(YELLOW, 1_500), Bid(GREEN, 3_000), Pass(BLUE), Pass(YELLOW))
    assert game.hotel("taj") == Hotel("taj", GREEN, 4, (26, 25))
    assert (game.cash(RED), game.cash(BLUE), game.cash(GREEN), game.bill) == (1_300, 14_200, 9_000, None)


@pytest.mark.parametrize(
    ("bid", "why"),
    [
        (Bid(GREEN, 1_450), Why.BID_TOO_LOW),
        (Bid(GREEN, 1_525), Why.BID_NOT_IN_NOTES),
        (Bid(GREEN, 12_050), Why.NOT_ENOUGH_CASH),
        (Bid(RED, 1_500), Why.YOUR_OWN_LOT),
    ],
)
def test_others_bid_from_the_land_price_to_their_cash_in_fifties(bid, why):
    assert why_not(auction(), bid) == why


def test_a_bid_must_beat_the_highest_and_the_leader_neither_raises_nor_passes():
    game = play(auction(), Bid(GREEN, 2_000))
    assert why_not(game, Bid(BLUE, 2_000)) == Why.BID_TOO_LOW
    assert why_not(game, Bid(GREEN, 2_050)) == why_not(game, Pass(GREEN)) == Why.ALREADY_HIGHEST


def test_a_pass_is_final_for_that_lot_only():
    game = play(auction(), Pass(GREEN))
    assert why_not(game, Bid(GREEN, 1_500)) == Why.ALREADY_PASSED
    game = after(game, Pass(BLUE), Pass(YELLOW), Sell(RED, "safari"))
    assert GREEN in waiting_for(game)


def test_the_sale_does_not_wait_for_someone_who_cannot_afford_a_bid():
    game = auction(green=1_450)
    assert waiting_for(game) == [BLUE, YELLOW]
    assert why_not(game, Bid(GREEN, 1_500)) == Why.PRICED_OUT


def test_with_no_bid_the_bank_pays_the_land_price_and_clears_the_site():
    game = after(auction(), Pass(BLUE), Pass(GREEN), Pass(YELLOW))
    assert (game.hotel("taj"), game.cash(RED)) == (Hotel("taj"), 2_000)


def test_the_debtor_sells_until_the_debt_is_covered_and_cleared_land_is_for_sale_again():
    passes = (Pass(BLUE), Pass(GREEN), Pass(YELLOW))
    game = after(owing(boomerang=1, safari=0), Sell(RED, "boomerang"), *passes, Sell(RED, "safari"), *passes)
    assert (game.cash(RED), game.bill) == (800, None)
    assert BuyLand(BLUE, "boomerang") in options(roll(game, 3), BLUE, BuyLand)


def test_a_bankrupts_last_cash_goes_to_the_creditor_and_the_car_leaves():
    game = owing()
    assert (game.out, game.cash(BLUE)) == ((RED,), 12_500)
    assert 13 not in [player.space for player in game.players]


def test_selling_everything_may_still_end_in_bankruptcy():
    game = after(owing(6, taj=0), Sell(RED, "taj"), Pass(BLUE), Pass(GREEN), Pass(YELLOW))
    assert (game.out, game.cash(BLUE)) == ((RED,), 14_000)


def test_a_debtor_is_not_bankrupt_while_their_salary_is_open():
    game = owing(start=8)
    assert game.out == ()
    game = play(game, ClaimSalary(RED, 1))
    assert (game.cash(RED), game.bill) == (300, None)


def test_a_lot_is_still_sold_if_the_salary_is_claimed_during_the_bidding():
    game = after(auction(start=8), ClaimSalary(RED, 1), Bid(GREEN, 1_500), Pass(BLUE), Pass(YELLOW))
    assert (game.hotel("taj").owner, game.cash(RED), game.bill) == (GREEN, 1_800, None)


def test_a_seller_who_resigns_voids_the_auction_and_their_cash_pays_the_debt():
    game = after(auction(), Bid(GREEN, 5_000), Resign(RED))
    assert (game.hotel("taj"), game.bill) == (Hotel("taj"), None)
    assert (game.cash(BLUE), game.cash(GREEN)) == (12_500, 12_000)


def test_resigning_does_not_dodge_the_roll_for_nights():
    game = play(guest(start=8), ClaimSalary(RED, 1))
    assert events_of(game, Resign(RED), 2, kind=Paid) == [
        Paid(RED, BLUE, 2_200, "rent", "president"),
        Paid(RED, None, 300, "resignation", None),
    ]


def test_when_the_leading_bidder_resigns_the_bid_before_stands():
    game = after(auction(), Bid(GREEN, 1_500), Bid(YELLOW, 4_000), Resign(YELLOW))
    assert game.bill.highest == Offer(GREEN, 1_500)


def test_when_the_creditor_resigns_the_debt_and_its_auction_fall_away():
    game = after(auction(), Bid(GREEN, 5_000), Resign(BLUE))
    assert (game.bill, game.hotel("taj").owner, game.cash(RED)) == (None, RED, 500)


def test_stopping_during_an_auction_leaves_the_hotel_unsold():
    game = after(auction(), Bid(GREEN, 5_000), Stop())
    assert (game.bill, game.hotel("taj").owner, game.cash(GREEN)) == (None, RED, 12_000)
