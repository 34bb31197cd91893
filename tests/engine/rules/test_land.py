from engine.actions import BuyLand
from engine.refusals import Why
from tests.positions import BLUE, RED, options, play, position, roll, seat, why_not


def test_a_buy_space_offers_the_lands_beside_it():
    game = roll(position(red=seat(11), blue=seat()), 1)
    assert [move.hotel for move in options(game, RED, BuyLand)] == ["president", "royal"]
    assert why_not(game, BuyLand(RED, "taj")) == Why.NOT_ON_OFFER


def test_land_with_no_square_on_the_space_can_still_be_bought():
    assert BuyLand(RED, "fujiyama") in options(roll(position(red=seat(), blue=seat()), 3), RED, BuyLand)


def test_unowned_land_is_bought_from_the_bank_one_land_a_turn():
    game = play(roll(position(red=seat(11), blue=seat()), 1), BuyLand(RED, "royal"))
    assert (game.hotel("royal").owner, game.cash(RED), game.cash(BLUE)) == (RED, 9_500, 12_000)
    assert not options(game, RED, BuyLand)


def test_unbuilt_land_is_taken_at_the_land_price():
    game = play(roll(position(red=seat(11), blue=seat(royal=0)), 1), BuyLand(RED, "royal"))
    assert (game.hotel("royal").owner, game.cash(RED), game.cash(BLUE)) == (RED, 9_500, 14_500)


def test_built_land_and_your_own_are_not_for_sale():
    game = roll(position(red=seat(11, president=0), blue=seat(royal=1)), 1)
    assert game.turn.player == BLUE


def test_land_is_not_bought_on_credit():
    game = roll(position(red=seat(11, cash=2_500), blue=seat()), 1)
    assert why_not(game, BuyLand(RED, "president")) == Why.NOT_ENOUGH_CASH
    assert play(game, BuyLand(RED, "royal")).cash(RED) == 0
