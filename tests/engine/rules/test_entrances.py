from engine.actions import TakeFreeEntrance
from engine.refusals import Why
from tests.positions import BLUE, RED, options, play, position, roll, seat, why_not


def on_free_entrance(blue=None, **hotels):
    return roll(position(red=seat(6, **hotels), blue=blue or seat()), 1)


def squares(game):
    return [move.space for move in options(game, RED, TakeFreeEntrance)]


def test_a_hotel_needs_its_main_building_before_an_entrance():
    assert on_free_entrance(royal=0).turn.player == BLUE


def test_the_first_entrance_goes_on_the_star_square():
    game = on_free_entrance(royal=1)
    assert squares(game) == [21]
    assert why_not(game, TakeFreeEntrance(RED, "royal", 12)) == Why.SQUARE_NOT_OPEN


def test_later_entrances_go_on_any_of_the_hotels_squares():
    assert squares(on_free_entrance(royal=(1, 21))) == [12, 13, 15, 16, 18, 19, 20, 22]


def test_taking_one_side_shuts_out_the_hotel_opposite():
    game = on_free_entrance(waikiki=(1, 17), blue=seat(royal=(1, 21, 18, 20)))
    assert squares(game) == [19]


def test_a_free_entrance_is_one_entrance_at_no_cost():
    game = play(on_free_entrance(royal=1, taj=1), TakeFreeEntrance(RED, "royal", 21))
    assert (game.hotel("royal").entrances, game.cash(RED), game.turn.player) == ((21,), 12_000, BLUE)
