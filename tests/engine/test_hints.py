from engine.actions import BuyEntrance, ClaimRent, Roll
from engine.hints import hint_for
from engine.players.expert import best_moves
from tests.engine.sample import positions
from tests.positions import BLUE, RED, position, roll, seat


def test_a_hint_is_the_experts_move_against_another():
    compared = 0
    for game in positions(1)[::3]:
        for colour in game.seats:
            hint, rated = hint_for(game, colour), best_moves(game, colour)
            assert (hint and hint[:2]) == (rated[0] if rated else None)
            if hint and hint.comparison:
                compared += 1
                assert hint.comparison.better.move == hint.move != hint.comparison.other.move
                assert hint.comparison.gap >= 0
    assert compared > 5


def test_a_roll_and_a_claim_are_compared_with_nothing():
    game = position(red=seat(16), blue=seat(waikiki=(1, 17)))
    assert hint_for(game, RED)[::2] == (Roll(RED), None)
    assert hint_for(roll(game, 1), BLUE)[::2] == (ClaimRent(BLUE, 1), None)


def test_a_first_entrance_is_compared_with_buying_none():
    hint = hint_for(roll(position(red=seat(25, waikiki=5), blue=seat(royal=1)), 2), RED)
    assert isinstance(hint.move, BuyEntrance)
    assert hint.comparison.other.move is None
    assert hint.comparison.better.rent > hint.comparison.other.rent == 0
