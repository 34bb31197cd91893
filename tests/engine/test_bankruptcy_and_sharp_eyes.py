from random import Random

import pytest
from msgspec.structs import replace

from engine.actions import ClaimRent, Resign, RollNights
from engine.game import Ending, Turn
from engine.house_rules import CLASSIC, HouseRules
from engine.players import next_move
from tests.positions import BLUE, GREEN, RED, play, position, roll, seat

FIRST_BANKRUPTCY = HouseRules(first_bankruptcy_ends=True)
SHARP_EYES = HouseRules(sharp_eyes=True)


def table(rules):
    game = position(red=seat(at=20, cash=50), blue=seat(royal=(2, 21)), green=seat(cash=30_000))
    return replace(game, rules=rules)


def ruin_red(game):
    return play(play(roll(game, 1), ClaimRent(BLUE, 1)), RollNights(RED), 6)


def test_the_first_bankruptcy_ends_the_game_ranked_by_net_worth():
    assert ruin_red(table(FIRST_BANKRUPTCY)).ending == Ending((GREEN, BLUE, RED), True, by_bankruptcy=True)
    assert not ruin_red(table(CLASSIC)).ending


def test_a_resignation_is_no_bankruptcy():
    game = play(table(FIRST_BANKRUPTCY), Resign(GREEN))
    assert not game.ending
    assert ruin_red(game).ending == Ending((BLUE, RED, GREEN), early=False)


def test_sharp_eyes_excludes_automatic_claims():
    with pytest.raises(ValueError, match="cannot be played with automatic claims"):
        HouseRules(sharp_eyes=True, automatic_claims=True)
    with pytest.raises(ValueError, match="cannot be played with automatic claims"):
        replace(SHARP_EYES, automatic_claims=True)


def rents_overlooked(name, rules):
    """Of 200 stays."""
    games = (roll(replace(table(rules), turn=Turn(number, RED)), 1) for number in range(1, 201))
    return sum(not isinstance(next_move(game, {BLUE: name}, Random(0)), ClaimRent) for game in games)


def test_with_sharp_eyes_the_weaker_the_computer_the_more_rent_it_overlooks():
    easy, normal, hard = (rents_overlooked(name, SHARP_EYES) for name in ("easy", "normal", "hard"))
    assert 100 > easy > normal > hard == 0
    assert easy > rents_overlooked("easy", CLASSIC)
    assert rents_overlooked("normal", CLASSIC) == 0
